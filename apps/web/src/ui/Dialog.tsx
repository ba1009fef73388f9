import type { ComponentType } from 'react';
import { createContext, type ReactNode, Suspense, use, useEffect, useId, useRef } from 'react';
import { closeOnBack } from '../device/address.ts';
import { useWords } from '../words/words.ts';
import css from './Dialog.module.css';
import { IconButton } from './Icon.tsx';
import { Notice } from './Notices.tsx';
import { Scroller } from './Scroller.tsx';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** It takes the whole screen, and what is in it lays itself out. */
  readonly isWhole?: boolean;
  /** Where the screen allows, it has room for two columns. */
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

/** What must show through any sheet, given the way to close it. */
export const UrgentContext = createContext<ComponentType<{ readonly close: () => void }> | null>(null);

/** A sheet over the page. The browser's own dialog holds the focus. */
export function Dialog({ title, onClose, isWhole, isWide, children }: DialogProps): ReactNode {
  const w = useWords();
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  const Urgent = use(UrgentContext);
  const beganOutside = useRef(false);
  useEffect(() => closeOnBack(() => ref.current?.close()), []);
  useEffect(() => {
    const opener = document.activeElement;
    if (!ref.current?.open) ref.current?.showModal();
    // The browser gives the focus back only when it closes the dialog itself, and not when the page takes it away.
    return () =>
      void setTimeout(
        () =>
          opener instanceof HTMLElement &&
          !document.querySelector('dialog[open]') &&
          opener.focus({ preventScroll: true }),
      );
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same, by the browser's own doing
    <dialog
      ref={ref}
      className={css.sheet}
      aria-labelledby={id}
      data-whole={isWhole}
      data-wide={isWide}
      onClose={({ target }) => target === ref.current && onClose()}
      onPointerDown={({ target }) => {
        beganOutside.current = target === ref.current;
      }}
      // On the click, and no sooner, or the rest of the tap would land on whatever lies beneath.
      onClick={({ target }) => beganOutside.current && target === ref.current && ref.current?.close()}
    >
      <div className={`row ${css.sheetHead}`}>
        <h2 id={id} className="grow">
          {title}
        </h2>
        <IconButton icon="close" label={w.close} onClick={() => ref.current?.close()} />
      </div>
      <Scroller className={`stack ${css.sheetBody}`} label={w.contents(title)}>
        <Suspense>{children}</Suspense>
      </Scroller>
      <Suspense>{Urgent && <Urgent close={() => ref.current?.close()} />}</Suspense>
      <Notice />
    </dialog>
  );
}
