import type { NewCommand } from '@flipnight/protocol/commands';
import { GAME_IDS } from '@flipnight/protocol/game-list';
import { GAMES } from '@flipnight/protocol/games';
import type { Room } from '@flipnight/protocol/room';
import { PRESETS } from '@flipnight/rules/game';
import { range } from '@flipnight/rules/lists';
import { pick, type Random } from '@flipnight/rules/random';

export const ODD_TEXTS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  '\u0000',
  '\ud800',
  '\u202e',
  '../../x',
  '%',
  '%c0%ae',
  '<script>',
  "'; --",
  '$&',
  '{{origin}}',
  '\r\nX: y',
  '🐌'.repeat(300),
  'x'.repeat(3000),
];
const ODD_VALUES = [
  null,
  true,
  false,
  0,
  1,
  -1,
  2,
  8,
  9,
  36,
  0.5,
  1e308,
  2 ** 53,
  [],
  {},
  [[]],
  { length: 1e9 },
  Buffer.from('bytes'),
  JSON.parse('{"__proto__":{"x":1}}'),
];

function junk(random: Random): unknown {
  if (random(30) === 0)
    return range(random(400)).reduce<unknown>((inner) => (random(2) ? [inner] : { move: inner }), 0);
  return pick<unknown>(random(2) ? ODD_TEXTS : ODD_VALUES, random);
}

/** The same value with one thing somewhere inside it replaced, added or taken out. */
export function mutate(value: unknown, random: Random): unknown {
  if (typeof value !== 'object' || value === null || random(12) === 0) return junk(random);
  const entries = Object.entries(value);
  const place = random(entries.length + 1);
  const [key = pick(ODD_TEXTS, random), old] = entries[place] ?? [];
  entries.splice(place, 1, ...(random(6) ? [[key, mutate(old, random)] as [string, unknown]] : []));
  return Object.fromEntries(entries);
}

function someMove(room: Room, seat: number, random: Random): object {
  const { match } = room;
  const plan = match && seat >= 0 && GAMES[match.game].rules.botMove(match.state, seat, 2, 0);
  const {
    round = 1,
    ask = 0,
    racers = [],
  } = (match?.state ?? {}) as { round?: number; ask?: number; racers?: { acts: number }[] };
  const inRace = { round, act: racers[seat]?.acts ?? 0 };
  const cell = random(9);
  return pick(
    [
      ...(plan ? range(6).map(() => plan.move as object) : []),
      { type: 'aim', ask, target: random(5) },
      { type: 'queueStay', round, on: true },
      { type: 'score', round, hand: pick([{ total: random(300) }, { cards: ['1', '1'] }, { bust: true }], random) },
      { type: 'swap', ...inRace, cell, with: random(9) },
      { type: 'lift', ...inRace, cell },
      { type: 'pay', ...inRace, slot: random(3), cell },
      { type: 'claim', ...inRace },
      { type: pick(['write', 'flipObjective'], random), round },
      { type: 'facing', round, on: true },
      { type: 'vote', round, option: random(5) },
      { type: 'propose', round, text: pick(ODD_TEXTS, random), trigger: 'colour' },
    ],
    random,
  );
}

type Orders = { readonly [Order in NewCommand as Order['type']]: Omit<Order, 'type'> };

