import type { ChallengePage } from '@flipnight/protocol/challenge/view';
import type { ReactNode } from 'react';
import { useMemory } from '../../device/memory.ts';
import { LinkField } from '../access/Invite.tsx';
import { isLocal, originFor } from '../access/links.ts';
import { useRunWords } from '../run/words/words.ts';
import css from './challenge.module.css';

/** The link, under a warning if its address will not last. */
export function Sharing({ view: { site, link } }: { readonly view: ChallengePage }): ReactNode {
  const say = useRunWords().challenge;
  const origin = originFor(
    site,
    useMemory(({ networkHost }) => networkHost),
  );
  const warning = site.isPassing ? say.passing : isLocal(origin) && say.local;
  return (
    <div className={`panel ${css.sharing}`}>
      {warning && (
        <p role="note" className={css.warning}>
          {warning}
        </p>
      )}
      <LinkField label={say.link} url={`${origin}/c/${link}`} hidden={false} />
    </div>
  );
}
