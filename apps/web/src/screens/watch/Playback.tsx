import type { ReplayLink } from '@flipnight/client/replay-link';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { IconButton } from '../../ui/Icon.tsx';
import { Waiting } from '../../ui/Waiting.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { Game } from '../match/Game.tsx';
import { useWakeLock } from '../parts/attention.ts';

import css from './Playback.module.css';

/** Nobody wants to watch somebody think. */
const LONGEST_WAIT_MS = 2500;
const SPEEDS = [1, 2, 4];

/** A finished game, with the controls to step through it. */
export function Playback({ link, ending }: { readonly link: ReplayLink; readonly ending?: ReactNode }): ReactNode {
  const w = usePartyWords();
  const [index, setIndex] = useState(0);
  const [wantsPlay, setWantsPlay] = useState(true);
  const [speed, setSpeed] = useState(1);
  const last = link.times.length - 1;
  const isPlaying = wantsPlay && index < last;

  useWakeLock();
  // Above the usual speed there is no time for suspense, and a stopped clock shows how each frame ends.
  useEffect(() => link.seek(index, isPlaying && speed === 1), [link, index, isPlaying, speed]);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(
      () => setIndex(index + 1),
      Math.min(item(link.times, index + 1) - item(link.times, index), LONGEST_WAIT_MS) / speed,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, index, link, speed]);

  function goTo(to: number): void {
    setWantsPlay(false);
    setIndex(Math.max(0, Math.min(last, to)));
  }
  function toggle(): void {
    if (index === last) setIndex(0);
    setWantsPlay(!isPlaying);
  }
  return (
    <>
      <Suspense fallback={<Waiting />}>
        <Game ending={ending} />
      </Suspense>
      <footer className={`row ${css.replayBar}`}>
        <IconButton icon="back" label={w.replay.back} onClick={() => goTo(index - 1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? w.replay.pause : w.replay.play}
          onClick={toggle}
        />
        <IconButton icon="next" label={w.replay.forward} onClick={() => goTo(index + 1)} />
        <input
          type="range"
          className="grow"
          aria-label={w.replay.position}
          min={0}
          max={last}
          value={index}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <button
          type="button"
          className="quiet"
          aria-label={w.replay.speed(speed)}
          onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
        >
          {speed}×
        </button>
      </footer>
    </>
  );
}
