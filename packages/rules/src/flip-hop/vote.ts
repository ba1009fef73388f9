import { type Moment, type Refusal, refuse, type Seat } from '../game.ts';
import { indexesWhere, item } from '../lists.ts';
import { pick, shuffle } from '../random.ts';
import { type Forfeit, isSameForfeit, mechanismOf, STOCK_NAMES, type StockName } from './forfeits.ts';
import { type Event, isIn, type State, type Vote, type VoteMove } from './state.ts';
import { SNAILS } from './tiles.ts';
import { SENTENCE_MS, VOTE_MS, VOTE_SETTLES_MS, WRITING_MS } from './timings.ts';

const OPTIONS_DRAWN = 3;

/** Everybody but the one in the dock votes, those who are out included. */
export const canVote = ({ phase }: State, seat: Seat): boolean => phase.is === 'vote' && phase.seat !== seat;

export const votesFor = (vote: Vote, option: number): Seat[] => indexesWhere(vote.votes, (chosen) => chosen === option);

function triggerOf(forfeit: Forfeit): string | null {
  const mechanism = mechanismOf(forfeit);
  return mechanism.is === 'toll' ? mechanism.trigger : null;
}

const holds = (state: State, seat: Seat, forfeit: Forfeit): boolean =>
  item(state.racers, seat).forfeits.some((held) => isSameForfeit(held.forfeit, forfeit));

/** The stock forfeits that a seat could be given. There is no clapping unless somebody else will pay tolls next round. */
export function offerable(state: State, seat: Seat): StockName[] {
  const tollsElsewhere = state.racers.some(
    (racer, other) =>
      other !== seat &&
      isIn(racer) &&
      racer.forfeits.some(({ forfeit, round }) => round === null && ![null, 'toll'].includes(triggerOf(forfeit))),
  );
  return STOCK_NAMES.filter(
    (kind) => !holds(state, seat, { kind }) && (tollsElsewhere || triggerOf({ kind }) !== 'toll'),
  );
}

export function openVote(state: State, seat: Seat, permanent: boolean, { now, random }: Moment): Event {
  const options = shuffle(offerable(state, seat), random)
    .slice(0, OPTIONS_DRAWN)
    .map((kind) => ({
      forfeit: triggerOf({ kind }) === 'colour' ? { kind, snail: pick(SNAILS, random) } : { kind },
      by: null,
    }));
  const votes = state.racers.map(() => null);
  return {
    type: 'voteOpened',
    vote: { is: 'vote', seat, permanent, options, votes, since: now, until: now + VOTE_MS },
  };
}

function cast(vote: Vote, seat: Seat, option: number, now: number): Event[] {
  const voted: Event = { type: 'voted', seat, option };
  const allIn = vote.votes.every((chosen, other) => chosen !== null || other === seat || other === vote.seat);
  return allIn ? [voted, { type: 'voteTimed', until: Math.min(vote.until, now + VOTE_SETTLES_MS) }] : [voted];
}

export function decideVote(state: State, seat: Seat, move: VoteMove, { now, random }: Moment): Event[] | Refusal {
  const vote = state.phase;
  if (vote.is !== 'vote') return refuse('wrongPhase');
  if (!canVote(state, seat)) return refuse('notYourTurn');
  if (move.type === 'vote') return vote.options[move.option] ? cast(vote, seat, move.option, now) : refuse('badMove');
  if (vote.options.some(({ by }) => by === seat)) return refuse('alreadyProposed');
  if (move.type === 'write') return [{ type: 'voteTimed', until: vote.since + WRITING_MS }];

  const { text, trigger } = move;
  const snail = trigger === 'colour' ? { snail: move.snail ?? pick(SNAILS, random) } : {};
  const forfeit: Forfeit = { kind: 'invented', text, ...(trigger && { trigger }), ...snail };
  if (holds(state, vote.seat, forfeit)) return refuse('alreadyHeld');
  // The others get time to read it, and to change their minds.
  const others = vote.votes.length > 2;
  return [
    { type: 'proposed', seat, forfeit },
    { type: 'voted', seat, option: vote.options.length },
    { type: 'voteTimed', until: now + (others ? VOTE_MS / 2 : VOTE_SETTLES_MS) },
  ];
}

/** A tie, or no vote at all, is settled at random. */
export function closeVote(state: State, vote: Vote, { now, random }: Moment): Event {
  const counts = vote.options.map((_, option) => votesFor(vote, option).length);
  const { forfeit } = pick(
    vote.options.filter((_, option) => counts[option] === Math.max(...counts)),
    random,
  );
  const held = { forfeit, round: vote.permanent ? null : state.round + 1 };
  return { type: 'sentenced', seat: vote.seat, held, until: now + SENTENCE_MS };
}
