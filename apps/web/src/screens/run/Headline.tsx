import type { GameId } from '@flipnight/protocol/game-list';
import type { Profile } from '@flipnight/protocol/people/state';
import type { Trace } from '@flipnight/rules/run';
import type { ReactNode } from 'react';
import { Character } from '../../ui/Character.tsx';
import { useTelling } from './RunFrame.tsx';
import css from './run.module.css';

interface HeadlineProps {
  readonly game: GameId;
  readonly player: Profile;
  readonly figure: number;
  readonly splits?: Trace['splits'];
  readonly par?: Trace['splits'] | null;
  /** Above the figure. */
  readonly children?: ReactNode;
}

/** A run's result, large, beside its player. */
export function Headline({ game, player, figure, splits, par, children }: HeadlineProps): ReactNode {
  const say = useTelling(game);
  const isGood = !par || figure <= say.figureOf(par);
  return (
    <div className={css.headline}>
      <Character of={player} mood={isGood ? 'joy' : 'keen'} />
      <div>
        <p className="soft">{children}</p>
        <h2>{splits ? say.result(splits) : say.figure(figure)}</h2>
        <p className="display" data-good={isGood}>
          {splits && par && say.againstPar(splits, par)}
        </p>
      </div>
    </div>
  );
}
