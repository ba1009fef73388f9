import type { ChallengeView } from '@flipnight/protocol/challenge/view';
import type { GameId } from '@flipnight/protocol/game-list';
import type { PersonId } from '@flipnight/protocol/people/state';
import { remembered } from './remembered.ts';

const KEPT = 20;

/** The results as this browser last showed them. */
export interface Seen {
  readonly day: string;
  readonly ahead: readonly PersonId[];
  readonly runs: number;
}

export interface KnownChallenge {
  readonly id: string;
  readonly link: string;
  readonly game: GameId;
  readonly isEveryDay: boolean;
  readonly seen?: Seen;
}

/** Those that this browser has made or played, the latest first. */
const { use, remember } = remembered({
  challenges: [] as readonly KnownChallenge[],
});

export const useChallenges = use;

/** Undefined until the asker has a run on the board. */
export function seenIn({ day, you, inside }: ChallengeView): Seen | undefined {
  const lines = inside?.board?.lines ?? [];
  const own = lines.find(({ person }) => person === you);
  return (
    own && {
      day,
      ahead: lines.filter(({ place }) => place < own.place).map(({ person }) => person),
      runs: lines.length,
    }
  );
}

const others = (id: string): KnownChallenge[] => useChallenges.getState().challenges.filter((known) => known.id !== id);

export function noteChallenge(view: ChallengeView): void {
  const { id, link, game, timeZone } = view;
  const [now, before] = [seenIn(view), useChallenges.getState().challenges.find((known) => known.id === id)?.seen];
  const seen = now && now.day >= (before?.day ?? '') ? now : before;
  remember({
    challenges: [{ id, link, game, isEveryDay: timeZone !== null, seen }, ...others(id)].slice(0, KEPT),
  });
}

export const forgetChallenge = (id: string): void => remember({ challenges: others(id) });
