import type { Standing } from '@flipnight/protocol/challenge/view';
import type { GameId } from '@flipnight/protocol/game-list';
import { type ReactNode, useEffect } from 'react';
import { ClientContext, useRoom } from '../../session/client.ts';
import { playedBy, useRivals } from '../../session/ghosts.ts';
import { openReplay } from '../../session/replay-client.ts';
import { useAwaited } from '../../ui/awaited.ts';
import { refusalText } from '../../words/words.ts';
import { useGameView } from '../games.ts';
import frameCss from '../parts/frame.module.css';
import { Headline } from '../run/Headline.tsx';
import { useTelling } from '../run/RunFrame.tsx';
import { useRunWords } from '../run/words/words.ts';
import { Playback } from '../watch/Playback.tsx';

interface RunProps {
  readonly game: GameId;
  readonly line: Standing;
}

type Opened = Exclude<Awaited<ReturnType<typeof openReplay>>, string>;

function WithReplay({
  line,
  children,
}: Pick<RunProps, 'line'> & { children(link: Opened['link']): ReactNode }): ReactNode {
  const w = useRunWords();
  const player = useRivals()(line.person);
  const replay = useAwaited(line.replay, () => openReplay(line.replay, playedBy(player)));
  if (typeof replay === 'object') return <ClientContext value={replay.client}>{children(replay.link)}</ClientContext>;
  return (
    <p className="panel" role="status">
      {replay ? refusalText(replay, w) : w.loading}
    </p>
  );
}

export function RunReplay({ game, line }: RunProps): ReactNode {
  const { splits } = line;
  const ending = (
    <div className="page">
      <Headline
        game={game}
        player={useRivals()(line.person)}
        figure={useTelling(game).figureOf(splits)}
        splits={splits}
      />
    </div>
  );
  return (
    <WithReplay line={line}>
      {(link) => (
        <div className={frameCss.room} style={{ height: 'auto', minHeight: 0, padding: 0 }}>
          <Playback link={link} ending={ending} />
        </div>
      )}
    </WithReplay>
  );
}

function AtItsEnd({ game, link }: Pick<RunProps, 'game'> & Pick<Opened, 'link'>): ReactNode {
  const { Review } = useGameView(game);
  const match = useRoom((room) => room.match);
  useEffect(() => link.seek(link.times.length - 1, false), [link]);
  return match?.result && <Review match={match} seat={0} />;
}

export const RunReview = ({ game, line }: RunProps): ReactNode => (
  <WithReplay line={line}>{(link) => <AtItsEnd game={game} link={link} />}</WithReplay>
);
