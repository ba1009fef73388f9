import type { GameId } from '@flipnight/protocol/game-list';
import { GAMES } from '@flipnight/protocol/games';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import type { Run } from '@flipnight/protocol/run/state';
import type { Runs } from '@flipnight/rules/game';
import type { Deal, Ghost, Trace } from '@flipnight/rules/run';
import { parOn } from '@flipnight/rules/simulate';

export interface RunOpening extends Pick<Run, 'challenge' | 'day'> {
  readonly game: GameId;
  readonly deal: Deal;
  readonly ghosts: readonly Ghost[];
}

export function runsOf(game: GameId): Runs<unknown, unknown> {
  const { runs } = GAMES[game].rules;
  if (!runs) throw new Error(`${game} has no runs`);
  return runs;
}

export const parOf = (game: GameId, deal: Deal, pause: () => unknown): Promise<Trace> =>
  parOn(GAMES[game].rules, runsOf(game), deal, pause);

/** Null for a room that holds no finished run. */
export const traceIn = ({ match }: Room): Trace | null =>
  match?.result ? runsOf(match.game).traceOf(match.state) : null;

/** The number of a run's game, which begins with its room's first commit. */
export const RUN_MATCH = 1;

/** The first commit of a run's room. It holds no name, so there is nothing in it to strike or to delete: pages put the names in. */
export function openRun(id: string, host: PersonId, { game, deal, ghosts, challenge, day }: RunOpening): RoomEvent[] {
  const player = { id: host, name: '', colour: 0, picture: 0, bot: null };
  return [
    { type: 'opened', id, host },
    { type: 'runBegan', run: { challenge, day, node: null } },
    { type: 'joined', player },
    {
      type: 'started',
      match: {
        number: RUN_MATCH,
        game,
        players: [player],
        state: runsOf(game).start(deal, ghosts),
        clock: { is: 'stopped', at: 0 },
        paused: false,
        result: null,
        ready: null,
      },
    },
  ];
}
