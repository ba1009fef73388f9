// Both games in Firefox and WebKit. Every other spec runs in Chromium.
import { flip7Position, hopPosition } from '@flipnight/harness/positions';
import { solve } from '@flipnight/rules/flip-hop/par';
import { ends } from './support/flip-hop.ts';
import { expect, test } from './support/party.ts';
import { ENGINES, named, openBrowser } from './support/webdriver.ts';

const WINNER = '//h2[contains(., " wins")]';

for (const [engine, { isHere }] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    test.skip(!isHere && !process.env.CI, `${engine} is not to be had here`);
    let browser = null;
    test.afterEach(() => browser?.close());

    // It has no text until the podium has been climbed.
    const winner = async () => (await browser.waitFor(WINNER)).getText();

    async function join(party, room) {
      browser = await openBrowser(engine, party.server);
      await browser.open(room.path);
      await (await browser.waitFor('//input')).sendKeys('Ann');
      await browser.press(named('Join'));
      await browser.waitFor(named('Menu'));
      expect(await browser.driver.executeScript('return isSecureContext')).toBe(false);
    }

    test('plays Flip 7 to a winner, with a reload', async ({ party }) => {
      const room = await party.room('flip7', { pace: 'fast', turnSeconds: 0 });
      await join(party, room);
      const bo = await room.friend('Bo');
      await room.stage(flip7Position({ hands: [['12']], next: ['freeze'], later: ['7'], totals: [190, 0] }));
      await browser.press(named('Hit'));
      await bo.until((state) => state?.phase.is === 'aiming');
      await browser.driver.navigate().refresh();
      await browser.press(
        '//fieldset[@aria-label="Choose a target"][not(@disabled)]//button[contains(@aria-label, "Bo") or contains(., "Bo")]',
      );
      await browser.press(named('Stay'));
      await expect.poll(winner, { timeout: 60_000 }).toBe('Ann wins');
    });

    test('plays Flip Hop to a winner, with a reload', async ({ party }) => {
      const room = await party.room('flip-hop', { forfeits: 'inPerson' });
      const { host } = room;
      await join(party, room);
      await room.friend('Bo');
      await room.stage(hopPosition({ cards: [2] }));
      await host.until(({ phase }) => phase.is === 'race');
      for (const [index, move] of solve(host.state.racers[0].grid, host.state.phase.objective, true).entries()) {
        if (index === 2) await browser.driver.navigate().refresh();
        await browser.waitFor(named('Claim'));
        await browser.stroke(...ends(await browser.box(named('Your snails')), move));
        await host.until(({ racers }) => racers[0].moves === index + 1);
      }
      await browser.press(named('Claim'));
      await host.until((_, { match }) => match.result);
      await expect.poll(winner, { timeout: 60_000 }).toBe('Ann wins');
    });

    test('keeps a drawn card’s face hidden until it has turned', async ({ party }) => {
      const room = await party.room('flip7', { turnSeconds: 0, pace: 'relaxed' });
      await join(party, room);
      await room.stage(flip7Position({ hands: [['12']], next: ['12'] }));
      await browser.press(named('Hit'));
      // One search, so that both are true at one moment.
      await browser.waitFor('//*[@data-part="felt"][.//*[@data-part="coming"]][count(.//li//*[@aria-label="12"]) = 1]');
      await browser.waitFor(
        '//*[@data-part="felt"][not(.//*[@data-part="coming"])][count(.//li//*[@aria-label="12"]) = 2]',
      );
    });
  });
}
