import type { ReactNode } from 'react';
import { useWords } from '../words/words.ts';
import { type NoticeCode, useNotice } from './notify.ts';
import './Notices.css';

/** The latest refusal or confirmation. A dialog shows it again, since it covers the page's own. */
export function Notice(): ReactNode {
  const w = useWords();
  const { key, code } = useNotice();
  return (
    <div className="notices" role="status">
      {code && (
        <p key={key} className="notice">
          {w.refusals[code]}
        </p>
      )}
    </div>
  );
}

/** What is wrong, for as long as it is wrong. */
export function LastingNotice({ code }: { readonly code: NoticeCode | null }): ReactNode {
  const w = useWords();
  return (
    <div className="notices lasting" role="alert">
      {code && <p className="notice">{w.refusals[code]}</p>}
    </div>
  );
}
