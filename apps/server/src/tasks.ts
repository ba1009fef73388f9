// The commands that do one thing to a store, say how it went, and end.

import { backUp } from './backup/backup.ts';
import { check } from './backup/check.ts';
import { restore, restoreDamaged } from './backup/restore.ts';
import { backupSource, storeSource } from './backup/sources.ts';
import { upkeep } from './backup/upkeep.ts';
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
  const origin =
    settings.publicUrl ??
    `http://${(await networkHosts(settings.host))[0] ?? localHost(settings.host)}:${usualPort(settings) ?? settings.port}`;
  const said: string[] = [];
  const findings = await check(await storeSource(settings), ({ keeping, links, people }, keepUntil) => {
    if (!keeping || keepUntil <= Date.now()) return;
    const owner = people.find(({ id }) => id === keeping.owner)?.name;
    said.push(`${keeping.text || links?.code}, kept by ${owner}: ${origin}/r/${links?.code}#seat=${keeping.secret}`);
  });
  if (findings.isDamaged)
    return { said, troubles: [...findings.damage(), 'A kept room may be missing from this list.'] };
  return { said: said.length > 0 ? said : ['No room is kept.'], troubles: [] };
}

async function run(settings: Settings, task: Task): Promise<Report> {
  switch (task.is) {
    case 'rooms':
      return listKept(settings);
    case 'check': {
      const findings = await check(task.file ? backupSource(task.file) : await storeSource(settings));
      const verdict = `Rooms that open: ${findings.rooms}.${findings.isDamaged ? '' : ' Nothing is damaged.'}`;
      return { said: [verdict, ...findings.news()], troubles: findings.damage() };
    }
    case 'backup': {
      const { findings, file } = await backUp(settings, task.file);
      const elsewhere = [...findings.news(), `${task.file} is left as it was. This backup is in ${file}.`];
      return {
        said: [`Rooms backed up: ${findings.rooms}.`],
        troubles: [...findings.damage(), ...(file === task.file ? [] : elsewhere)],
      };
    }
    case 'restore': {
      if (task.onlyDamaged)
        return { said: [`Rooms restored: ${await restoreDamaged(settings, task.file)}.`], troubles: [] };
      const { rooms, expired, findings } = await restore(settings, task.file);
      return {
        said: [`Rooms restored: ${rooms}.${expired ? ` Left out, having expired: ${expired}.` : ''}`],
        troubles: findings.damage(),
      };
    }
    case 'upkeep':
      return { said: await upkeep(settings, task.round), troubles: [] };
  }
}

const VERBS = { rooms: 'list the rooms', check: 'check', backup: 'back up', restore: 'restore', upkeep: 'back up' };

export const runTask = (settings: Settings, task: Task): Promise<Report> =>
  run(settings, task).catch((error: Error) => ({
    said: [],
    troubles: [`Cannot ${VERBS[task.is]}: ${error.message}.`],
  }));
