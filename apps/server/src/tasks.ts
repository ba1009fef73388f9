// The commands that do one thing to a store, say how it went, and end.

import { backupSource, storeSource } from './backup/archive.ts';
import { backUp } from './backup/backup.ts';
import { check, keptRooms } from './backup/check.ts';
import { restore } from './backup/restore.ts';
import { usualPort } from './operator/home.ts';
import type { Settings, Task } from './settings.ts';
import { localHost } from './transport/addresses.ts';
import { networkHosts } from './transport/network.ts';

export interface Report {
  readonly said: readonly string[];
  /** Any of these makes the exit code 1. */
  readonly troubles: readonly string[];
}

async function listKept(settings: Settings): Promise<Report> {
  const { kept, findings } = await keptRooms(await storeSource(settings));
  const origin =
    settings.publicUrl ??
    `http://${(await networkHosts(settings.host))[0] ?? localHost(settings.host)}:${usualPort(settings) ?? settings.port}`;
  const said = kept.map(({ keeping, links, people }) => {
    const owner = people.find(({ id }) => id === keeping?.owner)?.name;
    return `${keeping?.text || links?.code}, kept by ${owner}: ${origin}/r/${links?.code}#seat=${keeping?.secret}`;
  });
  if (findings.isDamaged)
    return { said, troubles: [...findings.lines(), 'A kept room may be missing from this list.'] };
  return { said: said.length > 0 ? said : ['No room is kept.'], troubles: [] };
}

async function run(settings: Settings, task: Task): Promise<Report> {
  switch (task.is) {
    case 'rooms':
      return listKept(settings);
    case 'check': {
      const { rooms, findings } = await check(task.file ? backupSource(task.file) : await storeSource(settings));
      return {
        said: [`Rooms that open: ${rooms}.${findings.isSound ? ' Nothing is damaged.' : ''}`],
        troubles: findings.lines(),
      };
    }
    case 'backup': {
      const { rooms, findings, file } = await backUp(settings, task.file);
      const elsewhere = file === task.file ? [] : [`${task.file} is left as it was. This backup is in ${file}.`];
      return { said: [`Rooms backed up: ${rooms}.`], troubles: [...findings.lines(), ...elsewhere] };
    }
    case 'restore': {
      const { rooms, expired, findings } = await restore(settings, task.file, task.onlyDamaged);
      return {
        said: [`Rooms restored: ${rooms}.${expired ? ` Left out, having expired: ${expired}.` : ''}`],
        troubles: findings.isDamaged ? findings.lines() : [],
      };
    }
  }
}

const VERBS = { rooms: 'list the rooms', check: 'check', backup: 'back up', restore: 'restore' };

export const runTask = (settings: Settings, task: Task): Promise<Report> =>
  run(settings, task).catch((error: Error) => ({
    said: [],
    troubles: [`Cannot ${VERBS[task.is]}: ${error.message}.`],
  }));
