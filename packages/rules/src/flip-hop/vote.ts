import { type GameContext, refuse, type Seat } from '../game.ts';
import { best, indexesWhere, item, range, sum, update } from '../lists.ts';
import { pick, type Random, shuffle } from '../random.ts';
import { ballot, ownForfeits, voteMs } from './ballot.ts';
import { type Forfeit, isSameForfeit, mechanismOf, STOCK_NAMES, type StockName } from './forfeits.ts';
import type { HopRefusal } from './state.ts';
import { type Event, isIn, type State, type Vote, type VoteMove } from './state.ts';
import { SNAILS, type Snail, snailOf } from './tiles.ts';
import { SECOND_THOUGHTS_MS, SENTENCE_MS, VOTE_MS, VOTE_SETTLES_MS, WRITING_MS } from './timings.ts';

/** Everybody but the one in the dock votes, those who are out included. */
export const canVote = ({ phase }: State, seat: Seat): boolean => phase.is === 'vote' && phase.seat !== seat;

export const votesFor = (vote: Vote, option: number): Seat[] => indexesWhere(vote.votes, (chosen) => chosen === option);

function triggerOf(forfeit: Forfeit): string | null {
  const mechanism = mechanismOf(forfeit);
  return mechanism.is === 'toll' ? mechanism.trigger : null;
}

const holds = (state: State, seat: Seat, forfeit: Forfeit): boolean =>
  item(state.racers, seat).forfeits.some((held) => isSameForfeit(held.forfeit, forfeit));

/** Whether a forfeit would cost a seat anything. On screen, some cannot. */
export function bites(state: State, seat: Seat, forfeit: Forfeit): boolean {
  const { facing } = item(state.racers, seat);
  if (triggerOf(forfeit) === 'rotate') return facing;
  // There is no clapping unless somebody else will pay tolls next round.
  if (triggerOf(forfeit) === 'toll')
    return state.racers.some(
      (racer, other) =>
        other !== seat &&
        isIn(racer) &&
        racer.forfeits.some(({ forfeit, round }) => round === null && ![null, 'toll'].includes(triggerOf(forfeit))),
    );
  if (state.settings.forfeits === 'inPerson') return true;
  // The wait between moves would pass while the next tile was being lifted.
  if (forfeit.kind === 'oneHand') return !holds(state, seat, { kind: 'lift' });
  return facing || forfeit.kind !== 'behindBack';
}

/** The stock forfeits that a seat could be given. */
export const offerable = (state: State, seat: Seat): StockName[] =>
  STOCK_NAMES.filter((kind) => !holds(state, seat, { kind }) && bites(state, seat, { kind }));

/** The snail that a seat has most of on show, since one that is nowhere to be seen may never need touching. */
function commonSnail(state: State, seat: Seat, random: Random): Snail {
  const shown = item(state.racers, seat).grid.map(snailOf);
  return best(shuffle(SNAILS, random), (snail) => shown.filter((other) => other === snail).length);
}

export function openVote(state: State, seat: Seat, permanent: boolean, { now, random }: GameContext): Event {
  const stock = offerable(state, seat).map((kind) => ({ kind }));
  const own = ownForfeits(state.settings).filter(
    (forfeit) => !holds(state, seat, forfeit) && bites(state, seat, forfeit),
  );
  const options = ballot(state.settings, stock, own, random).map((forfeit) => ({
    forfeit:
      triggerOf(forfeit) === 'colour' && !forfeit.snail
        ? { ...forfeit, snail: commonSnail(state, seat, random) }
        : forfeit,
    by: null,
  }));
  const votes = state.racers.map(() => null);
  return {
    type: 'voteOpened',
    vote: { is: 'vote', seat, permanent, options, votes, since: now, until: now + voteMs(state.settings) },
  };
}

export const isWriting = ({ writers = [] }: Vote, seat: Seat): boolean => writers.includes(seat);

const otherWriters = ({ writers = [] }: Vote, seat: Seat): Seat[] => writers.filter((writer) => writer !== seat);

/** One person's vote, or the audience's, outweighs all the bots', which only break ties. */
const weightOf = (vote: Vote, seat: Seat, { isBot }: GameContext): number => (isBot?.(seat) ? 1 : vote.votes.length);

const tally = (vote: Vote, context: GameContext): number[] =>
  vote.options.map((_, option) => sum(votesFor(vote, option).map((seat) => weightOf(vote, seat, context))));

/**
 * When the votes that are still to come can change nothing, if that is so. An audience sees the vote late and is
 * counted in batches, so it gets the usual time wherever its voice could matter.
 */
