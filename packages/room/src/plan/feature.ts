import type { planCommands } from '@flipnight/protocol/plan/commands';
import type { PlanEvent, PlanState } from '@flipnight/protocol/plan/state';
import { allOf } from '../core/decision.ts';
import { CONNECTED } from '../core/exit.ts';
import type { Feature } from '../core/feature.ts';
import type { Routes } from '../core/route.ts';
import { followPlan, makePlan, noteChoice, refitDue, replan, setPlan, setTerms } from './planning.ts';

const routes: Routes<typeof planCommands> = {
  plan: { who: 'host', decide: (room, { minutes }) => makePlan(room, minutes) },
  replan: { who: 'host', decide: (room, { index, game }) => replan(room, index, game) },
};

export const plan: Feature<PlanState, PlanEvent> = {
  routes,
  around: { configure: (room, { game, settings }, next) => allOf(noteChoice(room, game, settings), next(room)) },
  after: [followPlan, setTerms],
  due: refitDue,
  afterJump: ({ plan }, jump) =>
    plan?.endsAt ? [setPlan({ ...plan, endsAt: plan.endsAt + jump, fittedAt: (plan.fittedAt ?? 0) + jump })] : [],
  shares: { state: { plan: CONNECTED }, events: { planSet: CONNECTED } },
};
