import { winnerOf } from '@flipnight/rules/flip7/score';
import type { Event, State } from '@flipnight/rules/flip7/state';
import type { Seat } from '@flipnight/rules/game';
import type { Cue } from '../../ui/sound.ts';
import type { Telling } from '../game.ts';
import { cardName } from './CardFace.tsx';
import type { Words } from './words/words.ts';

/** The same lines caption the table and fill the log. */
export function caption(event: Event, { state, name, w }: Telling<State, Words>): string | null {
  const say = w.flip7.say;
  switch (event.type) {
    case 'roundBegan':
      return say.roundBegan(state.round, name(event.dealer));
    case 'reshuffled':
      return say.reshuffled;
    case 'drew':
      if (event.card === 'second') return (event.outcome === 'kept' ? say.second : say.spare)(name(event.seat));
      return say[event.outcome](name(event.seat), cardName(event.card, w));
    case 'chose':
      return event.decision.choice === 'stay' ? say.stayed(name(event.seat), event.decision.points) : null;
    case 'timedOut':
      return say.timedOut(name(event.seat));
    case 'aimed':
      return say.aimed[event.card](name(event.seat), event.target === event.seat ? null : name(event.target));
    case 'spareDiscarded':
      return say.spareDiscarded;
    case 'scored': {
      const { totals, settings } = state;
      const isTied = Math.max(...totals) >= settings.target && winnerOf(totals, settings.target) === null;
      return `${say.scored[event.why]}${isTied ? ` ${say.tied}` : ''}`;
    }
    default:
      return null;
  }
}

export function describe(event: Event, telling: Telling<State, Words>): string | null {
  const { state, name, seat, w } = telling;
  if (event.type === 'asked') {
    const { phase } = event;
    return phase.seat !== seat ? null : phase.is === 'turn' ? w.flip7.yourTurn : w.flip7.aim[phase.card];
  }
  const line = caption(event, telling);
  if (event.type !== 'scored') return line;
  return `${line} ${event.points.map((points, of) => w.flip7.say.points(name(of), points, state.totals[of] ?? 0)).join(' ')}`;
}

export function cue(event: Event, seat: Seat | null): Cue | null {
  if (event.type === 'asked') return event.phase.seat === seat ? 'turn' : null;
  if (event.type === 'aimed') return event.card === 'freeze' ? 'freeze' : 'card';
  if (event.type !== 'drew') return null;
  if (event.outcome === 'bust' || event.outcome === 'saved') return event.outcome;
  return event.outcome === 'flip7' ? 'cheer' : event.seat === seat ? 'myCard' : 'card';
}
