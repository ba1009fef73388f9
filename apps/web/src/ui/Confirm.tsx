import { type ReactNode, useState } from 'react';
import { useWords } from '../words/words.ts';

interface ConfirmProps {
  readonly label: string;
  readonly warning: string;
  readonly onConfirm: () => void;
}

/** A button for something that cannot be undone. It says what will happen, and asks once more. */
export function Confirm({ label, warning, onConfirm }: ConfirmProps): ReactNode {
  const w = useWords();
  const [isAsking, setAsking] = useState(false);
  function confirm(): void {
    setAsking(false);
    onConfirm();
  }
  return (
    <>
      <button type="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {label}
      </button>
      {isAsking && (
        <div className="row" role="alert">
          <p className="soft grow">{warning}</p>
          <button type="button" style={{ background: 'var(--red)', flex: 'none' }} onClick={confirm}>
            {w.room.confirm}
          </button>
        </div>
      )}
    </>
  );
}
