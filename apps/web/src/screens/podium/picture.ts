import type { Profile } from '@flipnight/protocol/people/state';
import { item, range } from '@flipnight/rules/lists';
import { colourOf } from '../../ui/Avatar.tsx';
import { BODIES } from '../../ui/bodies.ts';
import { download } from '../../ui/download.ts';

export interface PictureRow {
  readonly place?: number;
  readonly player: Profile;
  readonly name: string;
  readonly figure?: string;
  /** A line under the name. */
  readonly note?: string;
}

const WIDTH = 1080;
const HEAD = 300;
const ROW = 96;
const FOOT = 130;
const MARGIN = 60;

function draw(title: string, subtitle: string, rows: readonly PictureRow[]): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: WIDTH,
    height: HEAD + rows.length * ROW + FOOT,
  });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  const write = (
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    align: CanvasTextAlign,
    most = WIDTH - 2 * MARGIN,
  ): void => {
    Object.assign(pen, {
      font: `600 ${size}px Fredoka, sans-serif`,
      fillStyle: colour,
      textAlign: align,
      textBaseline: 'middle',
    });
    pen.fillText(text, x, y, most);
  };
  const fill = (colour: string, path: string): void => {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path), 'evenodd');
  };
  fill('#131a4a', `M0 0H${WIDTH}V${canvas.height}H0z`);
  for (const piece of range(44))
    fill(colourOf({ colour: piece % 11 }), `M${(piece * 397) % WIDTH} ${(piece * 53) % 56}l14 5-6 16-14-5z`);
  write(title, WIDTH / 2, 150, 92, '#ffb43a', 'center');
  write(subtitle, WIDTH / 2, 240, 40, '#c9cff7', 'center');
  for (const [index, { place, player, name, figure = '', note }] of rows.entries()) {
    const middle = HEAD + index * ROW + 42;
    fill(
      place === 1 ? '#5a3f9e' : '#283480',
      `M${MARGIN + 42} ${middle - 42}H${WIDTH - MARGIN - 42}a42 42 0 0 1 0 84H${MARGIN + 42}a42 42 0 0 1 0-84z`,
    );
    const left = place ? 150 : 86;
    pen.setTransform(1.7, 0, 0, 1.7, left - 2, middle - 34);
    fill(colourOf(player), item(BODIES, player.picture).outline);
    const [x, y] = item(BODIES, player.picture).face;
    fill('#231b3a', `M${x - 4} ${y - 5}a2 2 0 1 0 .01 0M${x + 4} ${y - 5}a2 2 0 1 0 .01 0M${x - 4} ${y + 2}q4 6 8 0z`);
    pen.resetTransform();
    write(String(place ?? ''), 108, middle, 44, '#c9cff7', 'center');
    if (note) {
      write(name, left + 85, middle - 19, 30, '#ffb43a', 'left', 800);
      write(note, left + 85, middle + 17, 32, '#fff6e3', 'left', 820);
    } else write(name, left + 85, middle, 48, '#fff6e3', 'left', 460);
    write(figure, WIDTH - MARGIN - 36, middle, 44, '#fff6e3', 'right', 270);
  }
  write('Flipnight', WIDTH / 2, canvas.height - FOOT / 2, 54, '#fff6e3', 'center');
  return canvas;
}

/** Hands a picture of some standings to the share sheet, or saves it where there is none, as on plain HTTP. */
export function sharePicture(title: string, subtitle: string, rows: readonly PictureRow[]): void {
  draw(title, subtitle, rows).toBlob((blob) => {
    if (!blob) return;
    const files = [new File([blob], 'flipnight.png', { type: 'image/png' })] as const;
    if (!navigator.canShare?.({ files: [...files] })) return download(files[0]);
    navigator
      .share({ files: [...files] })
      .catch(({ name }: DOMException) => name === 'AbortError' || download(files[0]));
  });
}

export const today = (language: string): string => new Date().toLocaleDateString(language, { dateStyle: 'long' });
