import { Client } from '@flipnight/harness/client';
import type { Server } from '@flipnight/harness/processes';
import { startServer } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import type { GameId } from '@flipnight/protocol/game-list';
import { GAMES } from '@flipnight/protocol/games';
import { LIMITS } from '@flipnight/protocol/limits';
import { settingsOf } from '@flipnight/protocol/night/presets';
import { item, range } from '@flipnight/rules/lists';
import type { Browser, Page } from '@playwright/test';

export const SIZES = {
  '360x640': [360, 640],
  '390x844': [390, 844],
  '844x390': [844, 390],
  '1280x800': [1280, 800],
  '1920x1080': [1920, 1080],
} as const;
export type Size = keyof typeof SIZES;

const FIRST_NAMES = 'Ann Bo Cy Di Eli Flo Gus Hal Ida Jo Kit Lou'.split(' ');

/** As long as a name may be, and in the widest letters for the first two. */
const longName = (seat: number): string =>
  seat < 2 ? 'WM'.charAt(seat).repeat(LIMITS.name) : `${item(FIRST_NAMES, seat % 12)} Featherstonehaugh-Cholmondeley`;

/** One room on a real server, with a page in the first seat, a big screen, and clients for everybody else. */
export interface Studio {
  readonly server: Server;
  readonly players: number;
  readonly phone: Page;
  readonly screen: Page;
  /** A page with no seat, for whatever a stranger or a watcher sees. */
  readonly visitor: Page;
  /** The host, which holds the phone's seat as well. */
  readonly host: Client;
  readonly friends: readonly Client[];
  address(path: string): string;
  /** Back to the lobby, with a game chosen. */
  lobby(game: GameId, settings?: object): Promise<void>;
  stage<State>(
    game: GameId,
    settings: object,
    arrange: (opening: State) => State,
    then?: (state: State) => readonly unknown[],
  ): Promise<void>;
  close(): Promise<void>;
}

export interface Scene {
  readonly name: string;
  /** Which pages show it. */
  readonly on: readonly ('phone' | 'screen' | 'visitor')[];
  readonly sizes?: readonly Size[];
  /** A heading. */
  readonly scrollsTo?: string;
  /** The main controls, by name. None may need scrolling to. */
  readonly controls?: RegExp;
  set(studio: Studio): Promise<unknown>;
}

interface StudioOptions {
  readonly players: number;
  readonly hasShortNames?: boolean;
  readonly moves?: boolean;
  readonly textSize?: number;
}

export async function openStudio(
  browser: Browser,
  { players, hasShortNames, moves, textSize = 1 }: StudioOptions,
): Promise<Studio> {
  const server = await startServer({
    flags: ['--commands-per-second', '1000', '--public-url', 'https://games.example.org'],
  });
  const nameOf = (seat: number): string => (hasShortNames ? item(FIRST_NAMES, seat % 12) : longName(seat));
  const host = await new Client(server.url).host({ game: 'flip7' }, nameOf(0));
  const friends: Client[] = [];
  for (const seat of range(players).slice(1)) friends.push(await new Client(server.url).join(host.code, nameOf(seat)));
  const address = (path: string): string => `http://party.test:${server.port}${path}`;
  async function open(path: string, secret?: string): Promise<Page> {
    const page = await browser.newPage({ reducedMotion: moves ? 'no-preference' : 'reduce' });
    const stored = { triedTiles: true, tips: false, controllerOffered: true, ...(secret && { secret }) };
    await page.addInitScript((entries) => {
      for (const [name, value] of entries) localStorage.setItem(`flipnight.${name}`, JSON.stringify(value));
    }, Object.entries(stored));
    await (await page.context().newCDPSession(page)).send('Page.setFontSizes', {
      fontSizes: { standard: 16 * textSize },
    });
    await page.goto(address(path));
    return page;
  }
  const [phone, screen, visitor] = await Promise.all([
    open(`/r/${host.code}`, host.secret),
    open(`/r/${host.code}/screen`),
    open('/'),
  ]);
  await Promise.all([phone, screen].map((page) => page.locator('header').waitFor()));
  async function lobby(game: GameId, settings: object = {}): Promise<void> {
    await host.enter(host.code);
    if (host.room.match) await host.send({ type: 'end', match: host.room.match.number });
    await host.send({
      type: 'configure',
      game,
      settings: {
        ...GAMES[game].rules.defaults,
        ...settingsOf('classic', game),
        ...(game === 'flip7' && { helps: {} }),
        ...settings,
      },
    });
  }
  return {
    server,
    players,
    phone,
    screen,
    visitor,
    host,
    friends,
    address,
    lobby,
    async stage(game, settings, arrange, then) {
      await lobby(game, settings);
      await stage(server.data, host as Client<never>, arrange as never, then);
    },
    async close() {
      await Promise.all([phone, screen, visitor].map((page) => page.close()));
      for (const client of [host, ...friends]) client.close();
      await server.stop();
    },
  };
}

export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await page.getByRole('button', { name, exact: true }).first().click();
}

/** A game's clock starts at 0, so what is due at this time holds still for its picture. */
export const LATER = 590_000;
