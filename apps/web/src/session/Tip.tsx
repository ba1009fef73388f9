import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { noteSeen, useMemory } from '../device/memory.ts';
import { usePartyWords } from '../words/party/words.ts';
import css from './Tip.module.css';

export interface Advice {
  readonly id: string;
  readonly text: string;
  /** It is about a choice that is waiting, and so goes ahead of any other. */
  readonly isUrgent?: boolean;
}

/** It stays at least this long, and is then taken as read. */
const READING_MS = 6000;

/** Advice that this browser has not met before, one piece at a time. Each waits its turn, and goes by itself. */
export function useTip(offered: Advice | null, isHeldBack = false): string | null {
  const isOn = useMemory(({ tips }) => tips);
  const isNew = useMemory(({ seen }) => offered !== null && !seen.includes(offered.id));
  const [waiting, setWaiting] = useState<readonly Advice[]>([]);
  const [read, setRead] = useState<string | null>(null);
  if (isOn && isNew && offered && !waiting.some(({ id }) => id === offered.id))
    setWaiting(offered.isUrgent ? [offered, ...waiting] : [...waiting, offered]);
  else if (offered?.isUrgent && waiting.findIndex(({ id }) => id === offered.id) > 0)
    setWaiting([offered, ...waiting.filter(({ id }) => id !== offered.id)]);
  else if (waiting.some(({ id }) => id === read && id !== offered?.id))
    setWaiting(waiting.filter(({ id }) => id !== read));
  const shown = isOn && !isHeldBack ? waiting[0] : undefined;
  const id = shown?.id;
  useEffect(() => {
    if (!id) return;
    noteSeen(id);
    const timer = setTimeout(setRead, READING_MS, id);
    return () => clearTimeout(timer);
  }, [id]);
  return shown?.text ?? null;
}

export function Tip({ text }: { readonly text: string | null }): ReactNode {
  const w = usePartyWords();
  return (
    text && (
      <p key={text} className={css.tip} role="note" aria-label={w.start.tip}>
        {text}
      </p>
    )
  );
}
