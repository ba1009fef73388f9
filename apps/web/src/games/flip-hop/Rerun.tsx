import type { Player } from '@flipnight/protocol/people/state';
import { checkedAt } from '@flipnight/rules/flip-hop/claims';
import { gridsOf } from '@flipnight/rules/flip-hop/reruns';
import type { Rerun as Shown, State, Verdict } from '@flipnight/rules/flip-hop/state';
import { wrongCells } from '@flipnight/rules/flip-hop/tiles';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useMemo, useState } from 'react';
import { useClient, useRoom } from '../../session/client.ts';
import { useFromClock, useIsBefore } from '../../session/time.tsx';
import { Name, nameOf, ownColour } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { isCalm } from '../../ui/motion.ts';
import { Scroller } from '../../ui/Scroller.tsx';
import interludeCss from './interlude.module.css';
import { isPhotoFinish, verdictLine } from './narration.ts';
import css from './Rerun.module.css';
import { SlidingGrid } from './SlidingGrid.tsx';
import { useWords } from './words/words.ts';

/** Whether the winning moves are due: from when a claim has been checked, until the next race. A photo finish goes first. */
export function useHasRerun({ phase, reruns, verdicts }: State): boolean {
  const verdict = verdicts.at(-1);
  const isChecking = useIsBefore(verdict && phase.is === 'verdict' ? checkedAt(verdict, phase.since) : undefined);
  if (!verdict || reruns?.length !== 2) return false;
  return phase.is === 'verdict'
    ? !isChecking && !isPhotoFinish(verdict)
    : phase.is === 'ready' || phase.is === 'countdown';
}

const STEPS = 40;

interface LaneProps {
  readonly run: Shown;
  readonly verdict: Verdict;
  readonly player: Player;
  /** How much of it has been shown, from 0 to 1. */
  readonly share: number;
}

function Lane({ run, verdict, player, share }: LaneProps): ReactNode {
  const w = useWords();
  const grids = useMemo(() => gridsOf(run), [run]);
  const grid = item(grids, Math.round(share * (grids.length - 1)));
  const { facing = true, moves = 0, par = 0 } = verdict.lines[run.seat] ?? {};
  const wrong = wrongCells(grid, verdict.objective, facing);
  const hasWon = verdict.claims[0]?.seat === run.seat;
  return (
    <figure className={css.lane} style={ownColour(player)} data-won={hasWon && share === 1}>
      <SlidingGrid grid={grid} label={w.hop.gridOf(nameOf(player, w))} wrong={wrong} isMarked={share === 1} />
      <figcaption className="row">
        <Character of={player} mood={share < 1 ? 'keen' : hasWon ? 'joy' : 'nervous'} />
        <span className="grow">
          <Name of={player} />
          <span className="soft">{w.hop.run(moves, par)}</span>
        </span>
      </figcaption>
    </figure>
  );
}

interface RerunProps {
  readonly state: State;
  readonly players: readonly Player[];
  readonly ms: number;
}

/** The winner's moves and the runner-up's, side by side and speeded up. Each tile lights as it comes right. */
export function Rerun({ state: { reruns = [], verdicts, settings }, players, ms }: RerunProps): ReactNode {
  const w = useWords();
  const { gameNow } = useClient();
  const isRunning = useRoom(({ match }) => match?.clock.is === 'running');
  const [since] = useState(gameNow);
  const share = useFromClock(() =>
    isRunning && !isCalm() ? Math.max(0, Math.min(1, Math.floor((STEPS * (gameNow() - since)) / ms) / STEPS)) : 1,
  );
  const verdict = item(verdicts, verdicts.length - 1);
  return (
    <Scroller className={`panel ${interludeCss.interlude} ${css.rerun}`} label={w.hop.rerun}>
      <h2>{verdictLine(verdict, settings, (seat) => nameOf(item(players, seat), w), w)}</h2>
      <div className={css.lanes}>
        {reruns.map((run) => (
          <Lane key={run.seat} run={run} verdict={verdict} player={item(players, run.seat)} share={share} />
        ))}
      </div>
    </Scroller>
  );
}
