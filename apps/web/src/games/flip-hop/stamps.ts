import type { Snail } from '@flipnight/rules/flip-hop/tiles';
import { SNAILS } from '@flipnight/rules/flip-hop/tiles';
import { item } from '@flipnight/rules/lists';
import disco from './snails/disco.svg';
import pogo from './snails/pogo.svg';
import robo from './snails/robo.svg';
import tango from './snails/tango.svg';
import tutu from './snails/tutu.svg';
import waltz from './snails/waltz.svg';

const pictures = [disco, tango, waltz, pogo, tutu, robo].map((src) => Object.assign(new Image(), { src }));
export const snailsLoaded = Promise.allSettled(pictures.map((picture) => picture.decode()));

let stamps: HTMLCanvasElement[] = [];

/** A snail as a bitmap, which is far quicker to draw than its picture. Only the latest size is kept. */
export function stampOf(snail: Snail, size: number): HTMLCanvasElement {
  if (stamps[0]?.width !== size)
    stamps = pictures.map((picture) => {
      const stamp = Object.assign(document.createElement('canvas'), { width: size, height: size });
      stamp.getContext('2d')?.drawImage(picture, 0, 0, size, size);
      return stamp;
    });
  return item(stamps, SNAILS.indexOf(snail));
}
