// Where the download starts. It is the same server, with the settings of somebody who will never pass a flag.
import { delimiter, dirname } from 'node:path';
import envPaths from 'env-paths';

const { env } = process;
env.FLIPNIGHT_DATA ||= envPaths('flipnight', { suffix: '' }).data;
env.FLIPNIGHT_OPEN ||= 'yes';
env.FLIPNIGHT_KEEP_PORT ||= 'yes';
// Its own cloudflared, if it has one, lies beside its Node.
env.PATH = [dirname(process.execPath), env.PATH ?? []].flat().join(delimiter);

await import(new URL('main.js', import.meta.url).href);