function decidedAt(vote: Vote, context: GameContext): number | null {
  const silent = indexesWhere(vote.votes, (chosen, seat) => chosen === null && seat !== vote.seat);
  const [first = 0, second = 0] = tally(vote, context).sort((a, b) => b - a);
  const margin = first - second - sum(silent.map((seat) => weightOf(vote, seat, context)));
  if (margin <= 0 && silent.length > 0) return null;
  return context.hasAudience && margin <= vote.votes.length ? vote.since + VOTE_MS : 0;
}

const withVote = (vote: Vote, seat: Seat, option: number): Vote => ({
  ...vote,
  votes: update(vote.votes, seat, () => option),
});

function cast({ settings }: State, vote: Vote, seat: Seat, option: number, context: GameContext): Event[] {
  const voted: Event = { type: 'voted', seat, option };
  if (vote.writers?.length) return [voted];
  const decided = decidedAt(withVote(vote, seat, option), context);
  // A change of mind can open a decided vote again.
  const until =
    decided === null
      ? Math.max(vote.until, vote.since + voteMs(settings))
      : Math.min(vote.until, Math.max(decided, context.now + VOTE_SETTLES_MS));
  return until === vote.until ? [voted] : [voted, { type: 'voteTimed', until }];
}

/** The vote goes on for `ms` more. Another writer keeps all the time that they were shown, and a voter their usual time. */
function stopWriting({ settings }: State, vote: Vote, seat: Seat, ms: number, context: GameContext): Event {
  const writers = otherWriters(vote, seat);
  const promised = writers.length ? vote.until : (decidedAt(vote, context) ?? vote.since + voteMs(settings));
  return { type: 'voteTimed', until: Math.max(promised, context.now + ms), writers };
}

export function decideVote(state: State, seat: Seat, move: VoteMove, context: GameContext): Event[] | HopRefusal {
  const { now, random } = context;
  const vote = state.phase;
  if (vote.is !== 'vote') return refuse('wrongPhase');
  if (!canVote(state, seat)) return refuse('notYourTurn');
  if (move.type === 'vote')
    return vote.options[move.option] ? cast(state, vote, seat, move.option, context) : refuse('badMove');
  if (vote.options.some(({ by }) => by === seat)) return refuse('alreadyProposed');
  if (move.type === 'write') {
    // Starting and stopping never takes the vote past a writer's time.
    const latest = Math.max(vote.until, vote.since + Math.max(WRITING_MS, voteMs(state.settings)));
    if (move.on !== false) return [{ type: 'voteTimed', until: latest, writers: [...otherWriters(vote, seat), seat] }];
    const ms = decidedAt(vote, context) === null ? VOTE_MS / 2 : SECOND_THOUGHTS_MS;
    return isWriting(vote, seat) ? [stopWriting(state, vote, seat, Math.min(ms, latest - now), context)] : [];
  }

  const { text, trigger } = move;
  const snail = trigger === 'colour' ? { snail: move.snail ?? commonSnail(state, vote.seat, random) } : {};
  const forfeit: Forfeit = { kind: 'invented', text, ...(trigger && { trigger }), ...snail };
  if (holds(state, vote.seat, forfeit)) return refuse('alreadyHeld');
  if (!bites(state, vote.seat, forfeit)) return refuse('harmless');
  // The others get time to read it, and to change their minds.
  const hasReaders = vote.votes.some((_, other) => other !== seat && other !== vote.seat && !context.isBot?.(other));
  const longer = withVote({ ...vote, options: [...vote.options, { forfeit, by: seat }] }, seat, vote.options.length);
  return [
    { type: 'proposed', seat, forfeit },
    { type: 'voted', seat, option: vote.options.length },
    stopWriting(state, longer, seat, hasReaders ? VOTE_MS / 2 : VOTE_SETTLES_MS, context),
  ];
}

/** A tie is settled at random. */
export function closeVote(state: State, vote: Vote, context: GameContext): Event {
  const { now, random } = context;
  const counts = tally(vote, context).map(
    (count, option) => count + (vote.audience === option ? vote.votes.length : 0),
  );
  const { forfeit } = pick(
    vote.options.filter((_, option) => counts[option] === Math.max(...counts)),
    random,
  );
  const held = { forfeit, round: vote.permanent ? null : state.round + 1 };
  return { type: 'sentenced', seat: vote.seat, held, until: now + SENTENCE_MS };
}

/** A vote with no clock would wait for ever for somebody who is away, so they side with the others. */
export function awayVote(state: State, seat: Seat): VoteMove | null {
  const { phase, round, settings } = state;
  if (phase.is !== 'vote' || !settings.noVoteClock || !canVote(state, seat)) return null;
  if (isWriting(phase, seat)) return { type: 'write', round, on: false };
  if (phase.votes[seat] !== null || phase.options.length === 0) return null;
  return { type: 'vote', round, option: best(range(phase.options.length), (option) => votesFor(phase, option).length) };
}
