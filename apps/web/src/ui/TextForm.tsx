import { LIMITS } from '@flipnight/protocol/limits';
import { isTooLong } from '@flipnight/protocol/text';
import type { ReactNode, SubmitEvent } from 'react';
import { useEffect, useId, useRef } from 'react';
import { clearDraft, useKeptDraft } from '../device/drafts.ts';
import { notify } from './notify.ts';

interface TextFormProps {
  readonly label: string;
  readonly button: string;
  readonly first?: string;
  /** Resolves to whether it was taken. */
  readonly onSubmit: (text: string) => Promise<boolean>;
  readonly takesFocus?: boolean;
  /** In characters, where it is not a name. */
  readonly most?: number;
}

/** One line to type, and a button that sends it. */
export function TextForm({ label, button, first = '', onSubmit, takesFocus, most }: TextFormProps): ReactNode {
  const id = useId();
  const key = `${location.pathname} ${label}`;
  const [typed, setText] = useKeptDraft<string>(key);
  const text = typed ?? first;
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) field.current?.focus();
  }, [takesFocus]);
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isTooLong(text, most ?? LIMITS.name)) return notify(most ? 'textTooLong' : 'nameTooLong');
    if (await onSubmit(text)) clearDraft(key, text);
  }
  return (
    <form onSubmit={submit}>
      <label htmlFor={id} className="soft">
        {label}
      </label>
      <div className="row">
        <input
          ref={field}
          id={id}
          className="grow"
          dir="auto"
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit" style={{ flex: 'none' }}>
          {button}
        </button>
      </div>
    </form>
  );
}
