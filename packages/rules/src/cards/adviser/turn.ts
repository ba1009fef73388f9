// What hitting and staying are worth.
import type { Seat } from '../../game.ts';
import { item, sum } from '../../lists.ts';
import { nextPile } from '../odds.ts';
import { DENT, dangersAt, dented, despite, underFire } from './harm.ts';
import type { Ladder } from './ladder.ts';
import { ladderOf } from './ladder.ts';
import type { Solved } from './solve.ts';
import { afterCard, solve } from './solve.ts';
import type { Worth } from './spread.ts';
import type { Survey } from './survey.ts';
import { goalAt, rivalsAt, stopped, worthAmong } from './survey.ts';

export function weighTurn(table: Survey, seat: Seat): { readonly hit: number; readonly stay: number } {
  const { coach, state, sideOf, threats } = table;
  const own = item(table.players, seat);
  // Its own cards to aim are counted where it draws them.
  const players = table.players.with(seat, { ...own, stance: stopped(own.stance) });
  const dangerTo = dangersAt(table, players);
  function worthWith(extra: readonly number[]): Worth {
    const outlooks = players.map((player, other) =>
      other === seat ? player : underFire(player, dangerTo(other, player.cards, extra[other])),
    );
    return worthAmong(table, seat, own.points, outlooks, rivalsAt(table, outlooks));
  }
  const unharmed = worthWith([]);
  const danger = dangerTo(seat, Math.max(0.5, own.cards - 0.5));
  const worth = despite(unharmed, danger);
  const stay = (coach.reachesStayers ? worth : unharmed)(own.points);
  const pile = nextPile(coach.variant.deck, state);
  const { isLast, stance } = own;
  if (!pile) return { hit: stay, stay };
  const ladder = ladderOf(coach, stance.hand, table.pile, state.settings, goalAt(table), 2);

  function afterAttack(of: Ladder): Solved | undefined {
    if (isLast) return of.draws.backfires.dents > 0 ? solve(of, (points) => worth(dented(points)), true) : undefined;
    const pulls = players.map(({ isExposed }, other) =>
      isExposed && sideOf[other] !== sideOf[seat] ? item(threats, item(sideOf, other)) : 0,
    );
    const all = sum(pulls);
    if (all === 0) return undefined;
    const struck = despite(worthWith(pulls.map((pull) => pull / all)), danger);
    const { gains } = coach.attack;
    return solve(
      of,
      gains > 0 ? (points) => (1 - gains) * struck(points) + gains * struck(points && points + DENT) : struck,
      false,
    );
  }

  const solved = solve(ladder, worth, isLast, afterAttack(ladder));
  const next = pile === table.pile ? ladder : ladderOf(coach, stance.hand, pile, state.settings, 0, 1);
  return { hit: afterCard(next, solved, solved, 0, ladder.isShielded), stay };
}
