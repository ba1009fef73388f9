import { type ReactNode, useEffect } from 'react';
import { useLive } from '../connection/store.ts';
import { useWords } from '../words/words.ts';
import './Notices.css';

const NOTICE_MS = 3200;

/** The latest refusal or confirmation. A dialog shows it again, since it covers the page's own. */
export function Notice(): ReactNode {
  const w = useWords();
  const notice = useLive((live) => live.notice);
  return (
    <div className="notices" role="status">
      {notice && (
        <p key={notice.key} className="notice">
          {w.refusals[notice.code]}
        </p>
      )}
    </div>
  );
}

/** What is wrong for as long as it is wrong, and what has just been refused. */
export function Notices(): ReactNode {
  const w = useWords();
  const notice = useLive((live) => live.notice);
  const problem = useLive(({ online, trouble }) => (online ? trouble : 'reconnecting'));
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => useLive.setState({ notice: null }), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <>
      <div className="notices lasting" role="alert">
        {problem && <p className="notice">{w.refusals[problem]}</p>}
      </div>
      <Notice />
    </>
  );
}
