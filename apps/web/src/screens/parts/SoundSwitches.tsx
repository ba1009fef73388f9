import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { remember, useMemory } from '../../device/memory.ts';
import { useFromClock } from '../../session/time.tsx';
import { audioContext, unlockAudio } from '../../ui/audio.ts';
import { Switch } from '../../ui/Field.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { unlockSpeech, useHasVoice } from '../../ui/speech.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { useIsBig } from './big.ts';

export function useMusicSwitch(): [isOn: boolean, set: (on: boolean) => void] {
  const name = useIsBig() ? 'screenMusic' : 'music';
  return [useMemory((memory) => memory[name]), (on) => remember({ [name]: on })];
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
  useEffect(() => {
    if (speech) addEventListener('click', unlockSpeech, true);
    return () => removeEventListener('click', unlockSpeech, true);
  }, [speech]);
  const isSilent = useFromClock(() => audioContext()?.state !== 'running');
  useEffect(() => {
    if (navigator.userActivation?.hasBeenActive !== false) unlockAudio();
  }, []);
  return (
    <>
      {isSilent && <span className="soft">{w.show.pressForSound}</span>}
      <IconButton icon="music" label={w.show.music} pressed={hasMusic} onClick={() => setMusic(!hasMusic)} />
      {hasVoice && (
        <IconButton
          icon="voice"
          label={w.show.speech}
          pressed={speech}
          onClick={() => {
            unlockSpeech();
            remember({ speech: !speech });
          }}
        />
      )}
    </>
  );
}
