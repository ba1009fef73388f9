// What a server that is opened by a double-click keeps in its data folder, so as to be the same server next time.

import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '@flipnight/rules/lists';
import type { Settings } from '../settings.ts';
import { isInUse, makeFolder } from '../store/sqlite-file.ts';

/** Below the range that systems hand to outgoing connections, and easy to say. */
const FIRST_PORT = 7007;
const PORTS_TRIED = 50;

function read(data: string, name: string): string | undefined {
  return existsSync(join(data, name)) ? readFileSync(join(data, name), 'utf8').trim() || undefined : undefined;
}

function write(data: string, name: string, text: string): string {
  makeFolder(data);
  writeFileSync(join(data, name), `${text}\n`, { mode: 0o600 });
  return text;
}

export const operatorKey = ({ adminKey, open, data }: Settings): string | undefined =>
  adminKey ??
  (open ? (read(data, 'admin-key') ?? write(data, 'admin-key', randomBytes(32).toString('base64url'))) : undefined);

export const usualPort = ({ data, keepPort }: Settings): number | undefined =>
  (keepPort && Number(read(data, 'port'))) || undefined;

/** A new origin forgets every seat, so the usual port comes first. */
export const portsToTry = (settings: Settings): number[] =>
  settings.keepPort
    ? [usualPort(settings) ?? [], range(PORTS_TRIED).map((step) => FIRST_PORT + step), 0].flat()
    : [settings.port];

export function notePort(settings: Settings, port: number): void {
  if (settings.open) write(settings.data, 'last-port', String(port));
  if (settings.keepPort && !usualPort(settings)) write(settings.data, 'port', String(port));
}

/** The port of a Flipnight that is already serving this folder. */
export const runningPort = ({ data, open, redis }: Settings): number | undefined =>
  (open && !redis && isInUse(data) && Number(read(data, 'last-port'))) || undefined;
