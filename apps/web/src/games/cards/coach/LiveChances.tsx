import type { Player } from '@flipnight/protocol/people/state';
import type { State } from '@flipnight/rules/cards/state';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Avatar, colourOf, nameOf } from '../../../ui/Avatar.tsx';
import { percent } from '../../../words/formats.ts';
import { useDeck, useWords } from '../deck.ts';
import { ask } from './asking.ts';
import css from './LiveChances.module.css';
import { sidesOf } from './sides.ts';
import { useCoachWords } from './words/words.ts';

/** A share below this has no room for its figure. */
const LEAST_LABELLED = 0.15;

interface ChancesProps {
  readonly state: State;
  readonly players: readonly Player[];
}

/** The latest that have been worked out. They wait for a card that is still face down. */
function useChances(state: State): readonly number[] | null {
  const deck = useDeck();
  const [chances, setChances] = useState<readonly number[] | null>(null);
  const moment = state.coming ? null : `${state.news.count} ${state.ask}`;
  const update = useEffectEvent(() =>
    ask(deck, (analyst) => analyst.chances(state)).then((answer) => typeof answer === 'object' && setChances(answer)),
  );
  useEffect(() => void (moment && update()), [moment]);
  return chances;
}

function Bar({ state, players }: ChancesProps): ReactNode {
  const w = useWords();
  const say = useCoachWords().coach;
  const chances = useChances(state);
  const shares = chances
    ? sidesOf(state, players, w).map(({ player, seat }) => ({ player, share: item(chances, seat) }))
    : [];
  const told = shares.map(({ player, share }) => `${nameOf(player, w)} ${percent(share, w.tag)}`).join(', ');
  return (
    <div className={`row display ${css.chances}`} role="img" aria-label={`${say.chance}: ${told}`}>
      <span className={css.title}>{say.toWin}</span>
      <div className={`art grow ${css.bar}`}>
        {shares.map(({ player, share }) => (
          <span key={player.id} style={{ width: `${100 * share}%`, background: colourOf(player) }}>
            {share >= LEAST_LABELLED && (
              <>
                <Avatar of={player} />
                {percent(share, w.tag)}
              </>
            )}
          </span>
        ))}
      </div>
    </div>
  );
}

/** Each side's chance of winning, as one bar. */
export const ChanceBar = (props: ChancesProps): ReactNode => props.players.length > 1 && <Bar {...props} />;

/** For the big screen and watchers, where the host has turned the odds on. */
export const LiveChances = (props: ChancesProps): ReactNode => props.state.settings.odds && <ChanceBar {...props} />;
