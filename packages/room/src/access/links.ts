import { AUDIENCE_CODE_LENGTH, CODE_LENGTH, CODE_LETTERS } from '@flipnight/protocol/access/addresses';
import type { Links } from '@flipnight/protocol/access/state';
import { randomId } from '@flipnight/protocol/random-id';
import { range } from '@flipnight/rules/lists';
import type { Random } from '@flipnight/rules/random';

/** Which room a code or a watch link leads to. */
export interface Directory {
  /** Points a link at a room, unless it is taken. It lapses unless a checkpoint names it soon. */
  reserve(link: string, room: string): Promise<boolean>;
  resolve(link: string): Promise<string | null>;
}

const makeCode = (length: number, random: Random): string =>
  range(length)
    .map(() => CODE_LETTERS[random(CODE_LETTERS.length)])
    .join('');

async function reserve(directory: Directory, room: string, make: () => string): Promise<string> {
  const link = make();
  return (await directory.reserve(link, room)) ? link : reserve(directory, room, make);
}

export async function reserveLinks(directory: Directory, room: string, random: Random): Promise<Links> {
  return {
    code: await reserve(directory, room, () => makeCode(CODE_LENGTH, random)),
    watch: await reserve(directory, room, () => randomId(8)),
  };
}

export const reserveChallengeLink = (directory: Directory, room: string): Promise<string> =>
  reserve(directory, room, () => randomId(10));

export const reserveAudienceCode = (directory: Directory, room: string, random: Random): Promise<string> =>
  reserve(directory, room, () => makeCode(AUDIENCE_CODE_LENGTH, random));
