import { item } from '@flipnight/rules/lists';
import type { Page } from '@playwright/test';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';

export interface Frame {
  readonly picture: Buffer;
  /** When it was drawn, by `Date.now`. */
  readonly at: number;
}

/** The frames that a page draws while something happens, at most one in each `gapMs`. */
export async function film(
  page: Page,
  action: () => Promise<unknown>,
  gapMs: number,
  maxWidth: number,
  format: 'png' | 'jpeg' = 'png',
): Promise<Frame[]> {
  const session = await page.context().newCDPSession(page);
  const frames: Frame[] = [];
  session.on('Page.screencastFrame', ({ data, sessionId, metadata }) => {
    const at = (metadata.timestamp ?? 0) * 1000;
    if (at - (frames.at(-1)?.at ?? 0) >= gapMs) frames.push({ picture: Buffer.from(data, 'base64'), at });
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { format, maxWidth });
  await action();
  await session.detach();
  return frames;
}

export function makeGif(frames: readonly Frame[]): Uint8Array {
  const gif = gifenc.GIFEncoder();
  const pictures = frames.map(({ picture }) => PNG.sync.read(picture));
  const palette = gifenc.quantize(
    new Uint8Array(Buffer.concat(pictures.filter((_, index) => index % 5 === 0).map(({ data }) => data))),
    128,
  );
  for (const [index, { data, width, height }] of pictures.entries()) {
    const delay = (frames[index + 1]?.at ?? item(frames, index).at + 1200) - item(frames, index).at;
    gif.writeFrame(gifenc.applyPalette(new Uint8Array(data), palette), width, height, {
      palette: index ? undefined : palette,
      delay,
    });
  }
  gif.finish();
  return gif.bytes();
}
