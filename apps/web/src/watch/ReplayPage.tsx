import type { Replay } from '@flipnight/protocol/messages';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useEffect, useState } from 'react';
import { serverNow } from '../connection/clock.ts';
import { nextKey, OUTSIDE, useLive } from '../connection/store.ts';
import { DeadEnd } from '../home/DeadEnd.tsx';
import { useWakeLock } from '../room/attention.ts';
import { Game } from '../room/Game.tsx';
import { MuteButton } from '../room/TopBar.tsx';
import { IconButton } from '../ui/Icon.tsx';
import { Waiting } from '../ui/Waiting.tsx';
import { useWords } from '../words/words.ts';
import { type Frame, makeReel } from './reel.ts';
import '../room/room.css';
import './ReplayPage.css';

/** Nobody wants to watch somebody think. */
const LONGEST_WAIT_MS = 2500;
const SPEEDS = [1, 2, 4];

/** Puts a frame where the live views look for the room. */
function show({ room, commit, at }: Frame, isRunning: boolean): void {
  const clock = isRunning ? ({ is: 'running', behind: serverNow() - at } as const) : ({ is: 'stopped', at } as const);
  const feed = commit.events.map((event) => ({ key: nextKey(), seq: commit.seq, event, state: room.match?.state }));
  useLive.setState({ room: { ...room, match: room.match && { ...room.match, clock } }, feed });
}

function Player({ reel }: { readonly reel: readonly Frame[] }): ReactNode {
  const w = useWords();
  const [index, setIndex] = useState(0);
  const [wantsPlay, setWantsPlay] = useState(true);
  const [speed, setSpeed] = useState(1);
  const last = reel.length - 1;
  const isPlaying = wantsPlay && index < last;
  const frame = item(reel, index);

  useWakeLock();
  useEffect(() => show(frame, isPlaying), [frame, isPlaying]);
  useEffect(() => () => useLive.setState(OUTSIDE), []);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(
      () => setIndex(index + 1),
      Math.min(item(reel, index + 1).at - frame.at, LONGEST_WAIT_MS) / speed,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, index, reel, frame, speed]);

  function goTo(to: number): void {
    setWantsPlay(false);
    setIndex(Math.max(0, Math.min(last, to)));
  }
  function toggle(): void {
    if (index === last) setIndex(0);
    setWantsPlay(!isPlaying);
  }
  return (
    <div className="room">
      <header className="top-bar">
        <h1 className="grow clip">{w.replay.title(w.games[frame.room.match?.game ?? frame.room.game].title)}</h1>
        <MuteButton />
        <a className="button quiet" href="/">
          {w.room.home}
        </a>
      </header>
      <Game big={false} />
      <footer className="row replay-bar">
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
    </div>
  );
}

async function fetchReel(id: string): Promise<Frame[] | 'noReplay' | 'offline'> {
  try {
    const response = await fetch(`/api/replays/${encodeURIComponent(id)}`);
    if (response.ok) return makeReel(((await response.json()) as Replay).commits);
    return response.status === 404 ? 'noReplay' : 'offline';
  } catch {
    return 'offline';
  }
}

export default function ReplayPage({ id }: { readonly id: string }): ReactNode {
  const [reel, setReel] = useState<Awaited<ReturnType<typeof fetchReel>> | null>(null);
  useEffect(() => void fetchReel(id).then(setReel), [id]);
  if (!reel) return <Waiting />;
  return typeof reel === 'string' ? <DeadEnd code={reel} /> : <Player reel={reel} />;
}
