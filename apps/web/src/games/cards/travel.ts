import type { Stakes } from '@flipnight/rules/cards/stakes';
import type { State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import type { RefObject } from 'react';
import { useLayoutEffect, useRef } from 'react';
import { useDeck } from './deck.ts';
import { fly } from './flights.ts';
import type { Felt } from './layout.ts';
import type { Laid } from './lying.ts';
import { lay } from './lying.ts';
import type { Scene, Viewpoint } from './scene.ts';
import { sceneOf } from './scene.ts';
import { featuredSeats } from './seats.ts';

interface Drawn {
  readonly laid: Laid;
  readonly scene: Scene;
  readonly size: Felt;
  readonly hadNote: boolean;
  readonly featured: readonly Seat[];
}

/** The scene for a state. Once that has been drawn, its cards are flown from where they were in the last one. */
export function useTravel(
  cloth: RefObject<HTMLElement | null>,
  state: State,
  stakes: Stakes,
  size: Felt,
  /** `peeked` is a small seat that has been tapped, to see its cards. */
  from: Omit<Viewpoint, 'hadNote' | 'featured'> & { readonly peeked: Seat | null },
): Drawn {
  const deck = useDeck();
  const last = useRef<Drawn | null>(null);
  const laid = lay(deck, last.current?.laid ?? null, state);
  // On a turn, the card may rise before the state says so.
  const mayRise = state.coming ? !last.current?.laid.state.coming : state.phase.is === 'turn';
  const hadNote = mayRise || !last.current ? from.hasNote : last.current.hadNote;
  const toBeat = stakes.chaser === null ? -1 : stakes.bySeat.findIndex((stake) => stake?.is === 'toBeat');
  const wanted = [stakes.chaser, from.peeked, toBeat < 0 ? null : toBeat];
  const featured = featuredSeats(deck, state, from.me, wanted, last.current?.featured ?? []);
  const sceneFor = (cards: Laid): Scene => sceneOf(deck, cards, size, { ...from, hadNote, featured });
  const now = { laid, scene: sceneFor(laid), size, hadNote, featured };

  useLayoutEffect(() => {
    const was = last.current;
    last.current = now;
    const { mode, cards, layout } = now.scene;
    const isAlike =
      was?.size === size && was.scene.mode === mode && !(layout.isCrowded && `${was.featured}` !== `${featured}`);
    if (!was || !cloth.current || (was.laid === laid && !isAlike)) return;
    fly(cloth.current, {
      // Where seats have changed places, their cards went with them: only what has happened since is flown.
      before: (isAlike ? was.scene : sceneFor(was.laid)).cards,
      after: cards,
      drawn: laid.drawn === was.laid.drawn ? undefined : laid.drawn?.id,
      middle: mode === 'table' ? layout.middle : null,
      state,
    });
  });
  return now;
}
