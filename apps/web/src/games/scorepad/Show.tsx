import type { Match } from '@flipnight/protocol/match/state';
import { item } from '@flipnight/rules/lists';
import type { State } from '@flipnight/rules/scorepad/state';
import type { ReactNode } from 'react';
import { vars } from '../../ui/motion.ts';
import { Standings } from '../../ui/Standings.tsx';
import { RaceChart } from '../cards/ScoreSheet.tsx';
import { signed } from '../cards/SeatCard.tsx';
import { needsOf, roundLine, sheetOf } from './Pad.tsx';
import css from './Show.module.css';
import { useWords } from './words/words.ts';

export function Show({ match: { state, players } }: { readonly match: Match<State> }): ReactNode {
  const w = useWords();
  const sheet = sheetOf(state);
  const columns = Math.ceil(players.length / 12);
  const rows = Math.ceil(players.length / columns);
  const entries = players.map((player, seat) => {
    const entry = state.sheet.at(-1)?.[seat];
    const after = item(sheet.totals, seat);
    const needs = needsOf(sheet.totals, seat, state.settings.target);
    const note = entry
      ? entry.bust
        ? w.table.status.bust
        : signed(entry.points)
      : needs > 0
        ? w.pad.needs(needs)
        : '';
    return { player, after, before: after - (sheet.rounds.at(-1)?.[seat] ?? 0), note };
  });
  return (
    <div className={css.show}>
      <h2>{roundLine(state, players, w)}</h2>
      <div className={css.both}>
        <div className={css.standings} style={vars({ rows: Math.max(7, rows, columns * 4) })}>
          <Standings key={sheet.rounds.length} label={w.show.standings} entries={entries} columns={columns} />
        </div>
        {columns === 1 && sheet.rounds.length > 0 && (
          <div className={css.chart}>
            <RaceChart state={sheet} players={players} />
          </div>
        )}
      </div>
    </div>
  );
}
