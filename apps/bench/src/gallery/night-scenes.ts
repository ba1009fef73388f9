import { LIMITS } from '@flipnight/protocol/limits';
import type { State as Flip7State } from '@flipnight/rules/cards/state';
import { isActive } from '@flipnight/rules/cards/state';
import type { Preset } from '@flipnight/rules/game';
import { indexesWhere, range } from '@flipnight/rules/lists';
import type { Entry, State as PadState } from '@flipnight/rules/scorepad/state';
import { midRace, voting } from './flip-hop-scenes.ts';
import { lastScores, midGame } from './flip7-scenes.ts';
import type { Scene, Studio } from './studio.ts';
import { LATER, press } from './studio.ts';

const NIGHT_GAMES = 3;

const asNight = (studio: Studio, night: Preset): Promise<unknown> =>
  studio.lobby('flip7').then(() => studio.host.send({ type: 'night', night }));

/** Six rounds with real cards, and the seventh half entered. */
const sixRounds = (opening: PadState): PadState => {
  const seats = range(opening.sheet[0]?.length ?? 0);
  const entry = (round: number, seat: number): Entry =>
    (round + seat) % 4 ? { points: 15 + ((seat * 11 + round * 7) % 23) } : { points: 0, bust: true };
  return {
    ...opening,
    sheet: range(7).map((round) => seats.map((seat) => (round === 6 && seat % 2 === 0 ? null : entry(round, seat)))),
  };
};

const picking = (opening: Flip7State): Flip7State => {
  const state = midGame()(opening);
  const seats = indexesWhere(state.hands, isActive);
  return {
    ...state,
    teams: state.hands.map((_, seat) => seat % 2),
    lastRound: state.round,
    picks: seats.filter((seat) => seat % 2).map((seat) => ({ seat, secret: { choice: 'hit' } })),
    phase: { is: 'picking', seats, since: 0, until: LATER },
  };
};

async function watching(studio: Studio, staging: Promise<unknown>): Promise<void> {
  await staging;
  await studio.visitor.goto(studio.address(`/w/${studio.host.room.audienceCode}`));
  await studio.visitor.getByRole('button', { name: 'Ask for a seat' }).waitFor();
}

/** The last friend sits out, to leave a seat for somebody on the first device. */
async function withGuest({ host, friends }: Studio): Promise<void> {
  await host.send({ type: 'role', person: friends.at(-1)?.you ?? '', role: 'spectator' });
  await host.send({ type: 'addGuest', profile: { name: 'G'.repeat(LIMITS.name) } });
}

export const NIGHT_SCENES: readonly Scene[] = [
  { name: 'scorepad', on: ['phone', 'screen'], set: (studio) => studio.stage('scorepad', {}, sixRounds) },
  {
    name: 'scorepad-hand',
    on: ['phone'],
    controls: /^Done$/,
    set: (studio) =>
      studio.stage('scorepad', {}, sixRounds).then(() => press(studio.phone, /^Score (W|Ann)/, '12', '7', '×2', '+4')),
  },
  {
    name: 'family-ready',
    on: ['phone', 'screen'],
    controls: /^(Ready|Go on)$/,
    async set(studio) {
      await asNight(studio, 'family');
      await studio.host.send({
        type: 'configure',
        game: 'flip7',
        settings: { helps: { [studio.host.you ?? '']: { headStart: 40, timer: 'none', odds: true } } },
      });
      await studio.host.send({ type: 'start' });
    },
  },
  {
    name: 'team-lobby',
    on: ['phone'],
    set: (studio) => asNight(studio, 'team'),
  },
  {
    name: 'team-all-at-once',
    on: ['phone', 'screen'],
    controls: /^(Hit|Stay)$/,
    set: (studio) => studio.stage('flip7', { allAtOnce: true }, picking),
  },
  { name: 'stream-lobby', on: ['screen'], set: (studio) => asNight(studio, 'stream') },
  {
    name: 'stream-flip7',
    on: ['visitor', 'screen'],
    controls: /^(Bust|Safe|Ask for a seat)$/,
    set: (studio) => watching(studio, studio.stage('flip7', {}, midGame())),
  },
  {
    name: 'stream-race',
    on: ['visitor', 'screen'],
    controls: /^Ask for a seat$/,
    set: (studio) => watching(studio, studio.stage('flip-hop', {}, midRace())),
  },
  {
    name: 'stream-vote',
    on: ['visitor', 'screen'],
    set: (studio) => watching(studio, studio.stage('flip-hop', { wholeList: true }, voting)),
  },
  {
    name: 'champion',
    on: ['phone', 'screen'],
    async set(studio) {
      const { host } = studio;
      await asNight(studio, 'classic');
      await host.send({ type: 'options', options: { keep: true } });
      for (const _ of range(NIGHT_GAMES))
        await studio
          .stage('flip7', { target: 40 }, lastScores)
          .then(() => host.until((_state, { match }) => match?.result));
      await host.send({ type: 'endNight' });
    },
  },
  {
    name: 'history',
    on: ['phone'],
    set: ({ phone }) =>
      press(phone, 'History').then(() => phone.getByRole('region', { name: 'League table' }).waitFor()),
  },
  { name: 'keeping', on: ['phone'], set: ({ phone }) => press(phone, 'Manage this room') },
  {
    name: 'shared-flip7',
    on: ['phone'],
    controls: /^(Hit|Stay)$/,
    async set(studio) {
      await studio.host.send({ type: 'newNight' });
      await withGuest(studio);
      await studio.stage('flip7', {}, midGame());
    },
  },
  {
    name: 'shared-tablet',
    on: ['phone'],
    sizes: ['1280x800', '1920x1080'],
    controls: /^Claim$/,
    async set(studio) {
      await studio.phone.setViewportSize({ width: 1280, height: 800 });
      await studio.host.until((_, { people }) => people[0]?.hasLargeScreen);
      await studio.stage('flip-hop', {}, midRace());
    },
  },
];
