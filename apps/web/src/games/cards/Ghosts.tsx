import type { Run } from '@flipnight/rules/cards/state';
import { USUAL_TARGET } from '@flipnight/rules/cards/state';
import { sum } from '@flipnight/rules/lists';
import { memo, type ReactNode } from 'react';
import { useRivals } from '../../session/ghosts.ts';
import { ownColour, Who } from '../../ui/Avatar.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { vars } from '../../ui/motion.ts';
import { useWords } from './deck.ts';
import css from './Ghosts.module.css';

/** Where the others stood after the rounds that I have finished. */
export const Ghosts = memo(function Ghosts({ ghosts }: Pick<Run, 'ghosts'>): ReactNode {
  const w = useWords();
  const rival = useRivals();
  if (ghosts.length === 0) return null;
  return (
    <ul className={css.ghosts} aria-label={w.apart.ghosts} data-many={ghosts.length > 3}>
      {ghosts.map(({ id, splits }) => {
        const [total, last] = [sum(splits), splits.at(-1)];
        return (
          <li key={id} style={{ ...ownColour(rival(id)), ...vars({ share: Math.min(1, total / USUAL_TARGET) }) }}>
            <Who of={rival(id)} />
            <span key={splits.length} className={`soft ${css.latest}`} data-bust={last === 0}>
              {total >= USUAL_TARGET ? <Icon name="cup" /> : last !== undefined && `+${last}`}
            </span>
            <b className="display">{total}</b>
            <i className="art" />
          </li>
        );
      })}
    </ul>
  );
});
