// Writes the lists of commands, moves and settings in docs/protocol.md: `npx tsx scripts/list-messages.ts`, then format it.
import { readFileSync, writeFileSync } from 'node:fs';
import { commandSchema, jsonSchemaOf } from '../packages/protocol/src/commands.ts';
import { GAME_IDS } from '../packages/protocol/src/game-list.ts';
import { GAMES } from '../packages/protocol/src/games.ts';
import { FEATURES } from '../packages/room/src/features.ts';

type Shape = ReturnType<typeof jsonSchemaOf>;

const MANUAL = new URL('../docs/protocol.md', import.meta.url);
const WHO = { anybody: 'Anybody', watcher: 'A watcher', member: 'A member', host: 'The host', owner: 'The owner' };

const partsOf = ({ properties = {} }: Shape): [string, Shape][] => Object.entries(properties) as [string, Shape][];
const code = (names: readonly unknown[]): string => names.map((name) => `\`${name}\``).join(', ');

const fieldsOf = (shape: Shape): string =>
  code(
    partsOf(shape)
      .filter(([name]) => name !== 'id' && name !== 'type')
      .map(([name]) => (shape.required?.includes(name) ? name : `${name}?`)),
  );

const table = (heads: readonly string[], rows: readonly (readonly string[])[]): string =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function movesOf(shape: Shape): string[][] {
  const kinds = shape.oneOf ?? shape.anyOf;
  if (kinds) return kinds.flatMap(movesOf);
  const type = shape.properties?.type as Shape;
  return [[code(type.enum ?? [type.const]), fieldsOf(shape)]];
}

function lists(): string {
  const commands = commandSchema.options.map((schema) => {
    const type = schema.shape.type.value;
    return [code([type]), fieldsOf(jsonSchemaOf(schema)), WHO[FEATURES.routes[type].who], schema.description ?? ''];
  });
  const moves = GAME_IDS.flatMap((game) =>
    movesOf(jsonSchemaOf(GAMES[game].move)).map((row) => [code([game]), ...row]),
  );
  const settings = GAME_IDS.map((game) => {
    const defaults = Object.entries(GAMES[game].rules.defaults);
    const others = partsOf(jsonSchemaOf(GAMES[game].settings)).filter(
      ([name]) => !(name in GAMES[game].rules.defaults),
    );
    const usual = defaults.map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    return [code([game]), code(usual), code(others.map(([name]) => name))];
  });
  const options = commandSchema.options.find(({ shape }) => shape.type.value === 'options') ?? commandSchema;
  return [
    table(['`type`', 'Fields', 'Who may send it', 'What it does'], commands),
    `The options are ${code(partsOf(jsonSchemaOf(options).properties?.options as Shape).map(([name]) => name))}.`,
    table(['Game', 'A move’s `type`', 'Fields'], moves),
    table(['Game', 'Settings, with their defaults', 'House rules, absent unless set'], settings),
  ].join('\n\n');
}

export const manual = (): string => readFileSync(MANUAL, 'utf8');

export const withLists = (page: string): string =>
  page.replace(/(<!-- Generated[^>]*>\n)[\s\S]*(\n<!-- End)/, (_, start, end) => `${start}\n${lists()}\n${end}`);

if (process.argv[1]?.endsWith('list-messages.ts')) writeFileSync(MANUAL, withLists(manual()));
