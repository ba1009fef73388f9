import type { RefusalCode } from '@flipnight/protocol/messages';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { BASE } from '../../device/address.ts';
import { refusalText, useWords } from '../../words/words.ts';
import { gamesIn, useGames } from '../games.ts';
import { GameArt } from './Art.tsx';
import { CodeForm } from './CodeForm.tsx';

type Reason = RefusalCode | 'noPage' | 'noReplay' | 'broken' | 'offline' | 'joinOffline';

const FINAL: readonly Reason[] = [
  'noRoom',
  'deleted',
  'expired',
  'linkRenewed',
  'removed',
  'noPage',
  'noReplay',
  'noChallenge',
  'challengeRenewed',
];

interface DeadEndProps {
  readonly code: Reason;
  readonly watch?: string;
  readonly children?: ReactNode;
}

/** Says why there is nothing here, and what to do next. */
export function DeadEnd({ code, watch, children }: DeadEndProps): ReactNode {
  const w = useWords();
  return (
    <main className="page centred">
      <div className="row middle">
        <GameArt game={item(gamesIn(useGames().boxes), 0)} />
      </div>
      <h1 style={{ fontSize: '1.4rem' }}>{refusalText(code, w)}</h1>
      {code === 'full' && watch && (
        <a className="button primary" href={BASE + watch}>
          {w.home.watchInstead}
        </a>
      )}
      {FINAL.includes(code) ? (
        <CodeForm />
      ) : (
        <button type="button" className="primary" onClick={() => location.reload()}>
          {code === 'left' ? w.home.comeBack : w.home.tryAgain}
        </button>
      )}
      {children}
      <a className="button" href={`${BASE}/`}>
        {code === 'joinOffline' ? w.home.alone : w.home.hostYourOwn}
      </a>
    </main>
  );
}
