import type { Seat } from '@flipnight/rules/game';
import type { ReactNode } from 'react';
import { useEffect, useEffectEvent } from 'react';
import { remember, useMemory } from '../../device/memory.ts';
import type { GameView } from '../../games/game.ts';
import { useLive, useRoom } from '../../session/client.ts';
import { useFromClock } from '../../session/time.tsx';
import { useArrivals, useTold } from '../../session/told.ts';
import { audioContext, unlockAudio } from '../../ui/audio.ts';
import { Switch } from '../../ui/Field.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import type { Tune } from '../../ui/music.ts';
import { startMusic } from '../../ui/music.ts';
import type { Cue } from '../../ui/sound.ts';
import { sound } from '../../ui/sound.ts';
import { useHasVoice } from '../../ui/speech.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { useIsBig } from './big.ts';

function useMusicSwitch(): [isOn: boolean, set: (on: boolean) => void] {
  const name = useIsBig() ? 'screenMusic' : 'music';
  return [useMemory((memory) => memory[name]), (on) => remember({ [name]: on })];
}

export function Music({ tune, tension }: { readonly tune: Tune; readonly tension: number | null }): null {
  const [isOn] = useMusicSwitch();
  const plays = isOn && tension !== null;
  const now = useEffectEvent(() => tension ?? 0);
  useEffect(() => (plays ? startMusic(tune, () => now()) : undefined), [plays, tune]);
  return null;
}

/** Plays each event's sound as it is told. A screen that is catching up plays only the last. */
export function GameSounds({ view, seats }: { readonly view: GameView; readonly seats: readonly Seat[] }): ReactNode {
  const cueOf = (event: unknown, state: unknown): Cue | null | undefined =>
    [...seats, null].map((seat) => view.cue(event, seat, state)).find(Boolean);
  const playLast = (cues: readonly (Cue | null | undefined)[]): void => {
    const cue = cues.findLast(Boolean);
    if (cue) sound(cue);
  };
  useArrivals(
    useLive(({ feed }) => feed),
    (arrived) =>
      playLast(arrived.map(({ event }) => (event.type === 'played' ? view.suspense?.(event.event)?.cue : null))),
  );
  useArrivals(useTold(view.suspense), (arrived) =>
    playLast(
      arrived.map(({ event, state }) =>
        event.type === 'finished' ? 'win' : event.type === 'played' ? cueOf(event.event, state) : null,
      ),
    ),
  );
  const [isOn] = useMusicSwitch();
  const tension = useRoom(({ match }) =>
    isOn && match && !match.paused && !match.result ? (view.music?.tension(match.state) ?? null) : null,
  );
  return view.music && <Music tune={view.music.tune} tension={tension} />;
}

export function MusicSwitch(): ReactNode {
  const [isOn, set] = useMusicSwitch();
  return <Switch label={usePartyWords().show.music} value={isOn} onChange={set} />;
}

export function MuteButton(): ReactNode {
  const muted = useMemory((memory) => memory.muted);
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={usePartyWords().room.mute}
      pressed={muted}
      onClick={() => remember({ muted: !muted })}
    />
  );
}

/** The big screen's own switches. A browser that has had no key or tap stays silent, and this says so. */
export function ScreenSounds(): ReactNode {
  const w = usePartyWords();
  const [hasMusic, setMusic] = useMusicSwitch();
  const speech = useMemory((memory) => memory.speech);
  const hasVoice = useHasVoice(w.tag);
  const isSilent = useFromClock(() => audioContext()?.state !== 'running');
  useEffect(() => {
    if (navigator.userActivation?.hasBeenActive !== false) unlockAudio();
  }, []);
  return (
    <>
      {isSilent && <span className="soft">{w.show.pressForSound}</span>}
      <IconButton icon="music" label={w.show.music} pressed={hasMusic} onClick={() => setMusic(!hasMusic)} />
      {hasVoice && (
        <IconButton icon="voice" label={w.show.speech} pressed={speech} onClick={() => remember({ speech: !speech })} />
      )}
    </>
  );
}
