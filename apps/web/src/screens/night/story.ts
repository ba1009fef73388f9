import type { GameId } from '@flipnight/protocol/game-list';
import { titleOf } from '@flipnight/protocol/game-list';
import { headToHead } from '@flipnight/protocol/history/league';
import type { Counted } from '@flipnight/protocol/night/results';
import { addTotals, byMerit, championsOf, NO_TOTALS, tableOf } from '@flipnight/protocol/night/results';
import { type NightRow, nightTable, tonightsGames } from '@flipnight/protocol/night/scoreboard';
import { identityOf } from '@flipnight/protocol/people/identity';
import type { Player } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { best, item, sum } from '@flipnight/rules/lists';
import type { About } from '../../games/game.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import type { Mood } from '../../ui/Character.tsx';
import type { PartyWords } from '../../words/party/words.ts';

// The night's story, told from its results.

export interface Beat {
  readonly title: string;
  readonly text: string;
  readonly cast: readonly { readonly player: Player; readonly mood: Mood }[];
}

export interface Story {
  readonly beats: readonly Beat[];
  /** One for each person who played, in the order of the scoreboard. */
  readonly lines: readonly { readonly player: Player; readonly text: string }[];
}

/** The game after which the champion was never caught. */
function turningPoint(room: Room, games: readonly Counted[], w: PartyWords): Beat[] {
  const champions = championsOf(nightTable(room));
  const [champion] = champions;
  if (!champion || games.length === 0) return [];
  const title = w.story.turningPoint;
  const cast = champions.slice(0, 4).map((player) => ({ player, mood: 'smug' as const }));
  const names =
    champions.length > 3
      ? w.night.players(champions.length)
      : new Intl.ListFormat(w.tag).format(champions.map((player) => nameOf(player, w)));
  if (champions.length > 1) return [{ title, cast, text: w.story.level(names) }];
  const leadsAfter = (played: number): boolean => {
    const later = tableOf(games.slice(played));
    const then = nightTable(room).map((person) => ({
      id: person.id,
      ...addTotals(person, later.find(({ player }) => player.id === person.id) ?? NO_TOTALS, -1),
    }));
    return championsOf(then.sort(byMerit)).every(({ id }) => id === champion.id);
  };
  const index = Math.min(games.length - 1, games.findLastIndex((_, place) => !leadsAfter(place + 1)) + 1);
  return [{ title, cast, text: w.story.tookLead(names, titleOf(item(games, index).game, w.tag), index + 1) }];
}

/** Of each kind of feat, the greatest. */
function feats(room: Room, games: readonly Counted[], abouts: Record<GameId, About>, w: PartyWords): Beat[] {
  const deeds = games.flatMap(({ deeds = [], game, lines }) =>
    deeds.map((deed) => ({ ...deed, game, player: lines.find(({ id }) => id === identityOf(room, deed.by)) })),
  );
  return [...new Set(deeds.map(({ kind }) => kind))]
    .flatMap((kind): Beat[] => {
      const { game, player, figure } = best(
        deeds.filter((deed) => deed.kind === kind),
        (deed) => deed.weight,
      );
      const say = abouts[game].feat;
      return say && player
        ? [
            {
              title: say.title,
              text: say.line(nameOf(player, w), figure),
              cast: [{ player, mood: say.isMishap ? 'bust' : 'joy' }],
            },
          ]
        : [];
    })
    .slice(0, 3);
}

/** The two who most often finished next to each other, and were most evenly matched. */
function rivalry(table: readonly NightRow[], games: readonly Counted[], w: PartyWords): Beat[] {
  const pairs = table.flatMap((one, index) =>
    table.slice(index + 1, index + 4).map((other) => ({ one, other, score: headToHead(games, one.id, other.id) })),
  );
  const met = pairs.filter(({ score }) => sum(score) > 0);
  if (met.length === 0) return [];
  const { one, other, score } = best(
    met,
    ({ one, other, score }) => Math.min(...score) * 100 - (one.points - other.points) + one.points / 2,
  );
  return [
    {
      title: w.story.rivalry,
      text: w.story.rivals(nameOf(one, w), nameOf(other, w), ...score),
      cast: [one, other].map((player) => ({ player, mood: 'keen' })),
    },
  ];
}

/** What can truly be said of somebody, the best first. */
function linesFor({ id }: Player, champion: Player | undefined, games: readonly Counted[], w: PartyWords): string[] {
  const theirs = games.flatMap(({ game, lines }) =>
    lines
      .filter((line) => line.id === id)
      .map((line) => ({ ...line, title: titleOf(game, w.tag), top: lines.find((other) => other.id === champion?.id) })),
  );

  const won = [...new Set(theirs.filter(({ place }) => place === 1).map(({ title }) => title))];
  if (won.length > 0) return [w.story.won(new Intl.ListFormat(w.tag).format(won))];
  const ranked = theirs.toSorted((a, b) => a.place - b.place);
  const placed = (line: (typeof theirs)[number]): string => w.story.placed(line.place, line.title);
  return [
    ...ranked.flatMap(({ place, top, title }) =>
      champion && top && place < top.place ? w.story.beat(nameOf(champion, w), title) : [],
    ),
    ...ranked.filter(({ place, score }) => place <= 5 && score > 0).map(placed),
    ...ranked.filter(({ score }) => score > 0).map(({ score, title }) => w.story.scored(score, title)),
    w.story.cameAlong,
  ];
}

export function storyOf(room: Room, abouts: Record<GameId, About>, w: PartyWords): Story {
  const games = tonightsGames(room).filter(({ countsFor }) => countsFor !== 'nothing');
  const table = nightTable(room);
  const said = new Set<string>();
  // In a crowd, half may have beaten the champion once. Each gets a line that nobody has had, if there is one.
  function lineFor(player: Player): string {
    const lines = linesFor(player, table[0], games, w);
    const line = lines.find((text) => !said.has(text)) ?? item(lines, 0);
    said.add(line);
    return line;
  }
  return {
    beats: [...turningPoint(room, games, w), ...feats(room, games, abouts, w), ...rivalry(table, games, w)],
    lines: table.map((player) => ({ player, text: lineFor(player) })),
  };
}
