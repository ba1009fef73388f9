import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Request, Response } from 'express';

export async function sendCompressed(request: Request, response: Response, body: string): Promise<void> {
  response.vary('Accept-Encoding');
  if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(await promisify(gzip)(body));
  else response.send(body);
}
