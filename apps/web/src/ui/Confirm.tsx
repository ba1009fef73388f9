import { type ReactNode, useState } from 'react';
import { usePartyWords } from '../words/party/words.ts';
import type { IconName } from './Icon.tsx';
import { Icon } from './Icon.tsx';
import { reveal } from './motion.ts';

interface ConfirmProps {
  readonly label: string;
  readonly warning: string;
  readonly onConfirm: () => void;
  readonly icon?: IconName;
}

/** A button for something that a slip of the thumb must not do. It says what will happen, and asks once more. */
export function Confirm({ label, warning, onConfirm, icon }: ConfirmProps): ReactNode {
  const w = usePartyWords();
  const [isAsking, setAsking] = useState(false);
  function confirm(): void {
    setAsking(false);
    onConfirm();
  }
  return (
    <>
      <button type="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {icon && <Icon name={icon} />}
        {label}
      </button>
      {isAsking && (
        <div ref={reveal} className="row" role="alert">
          <p className="soft grow">{warning}</p>
          <button type="button" style={{ background: 'var(--red)', flex: 'none' }} onClick={confirm}>
            {w.room.confirm}
          </button>
        </div>
      )}
    </>
  );
}
