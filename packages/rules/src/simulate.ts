import { type BotLevel, type Game, type GameContext, isRefusal, type Runs } from './game.ts';
import { type Random, seeded } from './random.ts';
import type { Deal, Trace } from './run.ts';

export interface Turn<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  readonly now: number;
}

export const contextAt = (now: number, random: Random): GameContext => ({ now, random, roundTrip: () => 0 });

/** Lets bots play on from a state, on a pretend clock, yielding after everything that happens until the game is won. */
export function* playOut<Settings, State, Move, Event>(
  game: Game<Settings, State, Move, Event>,
  from: State,
  levels: readonly BotLevel[],
  random: Random,
  startsAt = 0,
): Generator<Turn<State, Event>> {
  let state = from;
  let now = startsAt;
  while (!game.result(state)) {
    let at = game.deadline(state) ?? Number.POSITIVE_INFINITY;
    let act = (context: GameContext): ReturnType<typeof game.decide> => game.expire(state, context);
    for (const [seat, level] of levels.entries()) {
      const plan = game.botMove(state, seat, level, now);
      if (!plan || plan.at >= at) continue;
      at = plan.at;
      act = (context) => game.decide(state, seat, plan.move, context);
    }
    if (at === Number.POSITIVE_INFINITY) throw new Error('Nobody can act, and no deadline is due');
    now = Math.max(now, at);
    const events = act(contextAt(now, random));
    if (isRefusal(events)) throw new Error(`A bot's move was refused: ${events.refused}`);
    state = events.reduce(game.apply, state);
    yield { state, events, now };
  }
}

/** The bot's own run on a deal. It takes a moment, so it waits for `pause` after each step. */
export async function parOn<State, Event>(
  game: Game<object, State, unknown, Event>,
  runs: Runs<State, Event>,
  deal: Deal,
  pause: () => unknown,
): Promise<Trace> {
  let state = runs.start(deal, []);
  for ({ state } of playOut(game, state, [runs.parLevel], seeded(0))) await pause();
  return runs.traceOf(state);
}
