import type { GameId } from '@flipnight/protocol/game-list';
import { createContext, use, useLayoutEffect } from 'react';
import type { About, GameBox, GameView } from '../games/game.ts';
import { inLanguage } from '../words/words.ts';

type Abouts = ReadonlyMap<GameId, { useAbout(): About }>;

/** Loads each part of each game once, with its words. */
export interface GameLoader {
  readonly boxes: Record<GameId, GameBox>;
  /** All together, so that choosing another game never leaves the lobby waiting. */
  abouts(): Promise<Abouts>;
  view(game: GameId): Promise<GameView>;
}

/** The protocol's own list brings every game's rules with it, which an invite link does without. */
export const gamesIn = (boxes: Record<GameId, GameBox>): GameId[] => Object.keys(boxes) as GameId[];

export function gameLoader(boxes: Record<GameId, GameBox>): GameLoader {
  const views = new Map<GameId, Promise<GameView>>();
  let abouts: Promise<Abouts> | undefined;

  return {
    boxes,
    abouts() {
      abouts ??= inLanguage(
        Promise.all(gamesIn(boxes).map(async (game) => [game, await boxes[game].about()] as const)),
      ).then((all) => new Map(all));
      return abouts;
    },
    view(game) {
      const loading = views.get(game) ?? inLanguage(boxes[game].view()).then(({ view }) => view);
      views.set(game, loading);
      return loading;
    },
  };
}

/** The app hands the screens its games through this, so that no screen names one. */
export const GamesContext = createContext<GameLoader | null>(null);

export function useGames(): GameLoader {
  const games = use(GamesContext);
  if (!games) throw new Error('A screen belongs inside the app');
  return games;
}

export const useGameView = (game: GameId): GameView => use(useGames().view(game));

export function useAbouts(): Record<GameId, About> {
  // The games never change, so the order of hooks holds.
  const all = [...use(useGames().abouts())].map(([game, { useAbout: about }]) => [game, about()]);
  return Object.fromEntries(all);
}

export const useAbout = (game: GameId): About => useAbouts()[game];

/** Dresses the page as a game's stage, for as long as it is there. */
export function Scenery({ game }: { readonly game: GameId }): null {
  const { stage } = useGameView(game);
  useLayoutEffect(() => {
    if (!stage) return;
    document.documentElement.classList.add(stage);
    return () => document.documentElement.classList.remove(stage);
  }, [stage]);
  return null;
}