/** A well-formed command of every type. `outsiders` are people of another room, whom none must be able to touch. */
export function everyOrder(room: Room, seat: number, outsiders: readonly string[], random: Random): NewCommand[] {
  const known = [...room.people, ...room.past.flatMap(({ lines }) => lines)].map(({ id }) => id);
  const [person = '', other = ''] = range(2).map(() => pick([...known, ...room.banned, ...outsiders], random));
  const match = room.match?.number ?? room.reopenable?.number ?? 1;
  const text = pick([...ODD_TEXTS, 'P1', 'race'], random);
  const game = pick(GAME_IDS, random);
  const agreed = random(2) === 0;
  const option = pick(['locked', 'hideCode', 'chat', 'evenUp', 'audience', 'filter', 'hold', 'keep'], random);
  const orders: Orders = {
    profile: { profile: { name: text, colour: random(12) } },
    role: { person, role: agreed ? 'player' : 'spectator' },
    leave: { everywhere: agreed },
    learning: { on: agreed },
    addGuest: { profile: { name: text } },
    screenSize: { large: agreed },
    remove: { person },
    addBot: { level: 1 },
    botLevel: { person, level: 2 },
    reseat: { person, place: random(6) },
    handOver: { person },
    shareSeat: { person, key: 'k'.repeat(43) },
    answerClaim: { device: person, agreed },
    letBack: { person },
    renewLinks: {},
    play: { match, as: person, move: someMove(room, seat, random) },
    ready: { match },
    askSeat: { seat: random(5) },
    answerSeat: { person, agreed },
    configure: { game, settings: agreed ? GAMES[game].rules.defaults : undefined },
    start: {},
    reopen: { match },
    addSeat: { person },
    predictInPlay: { match, question: 'round 1', option: '0' },
    goOn: { match },
    pause: { match, paused: random(6) === 0 },
    lastRound: { match },
    end: { match },
    chat: { text },
    react: { reaction: '🐌' },
    approve: { held: room.held[0]?.seq ?? 1, agreed },
    strike: { text },
    strikeName: { person },
    watchAs: { name: text },
    predict: { question: 'round 1', option: '0' },
    queue: { name: text },
    letIn: { person: room.queue[0]?.id ?? person, agreed },
    options: { options: { [option]: agreed, teams: pick([0, 0, 2, 3], random) } },
    night: { night: pick(PRESETS, random) },
    team: { person, team: random(4) },
    endNight: {},
    resumeNight: {},
    newNight: {},
    nameRoom: { text },
    newSeason: {},
    merge: { from: person, into: other },
    unmerge: { from: room.merges[random(room.merges.length + 1)]?.from ?? person },
    setDate: { at: agreed ? room.at + 1e9 : null },
    deleteRoom: {},
    plan: { minutes: pick([0, 1, 30], random) },
    replan: { index: random(3), game: agreed ? game : null },
  };
  return Object.entries(orders).map(([type, order]) => ({ type, ...order }) as NewCommand);
}

/** These would soon leave nothing to test. */
const DRASTIC: readonly NewCommand['type'][] = ['leave', 'remove', 'renewLinks', 'end', 'handOver', 'deleteRoom'];

export function someOrder(room: Room, seat: number, outsiders: readonly string[], random: Random): NewCommand {
  if (random(2)) return { type: 'play', match: room.match?.number ?? 1, move: someMove(room, seat, random) };
  const isDrastic = random(25) === 0;
  return pick(
    everyOrder(room, seat, outsiders, random).filter(({ type }) => DRASTIC.includes(type) === isDrastic),
    random,
  );
}

export function someRequest(room: Room, secret: string, random: Random): [name: string, request: object] {
  const { code = '', watch = '' } = room.links ?? {};
  const profile = { name: 'Fuzz' };
  return pick<[string, object]>(
    [
      ['host', { secret, profile, game: pick(GAME_IDS, random), settings: {}, start: true }],
      ['enter', { secret, code, profile, key: secret }],
      ['watch', { secret, watch }],
      ['watch', { secret, code }],
      ['clock', {}],
      ['results', { after: random(3) }],
      [pick([...ODD_TEXTS, 'error', 'commits', 'probe'], random), {}],
    ],
    random,
  );
}

export function somePath(room: Room, random: Random): string {
  const routes = [
    '/',
    '/r/',
    '/w/',
    '/replay/',
    '/c/',
    '/daily/',
    '/api/challenges/',
    '/rules/',
    '/assets/',
    '/healthz',
    '/readyz?',
    '/api/replays/',
    `/api/replays/${room.id}-`,
    '/socket.io/?EIO=4&transport=polling&sid=',
    '/socket.io/?EIO=',
  ];
  const odd = pick([...ODD_TEXTS, String(random(20)), `${room.links?.code}/screen`], random);
  return (
    pick(routes, random) +
    odd.replace(/[^!-~]/g, (character) => `%${character.charCodeAt(0).toString(16).slice(-2).padStart(2, '0')}`)
  );
}

/** Packets that no Socket.IO client would write. */
export const someFrame = (random: Random): string =>
  pick(
    [
      '',
      '0',
      '0/other,',
      '1',
      '2',
      '2[]',
      '2{}',
      '2[1]',
      '2[null]',
      '2["disconnect"]',
      '21["command"',
      '3',
      '399[]',
      '4',
      '51-["command",{"_placeholder":true,"num":9}]',
      '59999999999-[]',
      '6',
      '9',
    ],
    random,
  ) + (random(3) ? '' : pick(ODD_TEXTS, random));
