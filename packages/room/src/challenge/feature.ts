import type { ChallengeEvent, ChallengeState } from '@flipnight/protocol/challenge/state';
import { NOBODY } from '../core/exit.ts';
import type { Feature } from '../core/feature.ts';

/** Nobody connects to a challenge's own room. What each person may know of it depends on their run: see `view.ts`. */
export const challenge: Feature<ChallengeState, ChallengeEvent> = {
  routes: {},
  checkpointed: ['challenge'],
  shares: {
    state: { challenge: NOBODY },
    events: {
      challengeMade: NOBODY,
      challengerNamed: NOBODY,
      challengerLeft: NOBODY,
      entryBegan: NOBODY,
      entryFinished: NOBODY,
      entryRemoved: NOBODY,
      challengeRenewed: NOBODY,
      rematchMade: NOBODY,
    },
  },
};
