import type { ChallengePage } from '@flipnight/protocol/challenge/view';
import type { ReactNode } from 'react';
import { useMemory } from '../../device/memory.ts';
import { copy } from '../../ui/clipboard.ts';
import { Icon } from '../../ui/Icon.tsx';
import { LinkField } from '../access/Invite.tsx';
import { isLocal, originFor } from '../access/links.ts';
import { useRunWords } from '../run/words/words.ts';
import css from './challenge.module.css';

/** The link, under a warning if its address will not last. `lines` are for the chat, to go with it. */
export function Sharing({
  view: { site, link },
  lines,
}: {
  readonly view: ChallengePage;
  readonly lines?: readonly string[];
}): ReactNode {
  const w = useRunWords();
  const say = w.challenge;
  const origin = originFor(
    site,
    useMemory(({ networkHost }) => networkHost),
  );
  const url = `${origin}/c/${link}`;
  const warning = site.isPassing ? say.passing : isLocal(origin) && say.local;
  return (
    <div className={`panel ${css.sharing}`}>
      {warning && (
        <p role="note" className={css.warning}>
          {warning}
        </p>
      )}
      <LinkField label={say.link} url={url} hidden={false} />
      {lines && (
        <button type="button" className="cream" onClick={() => copy([...lines, url].join('\n'))}>
          <Icon name="copy" />
          {w.daily.copy}
        </button>
      )}
    </div>
  );
}
