import type { Match } from '@flipnight/protocol/match/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { useMemory } from '../../device/memory.ts';
import type { GameView, Remark } from '../../games/game.ts';
import { useArrivals } from '../../session/arrivals.ts';
import { useLive } from '../../session/client.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import type { Line } from '../../ui/held-line.ts';
import { useHeldLine } from '../../ui/held-line.ts';
import { speak } from '../../ui/speech.ts';
import { usePartyWords } from '../../words/party/words.ts';
import css from './Commentary.module.css';

/** A line that has stood this long is no longer news, and gives way to how things stand. */
const STALE_MS = 9000;

/** Adds to a fact a remark that has not been made yet, while there are any. */
function withQuip({ fact, quips = [] }: Remark, used: Set<string>): string {
  const fresh = quips.filter((quip) => !used.has(quip));
  const quip = fresh[Math.floor(Math.random() * fresh.length)];
  if (!quip) return fact;
  used.add(quip);
  return `${fact} ${quip}`.trim();
}

/** The line along the foot of the big screen, spoken too if that is wanted. */
export function SpokenLine({ line, isSilent }: { readonly line: Line | null; readonly isSilent?: boolean }): ReactNode {
  const w = usePartyWords();
  const speaks = useMemory(({ speech }) => speech) && !isSilent;
  const text = line?.text;
  useEffect(() => {
    if (speaks && text) speak(text, w.tag);
  }, [speaks, text, w.tag]);
  return (
    <section className={css.commentary} aria-label={w.show.commentary}>
      <p key={line?.key} className="display" data-long={(text?.length ?? 0) > 70}>
        {text}
      </p>
    </section>
  );
}

export function Commentary({ view, match }: { readonly view: GameView; readonly match: Match }): ReactNode {
  const w = view.useWords();
  const [used] = useState(() => new Set<string>());
  const [latest, setLatest] = useState<Line | null>(null);
  const name = (seat: Seat): string => nameOf(item(match.players, seat), w);
  const speaks = useMemory(({ speech }) => speech);
  const feed = useLive((live) => live.feed);
  useArrivals(
    feed,
    (arrived) => {
      for (const { key, event, before, state } of arrived) {
        if (event.type === 'struck' || event.type === 'namesStruck')
          setLatest({ key, text: '', weight: Number.POSITIVE_INFINITY });
        if (event.type !== 'played') continue;
        const earlier = feed.flatMap((fed) => (fed.key < key && fed.event.type === 'played' ? [fed.event.event] : []));
        const comment = view.comment?.(event.event, { state, seat: null, name, w }, { before, earlier });
        const text = comment && withQuip(comment, used);
        if (text && !comment.isOnScreen) setLatest({ key, text, weight: comment.weight });
        else if (text && speaks && key === arrived.at(-1)?.key) speak(text, w.tag);
      }
    },
    0,
  );
  const line = useHeldLine(latest);
  const [stale, setStale] = useState<number>();
  const key = line?.key;
  useEffect(() => {
    const timer = setTimeout(setStale, STALE_MS, key);
    return () => clearTimeout(timer);
  }, [key]);
  const isFresh = Boolean(line?.text) && key !== stale;
  const recap = isFresh ? null : view.recap?.({ state: match.state, seat: null, name, w });
  return recap ? <SpokenLine line={{ key: 0, text: recap, weight: 0 }} isSilent /> : <SpokenLine line={line} />;
}
