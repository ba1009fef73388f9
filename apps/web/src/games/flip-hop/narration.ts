import { awards } from '@flipnight/rules/flip-hop/awards';
import { marginOf } from '@flipnight/rules/flip-hop/claims';
import { CLOSEST, closeness } from '@flipnight/rules/flip-hop/closeness';
import { type Event, isIn, OBJECTIVES, type Settings, type State, type Verdict } from '@flipnight/rules/flip-hop/state';
import { cellsOf, moveTile, undone } from '@flipnight/rules/flip-hop/tiles';
import { PHOTO_MS } from '@flipnight/rules/flip-hop/timings';
import type { Seat } from '@flipnight/rules/game';
import { item, update } from '@flipnight/rules/lists';
import type { Sound } from '../../ui/sound.ts';
import { SOUNDS } from '../../ui/sound.ts';
import type { Narration, Prize, Remark } from '../game.ts';
import { faceName } from './Faces.tsx';
import { forfeitLine, forfeitWords } from './forfeit-words.ts';
import { HOP_SOUNDS } from './sounds.ts';
import type { Words } from './words/words.ts';

export const isPhotoFinish = ({ claims }: Verdict): boolean =>
  claims[1] !== undefined && marginOf(claims, claims[1]) < PHOTO_MS;

export function verdictLine(
  { outcome, claims: [first], lines }: Verdict,
  { mode }: Settings,
  name: (seat: Seat) => string,
  w: Words,
): string {
  if (!first) return w.hop.say.timeUp;
  if (mode === 'solo') return w.hop.say.wellDone;
  return outcome === 'match'
    ? w.hop.say.match(name(first.seat), first.ms)
    : w.hop.say.miss(name(first.seat), lines[first.seat]?.wrong.length ?? 0);
}

function describeVerdict(verdict: Verdict, { state, name, w }: Narration<State, Words>): string {
  const [first, ...later] = verdict.claims;
  return [
    verdictLine(verdict, state.settings, name, w),
    ...later.map((claim) => w.hop.say.margin(name(claim.seat), marginOf(verdict.claims, claim))),
    ...(first && !isIn(item(state.racers, first.seat)) ? [w.hop.say.out(name(first.seat))] : []),
  ].join(' ');
}

export function describe(event: Event, narration: Narration<State, Words>): string | null {
  const { state, seat, name, w } = narration;
  const { say } = w.hop;
  const cry = (of: Seat, slot: number): string =>
    forfeitWords(item(item(state.racers, of).forfeits, slot).forfeit, 'onScreen', w).cry;
  switch (event.type) {
    case 'readied':
      return state.run ? w.run.ready(state.round, OBJECTIVES) : say.readied(state.round, name(event.flipper));
    case 'interrupted':
      return w.run.spare;
    case 'revealed':
      return say.go;
    case 'lastRoundCalled':
      return w.night.lastRoundCalled(event.round);
    case 'moved':
    case 'charged': {
      // Only my own moves are told: eight racers' would drown everything else.
      if (event.seat !== seat) return null;
      const { grid, dues } = item(state.racers, seat);
      const cells =
        event.type === 'moved'
          ? cellsOf(event.move).map((cell) => `${cell + 1}: ${faceName(item(grid, cell), w)}.`)
          : [];
      const owed = dues.debts
        .filter(({ from }) => from === 0 || event.type === 'charged')
        .map(({ slot }) => say.owed(cry(seat, slot)));
      return [...cells, ...owed].join(' ');
    }
    case 'paid':
      return event.done ? `${name(event.seat)}: ${cry(event.seat, event.slot)}` : null;
    case 'checked':
      return say.checked(event.wrong.map((cell) => cell + 1));
    case 'claimed':
      return say.claimed;
    case 'claimedLate':
      return say.margin(name(event.claim.seat), marginOf(state.verdicts.at(-1)?.claims ?? [event.claim], event.claim));
    case 'judged':
      return describeVerdict(event.verdict, narration);
    case 'voteOpened':
      return say.voteOpened(name(event.vote.seat), event.vote.permanent);
    case 'sentenced':
      return `${name(event.seat)}: ${forfeitLine(event.held.forfeit, state.settings.forfeits, w)}.`;
    default:
      return null;
  }
}

export function cue(event: Event, seat: Seat | null): Sound | null {
  switch (event.type) {
    case 'readied':
      return event.flipper === seat ? SOUNDS.turn : null;
    case 'counted':
      return SOUNDS.tick;
    case 'revealed':
      return HOP_SOUNDS.go;
    case 'claimed':
    case 'checked':
      return HOP_SOUNDS.claim;
    case 'paid':
      return event.done ? HOP_SOUNDS.shout : null;
    case 'judged':
      return event.verdict.outcome === 'match' ? HOP_SOUNDS.cheer : SOUNDS.loss;
    case 'sentenced':
      return HOP_SOUNDS.forfeit;
    default:
      return null;
  }
}

export const suspense = (event: Event): { cue: Sound } | null =>
  event.type === 'judged' && event.verdict.claims.length > 0 ? { cue: HOP_SOUNDS.check } : null;

/** Whether a move has just brought its racer as close as a screen may show. */
function isClosingIn(state: State, { seat, move }: Extract<Event, { type: 'moved' }>): boolean {
  if (closeness(state, seat) < CLOSEST) return false;
  const racers = update(state.racers, seat, (racer) => ({ ...racer, grid: moveTile(racer.grid, undone(move)) }));
  return closeness({ ...state, racers }, seat) < CLOSEST;
}

export function recap({ state: { phase, round, racers }, w: { hop } }: Narration<State, Words>): string {
  return phase.is === 'vote'
    ? hop.say.choosing
    : phase.is === 'race' && racers.length > 1
      ? hop.say.whoFirst
      : hop.round(round);
}

export function comment(event: Event, narration: Narration<State, Words>): Remark | null {
  const { quips } = narration.w.hop;
  if (event.type === 'moved' && isClosingIn(narration.state, event))
    return { fact: narration.w.hop.say.closingIn(narration.name(event.seat)), weight: 0 };
  // A line about the claim would still be up when its verdict was due.
  if (['moved', 'charged', 'paid', 'claimed'].includes(event.type)) return null;
  const fact =
    event.type === 'judged'
      ? describeVerdict({ ...event.verdict, claims: event.verdict.claims.slice(0, 2) }, narration)
      : describe(event, narration);
  if (!fact) return null;
  if (event.type !== 'judged')
    return {
      fact,
      weight: 1,
      quips: event.type === 'revealed' ? quips.go : event.type === 'sentenced' ? quips.forfeit : [],
    };
  const { outcome } = event.verdict;
  return {
    fact,
    weight: 2,
    quips: outcome === 'timeUp' ? [] : isPhotoFinish(event.verdict) ? quips.photo : quips[outcome],
  };
}

export const prizes = (state: State, { hop: { awards: say } }: Words): Prize[] =>
  awards(state).map(({ kind, seat, figure }) => ({ seat, title: say[kind].title, why: say[kind].why(figure) }));
