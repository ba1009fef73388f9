import { createHash, timingSafeEqual } from 'node:crypto';
import { Quota } from './rate-limit.ts';

const GUESSES_A_MINUTE = 10;
const digest = (text: string): Buffer => createHash('sha256').update(text.normalize()).digest();

/** Gives the test of a password or a key. An address that has guessed too often is told nothing more, even if it is right. */
export function passwordCheck(
  secret: string,
): (given: string | undefined, address: string) => 'right' | 'wrong' | 'tooManyGuesses' {
  const guesses = new Quota(GUESSES_A_MINUTE, 60);
  return (given, address) => {
    // Any web page can send a request with none, and must not use up the operator's tries.
    if (!given) return 'wrong';
    if (guesses.isSpent(address)) return 'tooManyGuesses';
    if (timingSafeEqual(digest(given), digest(secret))) return 'right';
    guesses.spend(address);
    return 'wrong';
  };
}
