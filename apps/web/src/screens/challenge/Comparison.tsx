import type { Board, ChallengePage, Standing } from '@flipnight/protocol/challenge/view';
import { isRefusal } from '@flipnight/rules/game';
import { PAR } from '@flipnight/rules/run';
import type { ReactNode } from 'react';
import { fetchTrace } from '../../session/challenges.ts';
import { useRivals } from '../../session/ghosts.ts';
import { plainNameOf } from '../../ui/Avatar.tsx';
import { useAwaited } from '../../ui/awaited.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { refusalText } from '../../words/words.ts';
import { useGameView } from '../games.ts';
import { RoundByRound } from '../run/RoundByRound.tsx';
import { useRunWords } from '../run/words/words.ts';
import { RunReplay } from './Replays.tsx';

interface ComparisonProps {
  readonly view: ChallengePage;
  readonly board: Board;
  readonly line: Standing;
}

/** Somebody's run beside mine. My own, and anybody's on a day that I missed, stands beside par. */
export function Comparison({ view: { game, link, day, you }, board, line }: ComparisonProps): ReactNode {
  const w = useRunWords();
  const rival = useRivals();
  const { Parting } = useGameView(game);
  const mine = board.lines.find(({ person }) => person === you);
  const pair = mine && line.person !== you ? [mine, line] : [line, { person: PAR, splits: board.par ?? [] }];
  const traces = useAwaited(line.person, () =>
    Promise.all(pair.map(({ person }) => fetchTrace(link, { day, person }))),
  );
  const [one, other] = pair.flatMap(({ person }, side) => {
    const trace = traces?.[side];
    return trace && !isRefusal(trace) ? { ...trace, player: rival(person) } : [];
  });
  const refusal = traces?.find(isRefusal);
  const sides = pair.map(({ person, splits }) => ({
    label: person === you ? w.run.you : person === PAR ? w.run.par : plainNameOf(rival(person), w),
    player: rival(person),
    splits,
  }));
  return (
    <>
      <div className="panel">
        <RoundByRound game={game} sides={sides} />
      </div>
      <div className="panel" style={{ minHeight: '9rem' }} aria-busy={!traces}>
        {one && other && Parting && <Parting runs={[one, other]} />}
        {refusal && <p role="status">{refusalText(refusal.refused, w)}</p>}
      </div>
      <Sheet
        isWhole
        className="primary"
        label={w.room.watchReplay}
        title={w.challenge.replayOf(plainNameOf(rival(line.person), w))}
      >
        <RunReplay game={game} line={line} />
      </Sheet>
    </>
  );
}
