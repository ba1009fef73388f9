import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, tempFolder } from '@flipnight/harness/processes';
import { afterAll, expect, test } from 'vitest';
import { runCloudflared } from './cloudflared.ts';

afterAll(cleanUp);

test.skipIf(process.platform === 'win32').each([
  ['is killed as it starts', 'kill -9 $$', 0o755, 'blocked'],
  ['may not be run', '', 0o644, 'blocked'],
  [
    'cannot dial out',
    'echo "T ERR Unable to establish connection error=\\"dial tcp 192.0.2.1:7844: i/o timeout\\"" >&2',
    0o755,
    'firewall',
  ],
  ['fails otherwise', 'echo "T ERR no such host" >&2', 0o755, 'failed'],
])('a tunnel’s program that %s is told of by its cause', async (_, script, mode, why) => {
  const program = join(tempFolder(), 'cloudflared');
  writeFileSync(program, `#!/bin/sh\n${script}\n`, { mode });
  const run = runCloudflared(program, 1, 2);
  await expect(run.registered.finally(run.stop)).rejects.toMatchObject({ why });
});
