import type { GameId } from '@flipnight/protocol/game-list';
import { flipHop } from '../games/flip-hop/box.tsx';
import { flip7 } from '../games/flip7/box.tsx';
import { scorepad } from '../games/flip7/scorepad/box.tsx';
import type { GameBox } from '../games/game.ts';

export const BOXES: Record<GameId, GameBox> = { flip7, 'flip-hop': flipHop, scorepad };
