import { hopPosition } from '@flipnight/harness/positions';
import type { Forfeit } from '@flipnight/rules/flip-hop/forfeits';
import { flipHop } from '@flipnight/rules/flip-hop/game';
import { solve } from '@flipnight/rules/flip-hop/par';
import type { Event as HopEvent, State as HopState, Race } from '@flipnight/rules/flip-hop/state';
import { moveTile } from '@flipnight/rules/flip-hop/tiles';
import { openVote } from '@flipnight/rules/flip-hop/vote';
import type { GameContext, Refusal } from '@flipnight/rules/game';
import { isRefusal } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import { contextAt } from '@flipnight/rules/simulate';
import type { Scene } from './studio.ts';
import { LATER, press } from './studio.ts';

const LONGEST: Forfeit = {
  kind: 'invented',
  text: 'Sing the chorus of your favourite song in the voice of a very sleepy old walrus!',
  trigger: 'flip',
};
const at = (now: number): GameContext => contextAt(now, seeded(3));
const after = (state: HopState, events: readonly HopEvent[] | Refusal<string>): HopState =>
  isRefusal(events) ? state : events.reduce(flipHop.apply, state);

/** A race some way in, with each racer a different distance from the objective. */
export const midRace =
  (forfeits: readonly Forfeit[] = []) =>
  (opening: HopState): HopState => {
    const position = hopPosition({
      forfeits: [forfeits, ['scream']],
      cards: opening.racers.map((_, seat) => (seat + 1) % 3),
    })(opening);
    const state = after(position, flipHop.expire(position, at(0)));
    const race = state.phase as Race;
    const racers = state.racers.map((racer, seat) => ({
      ...racer,
      grid: (solve(racer.grid, race.objective, true) ?? [])
        .slice(0, -1 - ((seat * 5 + 3) % 9))
        .reduce(moveTile, racer.grid),
    }));
    return { ...state, racers, phase: { ...race, until: race.until && LATER } };
  };

/** The first seat claims, rightly or not. With a margin, the second is right too, and that much later. */
const judged =
  (isRight: boolean, { faceDown = 0, margin = 0 } = {}) =>
  (opening: HopState): HopState => {
    const begun = midRace()(opening);
    const race = begun.phase as Race;
    const moves = (seat: number, left: number): HopEvent[] =>
      (solve(item(race.starts, seat), race.objective, true) ?? [])
        .slice(0, -left || undefined)
        .map((move) => ({ type: 'moved', seat, move, at: 0 }));
    const racers = begun.racers.map((racer, seat) => ({
      ...racer,
      faceDown: seat ? 0 : faceDown,
      grid: item(race.starts, seat),
    }));
    const state = after({ ...begun, racers }, [...moves(0, isRight ? 0 : 4), ...moves(1, margin ? 0 : 3)]);
    const claims = [{ seat: 0, ms: 14_230 }, ...(margin ? [{ seat: 1, ms: 14_230 + margin }] : [])];
    return { ...state, phase: { ...race, claims } };
  };

const readied = (): HopEvent[] => [{ type: 'readied', flipper: 0, grid: null, since: 0, until: LATER }];
const afterVerdict = (isRight: boolean) => (opening: HopState) =>
  after(judged(isRight)(opening), verdict(judged(isRight)(opening)));

const verdict = (state: HopState): HopEvent[] =>
  flipHop.expire(state, at(LATER)).map((event) => ({ ...event, since: -5000 }));

export const voting = (opening: HopState): HopState => {
  const state = midRace()(opening);
  const open = after(state, [openVote(state, 1, true, at(LATER))]);
  const proposer = open.racers.length - 1;
  return proposer > 1
    ? after(open, flipHop.decide(open, proposer, { type: 'propose', round: 1, text: LONGEST.text }, at(LATER)))
    : open;
};

const scene = (
  name: string,
  settings: object,
  arrange: (opening: HopState) => HopState,
  then?: (state: HopState) => readonly HopEvent[],
): Scene => ({
  name: `hop-${name}`,
  on: ['phone', 'screen'],
  controls: /^(Claim|Invent your own|Flip the objective|Done it!)$/,
  set: (studio) => studio.stage('flip-hop', settings, arrange, then),
});

/** The first seat has taken its third card, and in a game of more than two, a player with two is out. */
function lastVerdict(opening: HopState): HopState {
  const state = afterVerdict(true)(opening);
  const racers = state.racers.map((racer, seat) => ({
    ...racer,
    cards: seat ? racer.cards : 3,
    faceDown: seat === 1 && state.racers.length > 2 ? 2 : 0,
  }));
  return { ...state, racers, phase: { is: 'verdict', raceSince: 0, since: 0, until: 0 } };
}

export const FLIP_HOP_SCENES: readonly Scene[] = [
  scene('ready', {}, afterVerdict(false), readied),
  scene('winning-moves', {}, afterVerdict(true), readied),
  scene('race', {}, midRace()),
  scene('long-forfeits', {}, midRace([{ kind: 'wave', snail: 'D' }, LONGEST])),
  scene('slap', {}, midRace(), () => [{ type: 'claimed', claim: { seat: 1, ms: 9000 }, until: LATER }]),
  scene('photo-finish', {}, judged(true, { margin: 42 }), verdict),
  scene('put-out', { hard: true }, judged(false, { faceDown: 1 }), verdict),
  scene('vote', {}, voting),
  scene('vote-in-person', { forfeits: 'inPerson', noVoteClock: true }, voting),
  scene('forfeit-dealt', {}, voting, () => [
    { type: 'sentenced', seat: 1, held: { forfeit: { kind: 'cheese', snail: 'D' }, round: null }, until: LATER },
  ]),
  {
    name: 'hop-shout',
    on: ['phone'],
    async set(studio) {
      await studio.stage('flip-hop', {}, midRace());
      await studio.phone.getByRole('group', { name: 'Objective' }).waitFor();
      const shouter = item(studio.friends, 0);
      await shouter.play({ type: 'swap', cell: 0, with: 1, round: 1, act: 0 });
      await shouter.play({ type: 'pay', slot: 0, round: 1, act: 1 });
    },
  },
  scene('solo', { mode: 'solo' }, midRace()),
  {
    name: 'hop-result',
    controls: /^(Play again|Review)$/,
    on: ['phone', 'screen'],
    set: (studio) =>
      studio
        .stage('flip-hop', { hard: true }, lastVerdict)
        .then(() => studio.host.until((_, { match }) => match?.result)),
  },
  {
    name: 'hop-review',
    on: ['phone'],
    set: ({ phone }) => press(phone, 'Review', 'Step forward'),
  },
];
