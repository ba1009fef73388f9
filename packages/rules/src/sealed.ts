import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { fairDice, type Random } from './random.ts';

/** Repeatable dice that tell nothing of their seed, nor of those with another label. Dailies rest on them, so they never change. */
export function sealedDice(seed: string, label: string): Random {
  let [block, drawn] = [new DataView(new ArrayBuffer(0)), 0];
  return fairDice(() => {
    const at = (drawn++ * 4) % 32;
    if (at === 0) block = new DataView(Uint8Array.from(sha256(utf8ToBytes(`${seed}/${label}/${drawn}`))).buffer);
    return block.getUint32(at);
  });
}
