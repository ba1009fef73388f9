import { titleOf } from '@flipnight/protocol/game-list';
import type { ResultRow } from '@flipnight/protocol/history/rows';
import { localDay } from '@flipnight/protocol/run/days';
import { range } from '@flipnight/rules/lists';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { LANGUAGES } from '../../words/languages.ts';

const MONTHS = Object.keys(LANGUAGES).flatMap((tag) =>
  range(12).flatMap((month) =>
    (['long', 'short'] as const).map((length) =>
      new Date(2000, month).toLocaleString(tag, { month: length }).replace('.', ''),
    ),
  ),
);
/** The only words that a number, a date or a time can have in it. */
const IN_FIGURES = new RegExp(`^(${[...MONTHS, 'sept', '[ap]m?', 'e'].join('|')})$`, 'iu');
const FORMULA_OR_TRUTH = /^[=+\-@＝＋－＠#']|^(true|false|vrai|faux|wahr|falsch|verdader?o|verdadeiro|falso)$/iu;

const isFigure = (name: string): boolean =>
  /\d/.test(name) && (name.match(/\p{L}+/gu) ?? []).every((word) => IN_FIGURES.test(word));

/**
 * A spreadsheet would take some names for a formula, a number, a date or a truth value, unless they begin with an apostrophe.
 * Where its lists are set to semicolons, it splits a name at each, quoted or not, so what follows one gets the same.
 */
const asText = (name: string): string =>
  (FORMULA_OR_TRUTH.test(name) || isFigure(name) ? `'${name}` : name).replace(/;(?=[\s"]*[=+\-@＝＋－＠])/g, ";'");

/** For scripts, so its headings never change, and any new one goes last. The mark at its start tells Excel that it is UTF-8. */
export const resultsCsv = (rows: readonly ResultRow[]): string =>
  stringify(
    [
      ['time', 'season', 'night', 'number', 'game', 'player', 'place', 'score', 'points', 'date', 'counts_for', 'team'],
      ...rows.map(({ at, season, night, number, game, player, place, score, points, countsFor, team }) => [
        new Date(at).toISOString(),
        season,
        night,
        number,
        titleOf(game),
        asText(player),
        place,
        score,
        points,
        localDay(new Date(at)),
        countsFor,
        team === undefined ? null : team + 1,
      ]),
    ],
    { bom: true, quoted_string: true, record_delimiter: 'windows' },
  );
