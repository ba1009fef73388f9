import { type ReplayLink, replayLink } from '@flipnight/client/replay-link';
import { roomClient } from '@flipnight/client/room-client';
import { titleOf } from '@flipnight/protocol/game-list';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { BASE } from '../../device/address.ts';
import { ClientContext, useLive } from '../../session/client.ts';
import { fetchReplay } from '../../session/replays.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { Waiting } from '../../ui/Waiting.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { Game } from '../match/Game.tsx';
import { useWakeLock } from '../parts/attention.ts';
import { DeadEnd } from '../parts/DeadEnd.tsx';
import frameCss from '../parts/frame.module.css';
import { MuteButton } from '../parts/SoundSwitches.tsx';

import css from './ReplayPage.module.css';

/** Nobody wants to watch somebody think. */
const LONGEST_WAIT_MS = 2500;
const SPEEDS = [1, 2, 4];

function Player({ link }: { readonly link: ReplayLink }): ReactNode {
  const w = usePartyWords();
  const game = useLive(({ room }) => room?.match?.game);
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
    <div className={frameCss.room}>
      <header className={frameCss.topBar}>
        <h1 className="grow clip">{game && w.replay.title(titleOf(game, w.tag))}</h1>
        <MuteButton />
        <a className="button quiet" href={`${BASE}/`}>
          {w.room.home}
        </a>
      </header>
      <Suspense fallback={<Waiting />}>
        <Game />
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
    </div>
  );
}

async function openReplay(id: string): Promise<ReactNode> {
  const replay = await fetchReplay(id);
  if (typeof replay === 'string') return <DeadEnd code={replay} />;
  const link = replayLink(replay, id);
  const client = roomClient(link);
  await client.visit();
  return (
    <ClientContext value={client}>
      <Player link={link} />
    </ClientContext>
  );
}

export default function ReplayPage({ id }: { readonly id: string }): ReactNode {
  const [page, setPage] = useState<ReactNode>(<Waiting />);
  useEffect(() => void openReplay(id).then(setPage), [id]);
  return page;
}
