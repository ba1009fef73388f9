import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { usePartyWords } from '../../words/party/words.ts';

/** For a top bar that has no menu. */
export function HomeLink(): ReactNode {
  return (
    <PageLink to="/" className="button quiet">
      <Icon name="home" />
      <span className="unseen">{usePartyWords().room.home}</span>
    </PageLink>
  );
}
