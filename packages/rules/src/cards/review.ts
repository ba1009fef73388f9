import type { Decision, Review } from './state.ts';

export const EMPTY_REVIEW: Review = { luck: 0, boldest: null };

export const withDecision = (review: Review, decision: Decision): Review =>
  decision.choice === 'hit' && decision.risk > (review.boldest?.risk ?? 0) ? { ...review, boldest: decision } : review;
