import type { Seat } from '../game.ts';
import { item, update } from '../lists.ts';
import { withMove } from './reruns.ts';
import { runChanges } from './run-apply.ts';
import {
  type Claim,
  type Event,
  NO_DUES,
  type Phase,
  type Race,
  type Racer,
  type State,
  VERDICTS_KEPT,
  type Vote,
} from './state.ts';
import { cellsOf, moveTile } from './tiles.ts';

export function apply(state: State, event: Event): State {
  const next = { ...state, ...changes(state, event) };
  if (state.run) next.run = { ...state.run, ...runChanges(state, state.run, event) };
  return next;
}

const change = (state: State, seat: Seat, to: (racer: Racer) => Partial<Racer>): Pick<State, 'racers'> => ({
  racers: update(state.racers, seat, (racer) => ({ ...racer, ...to(racer) })),
});

const inOrder = (claims: readonly Claim[]): Claim[] => [...claims].sort((a, b) => a.ms - b.ms);

function changes(state: State, event: Event): Partial<State> {
  switch (event.type) {
    case 'readied': {
      const round = state.round + 1;
      const racers = state.racers.map((racer, seat) => {
        const partner = event.reliefs?.find((pair) => pair.includes(seat))?.find((other) => other !== seat);
        const { forfeits, faceDown } = item(state.racers, partner ?? seat);
        return {
          ...racer,
          ...(event.resting && { isResting: event.resting.includes(seat) }),
          grid: event.grid ?? racer.grid,
          faceDown,
          forfeits: forfeits.filter((held) => held.round === null || held.round === round),
          moves: 0,
          acts: 0,
        };
      });
      return { round, racers, flipper: event.flipper, phase: { is: 'ready', since: event.since, until: event.until } };
    }
    case 'interrupted':
      return {
        ...change(state, 0, () => ({ grid: item(phaseOf(state, 'race', event).starts, 0), moves: 0, trail: '' })),
        phase: { is: 'ready', since: event.since, until: event.until },
      };
    case 'ghostsSet':
    case 'ghostMoved':
      return {};
    case 'counted':
      return { phase: { is: 'countdown', until: event.until } };
    case 'lastRoundCalled':
      return { lastRound: event.round };
    case 'refilled':
      return { pile: state.discards, discards: 0 };
    case 'revealed': {
      const { objective, since, until } = event;
      const starts = state.racers.map(({ grid }, seat) => event.grids?.[seat] ?? grid);
      return {
        pile: state.pile - 1,
        racers: state.racers.map((racer, seat) => ({
          ...racer,
          grid: item(starts, seat),
          dues: item(event.dues, seat),
          lastAct: { at: since, move: null },
        })),
        phase: {
          is: 'race',
          objective,
          since,
          until,
          starts,
          claims: [],
          pointed: [],
        },
      };
    }
    case 'facingSet':
      return {
        ...change(state, event.seat, () => ({ facing: event.on })),
        phase: state.phase.is === 'race' ? { ...state.phase, pointed: [] } : state.phase,
      };
    case 'claimedLate':
      return {
        verdicts: update(state.verdicts, state.verdicts.length - 1, (last) => ({
          ...last,
          claims: inOrder([...last.claims, event.claim]),
        })),
      };
    case 'sentenced':
      return {
        ...change(state, event.seat, ({ forfeits }) => ({ forfeits: [...forfeits, event.held] })),
        phase: { is: 'sentence', seat: event.seat, held: event.held, until: event.until },
        ...(state.settings.keepOwn &&
          event.held.forfeit.kind === 'invented' && { invented: [...(state.invented ?? []), event.held.forfeit] }),
      };
    case 'voteOpened':
      return { phase: event.vote };
    case 'won':
      return { phase: { is: 'won', seat: event.seat } };
    case 'audienceVoted':
    case 'proposed':
    case 'voted':
    case 'voteTimed':
      return voteChanges(phaseOf(state, 'vote', event), event);
    case 'moved':
    case 'prepared':
    case 'paid':
    case 'charged':
    case 'checked':
    case 'claimed':
    case 'judged':
      return raceChanges(state, phaseOf(state, 'race', event), event);
  }
}

function phaseOf<Is extends Phase['is']>({ phase }: State, is: Is, { type }: Event): Extract<Phase, { is: Is }> {
  if (phase.is !== is) throw new Error(`"${type}" came outside a ${is}`);
  return phase as Extract<Phase, { is: Is }>;
}

type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
type RaceEvent = EventOf<'moved' | 'prepared' | 'paid' | 'charged' | 'checked' | 'claimed' | 'judged'>;

function raceChanges(state: State, race: Race, event: RaceEvent): Partial<State> {
  switch (event.type) {
    case 'moved': {
      const { move, at } = event;
      const { racers } = change(state, event.seat, (racer) => ({
        grid: moveTile(racer.grid, move),
        moves: racer.moves + 1,
        ...(racer.trail !== undefined && { trail: withMove(racer.trail, move) }),
        acts: racer.acts + 1,
        dues: event.dues ?? racer.dues,
        lastAct: { at, move },
      }));
      if (race.pointed.length === 0) return { racers };
      return { racers, phase: { ...race, pointed: race.pointed.filter((cell) => !cellsOf(move).includes(cell)) } };
    }
    case 'prepared':
    case 'paid':
      return change(state, event.seat, ({ acts, lastAct }) => ({
        acts: acts + 1,
        dues: event.dues,
        lastAct: { ...lastAct, at: event.at },
      }));
    case 'charged':
      return change(state, event.seat, () => ({ dues: event.dues }));
    case 'checked':
      return {
        ...change(state, event.seat, ({ acts }) => ({ acts: acts + 1, lastAct: { at: event.at, move: null } })),
        phase: { ...race, pointed: event.wrong },
      };
    case 'claimed':
      return { phase: { ...race, claims: inOrder([...race.claims, event.claim]), until: event.until } };
    case 'judged': {
      const { verdict, reruns, card, since, until } = event;
      const claimer = verdict.claims[0]?.seat;
      return {
        racers: state.racers.map((racer, seat) => ({
          ...racer,
          ...(racer.trail && { trail: '' }),
          dues: NO_DUES,
          cards: racer.cards + Number(seat === claimer && card === 'won'),
          faceDown: racer.faceDown + Number(seat === claimer && card === 'faceDown'),
        })),
        ...(reruns && { reruns }),
        discards: state.discards + Number(card === 'discarded'),
        verdicts: [...state.verdicts, verdict].slice(-VERDICTS_KEPT),
        phase: { is: 'verdict', raceSince: race.since, since, until },
      };
    }
  }
}

function voteChanges(vote: Vote, event: EventOf<'proposed' | 'voted' | 'voteTimed' | 'audienceVoted'>): Partial<State> {
  switch (event.type) {
    case 'audienceVoted':
      return { phase: { ...vote, audience: event.option } };
    case 'proposed':
      return { phase: { ...vote, options: [...vote.options, { forfeit: event.forfeit, by: event.seat }] } };
    case 'voted':
      return { phase: { ...vote, votes: vote.votes.map((old, seat) => (seat === event.seat ? event.option : old)) } };
    case 'voteTimed':
      return { phase: { ...vote, until: event.until, ...(event.writers && { writers: event.writers }) } };
  }
}
