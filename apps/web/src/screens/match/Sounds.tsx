import type { Match } from '@flipnight/protocol/match/state';
import type { Seat } from '@flipnight/rules/game';
import type { ReactNode } from 'react';
import { useEffect, useEffectEvent } from 'react';
import type { GameView } from '../../games/game.ts';
import { useArrivals } from '../../session/arrivals.ts';
import { useLive } from '../../session/client.ts';
import type { Tune } from '../../ui/music.ts';
import { startMusic } from '../../ui/music.ts';
import type { Sound } from '../../ui/sound.ts';
import { SOUNDS, sound } from '../../ui/sound.ts';
import { useMusicSwitch } from '../parts/SoundSwitches.tsx';

export function Music({ tune, tension }: { readonly tune: Tune; readonly tension: number | null }): null {
  const [isOn] = useMusicSwitch();
  const plays = isOn && tension !== null;
  const now = useEffectEvent(() => tension ?? 0);
  useEffect(() => (plays ? startMusic(tune, () => now()) : undefined), [plays, tune]);
  return null;
}

/** Plays each event's sound as it is told. A screen that is catching up plays only the last. */
export function GameSounds({
  match,
  view,
  seats,
}: {
  readonly match: Match;
  readonly view: GameView;
  readonly seats: readonly Seat[];
}): ReactNode {
  const cueOf = (event: unknown, state: unknown): Sound | null | undefined =>
    [...seats, null].map((seat) => view.cue(event, seat, state)).find(Boolean);
  const playLast = (cues: readonly (Sound | null | undefined)[]): void => {
    const cue = cues.findLast(Boolean);
    if (cue) sound(cue);
  };
  const keptBack = useLive((live) => live.keptBack?.event);
  useEffect(() => {
    const cue = keptBack?.type === 'played' && view.suspense?.(keptBack.event)?.cue;
    if (cue) sound(cue);
  }, [keptBack, view]);
  useArrivals(
    useLive(({ feed }) => feed),
    (arrived) =>
      playLast(
        arrived.map(({ event, state }) =>
          event.type === 'finished' ? SOUNDS.win : event.type === 'played' ? cueOf(event.event, state) : null,
        ),
      ),
  );
  const [isOn] = useMusicSwitch();
  // The room itself may hold the next game already, whose state this view cannot read.
  const tension = isOn && !match.paused && !match.result ? (view.music?.tension(match.state) ?? null) : null;
  return view.music && <Music tune={view.music.tune} tension={tension} />;
}
