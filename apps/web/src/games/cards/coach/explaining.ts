// The adviser's figures and reasons, as words.

import type { AimReason, Reason, TurnReason } from '@flipnight/rules/cards/adviser/reason';
import type { PlayerReview } from '@flipnight/rules/cards/adviser/review';
import type { Seat } from '@flipnight/rules/game';
import { percent } from '../../../words/formats.ts';
import type { CoachWords } from './words/words.ts';

type Names = (seat: Seat) => string;

/** What values are measured in: a chance of winning or, for somebody alone, rounds. */
export interface Unit {
  /** The least that is shown, as a share of one. */
  readonly step: number;
  value(value: number): string;
  /** With one more place, to tell apart two that would read the same. */
  exact(value: number): string;
  /** With its sign. A change too small for the step gets one more place. */
  change(by: number): string;
}

export function unitOf(isAlone: boolean, { tag }: { readonly tag: string }): Unit {
  const signed = (by: number, options: Intl.NumberFormatOptions): string =>
    by.toLocaleString(tag, { ...options, signDisplay: 'exceptZero' }).replace('-', '−');
  return isAlone
    ? {
        step: 0.01,
        value: (rounds) => rounds.toLocaleString(tag, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
        exact: (rounds) => rounds.toLocaleString(tag, { minimumFractionDigits: 3 }),
        change: (by) => signed(by, { maximumFractionDigits: 2 }),
      }
    : {
        step: 0.01,
        value: (chance) => percent(chance, tag),
        exact: (chance) => chance.toLocaleString(tag, { style: 'percent', minimumFractionDigits: 1 }),
        change: (by) => signed(by, { style: 'percent', maximumFractionDigits: Math.abs(by) < 0.0095 ? 1 : 0 }),
      };
}

type Account = Pick<PlayerReview, 'start' | 'choice' | 'others' | 'luck' | 'end'>;

/** Rounded so that it still adds up. Luck takes what is left. */
export function roundedAccount(account: Account, { step }: Unit): Account {
  const steps = (part: keyof Account): number => Math.round(account[part] / step);
  const [start, choice, others, end] = [steps('start'), steps('choice'), steps('others'), steps('end')];
  const luck = end - start - choice - others;
  return { start: start * step, choice: choice * step, others: others * step, luck: luck * step, end: end * step };
}

function whyTurn(reason: TurnReason, name: Names, { coach: { why }, tag }: CoachWords): string {
  const risk = percent(reason.risk, tag);
  switch (reason.is) {
    case 'stayWins':
    case 'overTheLine':
    case 'safe':
      return why[reason.is];
    case 'short':
    case 'ahead':
    case 'behind':
      return why[reason.is](risk, name(reason.rival), reason.by);
    case 'hardToCatch':
    case 'easyToCatch':
    case 'rivalNearTheLine':
      return why[reason.is](risk, name(reason.rival), reason.needs);
    case 'thinCushion':
      return why.thinCushion(risk, reason.over);
    case 'nearTheLine':
      return why.nearTheLine(risk, reason.needs);
    case 'fewRepeats':
    case 'manyRepeats':
      return why[reason.is](risk, percent(reason.usualRisk, tag));
    case 'oneFromSeven':
    case 'worthTheRisk':
    case 'notWorthTheRisk':
      return why[reason.is](risk, reason.points);
  }
}

function whyAim(reason: AimReason, name: Names, { coach: { aim }, tag }: CoachWords): string {
  const who = name(reason.seat);
  switch (reason.is) {
    case 'busts':
      return aim.busts(who, reason.points);
    case 'makesSeven':
      return aim.makesSeven(who);
    case 'draws':
      return aim[reason.isOwnSide ? 'takes' : 'draws'](who, percent(reason.risk, tag), reason.points);
    case 'stops':
      return aim[reason.isOwnSide ? 'banks' : 'stops'](who, reason.points, reason.total);
    case 'changes':
      return reason.by === 0
        ? aim[reason.isOwnSide ? 'helps' : 'hinders'](who)
        : aim[reason.by > 0 ? 'gains' : 'loses'](who, Math.abs(reason.by));
  }
}

/** Why the best choice is best. It names nobody as "you", since anybody's game can be reviewed. */
export function sentenceFor(reason: Reason, name: Names, w: CoachWords): string {
  if (!('seat' in reason)) return whyTurn(reason, name, w);
  const { also, isThreat, seat } = reason;
  const threat = isThreat && w.coach.aim.threat(name(seat));
  return [whyAim(reason, name, w), also ? whyAim(also, name, w) : threat].filter(Boolean).join(' ');
}
