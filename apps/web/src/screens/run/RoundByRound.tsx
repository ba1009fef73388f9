import type { GameId } from '@flipnight/protocol/game-list';
import type { Player } from '@flipnight/protocol/people/state';
import { range } from '@flipnight/rules/lists';
import type { Trace } from '@flipnight/rules/run';
import type { ReactNode } from 'react';
import { colourOf } from '../../ui/Avatar.tsx';
import { vars } from '../../ui/motion.ts';
import { Scroller } from '../../ui/Scroller.tsx';
import css from './RoundByRound.module.css';
import { useTelling } from './RunFrame.tsx';
import { useRunWords } from './words/words.ts';

export interface Side {
  readonly label: string;
  readonly player: Pick<Player, 'colour'>;
  readonly splits: Trace['splits'];
}

/** Two runs as pairs of bars, over their figures. The second's bars are hollow, so that colour is not the only sign. */
export function RoundByRound({ game, sides }: { readonly game: GameId; readonly sides: readonly Side[] }): ReactNode {
  const w = useRunWords();
  const say = useTelling(game);
  const rounds = range(Math.max(...sides.map(({ splits }) => splits.length)));
  const top = Math.max(1, ...sides.flatMap(({ splits }) => splits));
  return (
    <Scroller label={say.splitsTitle}>
      <table className={css.rounds}>
        <caption className="soft">{say.splitsTitle}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span className="unseen">{w.run.round}</span>
            </th>
            {rounds.map((round) => (
              <th key={round} scope="col">
                <span className={`art ${css.bars}`}>
                  {sides.map(({ label, player, splits }) => (
                    <i
                      key={label}
                      hidden={round >= splits.length}
                      style={vars({ own: colourOf(player), share: (splits[round] ?? 0) / top, round })}
                    />
                  ))}
                </span>
                {round + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sides.map(({ label, player, splits }) => (
            <tr key={label} className="display" style={{ color: colourOf(player) }}>
              <th scope="row">
                <bdi className="clip">{label}</bdi>
              </th>
              {rounds.map((round) => (
                <td key={round}>{splits[round] !== undefined && say.split(splits[round])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
