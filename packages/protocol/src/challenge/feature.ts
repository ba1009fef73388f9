import type { Feature, Head } from '../feature.ts';
import { addDays, DAY_MS } from '../run/days.ts';
import type { Challenge, ChallengeEvent, ChallengeState, Entry } from './state.ts';
import { CHALLENGE_MS, isOf, isOpen, WEEK } from './state.ts';

const inChallenge =
  <Event>(change: (challenge: Challenge, event: Event, now: number) => Partial<Challenge>) =>
  ({ challenge, at }: Head & ChallengeState, event: Event): ChallengeState => ({
    challenge: challenge && { ...challenge, ...change(challenge, event, at) },
  });

const replaced = ({ entries }: Challenge, entry: Entry): Entry[] => [
  ...entries.filter((old) => !isOf(old, entry)),
  entry,
];

/** A run that is finished late can join two streaks. */
function withDay({ streaks }: Challenge, day: string, now: number): Challenge['streaks'] {
  const touching = streaks.filter(([first, last]) => first <= addDays(day, 1) && last >= addDays(day, -1));
  const days = [day, ...touching.flat()].sort();
  const others = streaks.filter(
    (streak) => !touching.includes(streak) && now - Date.parse(streak[1]) < 2 * CHALLENGE_MS,
  );
  return [...others, [days[0] ?? day, days.at(-1) ?? day]];
}

export const challenge: Feature<ChallengeState, ChallengeEvent> = {
  blank: { challenge: null },
  changes: {
    challengeMade: ({ at }, { type: _, ...made }) => ({
      challenge: { ...made, playedAt: at, people: [], entries: [], pars: {}, streaks: [], rematch: null },
    }),
    challengerNamed: inChallenge(({ people }, { player }) => ({
      people: [...people.filter(({ id }) => id !== player.id), player],
    })),
    challengerLeft: inChallenge(({ people }, { person }) => ({ people: people.filter(({ id }) => id !== person) })),
    entryBegan: inChallenge((old, { person, day, par }, at) => {
      const entries = [...old.entries, { person, day, at }].filter(
        (entry) => !old.timeZone || at - entry.at < (WEEK + 1) * DAY_MS || isOpen(entry, at),
      );
      const days = new Set(entries.map((entry) => entry.day));
      const pars = Object.entries({ ...old.pars, ...(par && { [day]: par }) }).filter(([of]) => days.has(of));
      return { playedAt: at, entries, pars: Object.fromEntries(pars) };
    }),
    entryFinished: inChallenge((old, { type: _, ...entry }, at) => ({
      playedAt: at,
      entries: replaced(old, { ...entry, at }),
      ...(old.timeZone && { streaks: withDay(old, entry.day, at) }),
    })),
    entryRemoved: inChallenge((old, { person, day }, at) => ({
      entries: replaced(old, { person, day, at, isRemoved: true }),
    })),
    challengeRenewed: inChallenge((_, { link }) => ({ link })),
    rematchMade: inChallenge((_, { day, link }) => ({ rematch: { day, link } })),
  },
};
