import type { Feature } from '../feature.ts';
import type { MatchEvent, MatchState } from '../match/state.ts';
import type { NightEvent } from '../night/state.ts';
import type { PlanEvent, PlanState } from './state.ts';

export const plan: Feature<PlanState, PlanEvent, MatchState, MatchEvent | NightEvent> = {
  blank: { plan: null },
  changes: { planSet: (_, event) => ({ plan: event.plan }) },
  hears: {
    finished: ({ plan, match }) => (plan && match?.planned ? { plan: { ...plan, played: plan.played + 1 } } : {}),
    nightBegan: ({ plan }, { afterGap }) => (afterGap || plan?.played ? { plan: null } : {}),
  },
};
