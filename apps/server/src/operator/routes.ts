import { createWriteStream, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import express, { type RequestHandler, type Router } from 'express';
import { z } from 'zod';

import { passwordCheck } from '../transport/password.ts';
import type { Operations } from './operations.ts';

const tunnelSchema = z.strictObject({ on: z.boolean() });

async function inFolder(work: (folder: string) => Promise<unknown>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'flipnight-'));
  await work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** Takes an uploaded backup, and answers with what restoring it does, unless it will not do. */
const withBackup =
  (operations: Operations, work: (file: string) => Promise<void>): RequestHandler =>
  (request, response) =>
    inFolder(async (folder) => {
      const file = join(folder, 'backup.db');
      await pipeline(request, createWriteStream(file));
      try {
        const plan = await operations.storage.planRestore(file);
        if (!plan) return response.status(422).json({ refused: 'emptyBackup' });
        await work(file);
        return response.json(plan);
      } catch (error) {
        const cause = (error as Error).message.replaceAll(file, 'The file');
        return response.status(422).json({ refused: 'badBackup', cause });
      }
    });

/** Every request needs the key: a tunnel's visitors arrive from loopback too, and any web page can aim a request there. */
export function operatorRoutes(key: string, operations: Operations): Router {
  const check = passwordCheck(encodeURIComponent(key));
  return express
    .Router()
    .use((request, response, next) => {
      const verdict = check(/^Bearer (.+)/.exec(request.headers.authorization ?? '')?.[1], request.ip ?? '');
      if (verdict === 'right') next();
      else
        response.status(verdict === 'wrong' ? 401 : 429).json({ refused: verdict === 'wrong' ? 'needKey' : verdict });
    })
    .get('/status', (_, response) => void response.json(operations.status()))
    .put('/tunnel', express.json(), (request, response) => {
      const asked = tunnelSchema.safeParse(request.body);
      if (!asked.success) return void response.status(400).json({ refused: 'malformed' });
      if (operations.status().isPublic) return void response.status(409).json({ refused: 'switchedOff' });
      operations.setTunnel(asked.data.on);
      response.json(operations.status());
    })
    .get('/rooms', async (_, response) => void response.json(await operations.rooms()))
    .post('/rooms/:id/way-in', async (request, response) => {
      const path = await operations.wayBackIn(request.params.id);
      response.status(path ? 200 : 404).json(path ? { path } : { refused: 'noRoom' });
    })
    .get('/backup', (_, response) =>
      inFolder(async (folder) => {
        const file = join(folder, 'flipnight.db');
        const cause = await operations.storage.backUp(file);
        if (!existsSync(file)) return response.status(500).json({ refused: 'noBackup', cause });
        await new Promise((sent) =>
          response
            .set('Flipnight-Damaged', String(cause !== null))
            .download(file, 'flipnight.db', { dotfiles: 'allow', cacheControl: false }, sent),
        );
      }),
    )
    .post(
      '/restore/plan',
      withBackup(operations, async () => {}),
    )
    .post(
      '/restore',
      withBackup(operations, (file) => operations.storage.restore(file)),
    )
    .post('/restore/undo', (_, response) =>
      operations.storage.undoRestore().then(
        (isDone) => (isDone ? response.json({}) : response.status(409).json({ refused: 'noUndo' })),
        (error: Error) => response.status(422).json({ refused: 'badBackup', cause: error.message }),
      ),
    )
    .post('/stop', (_, response) => void response.on('close', operations.stop).json({}));
}
