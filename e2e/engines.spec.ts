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
      const room = await party.room('flip7', { pace: 'fast', target: 25, turnSeconds: 0 });
      await join(party, room);
      await room.host.send({ type: 'addBot' });
      await room.host.send({ type: 'start' });
      const target = '//fieldset[@aria-label="Choose a target"][not(@disabled)]//button';
      for (let turns = 0; !room.host.room.match.result; turns++) {
        await room.host.until(({ phase }, { match }) => match.result || phase.seat === 0);
        if (turns === 0) await browser.driver.navigate().refresh();
        if (room.host.state.phase.is === 'won') break;
        const { seq } = room.host.room;
        await browser.press(room.host.state.phase.is === 'aiming' ? target : named(turns % 3 === 2 ? 'Stay' : 'Hit'));
        await room.host.until(({ phase }, now) => now.seq > seq && (phase.is === 'won' || phase.seat !== 0));
      }
      await expect
        .poll(winner, { timeout: 60_000 })
        .toBe(`${room.host.room.past[0].lines.find(({ place }) => place === 1).name} wins`);
    });

    test('plays Flip Hop to a winner, with a reload', async ({ party }) => {
      const room = await party.room('flip-hop', { forfeits: 'inPerson' });
      const { host } = room;
      await join(party, room);
      await room.friend('Bo');
      await room.stage(hopPosition({ cards: [1] }));
      for (const round of [1, 2]) {
        await host.until((state) => state.round === round && state.phase.is === 'race');
        for (const [index, move] of solve(host.state.racers[0].grid, host.state.phase.objective, true).entries()) {
          if (round === 1 && index === 2) await browser.driver.navigate().refresh();
          await browser.waitFor(named('Claim'));
          await browser.stroke(...ends(await browser.box(named('Your snails')), move));
          await host.until(({ racers }) => racers[0].moves === index + 1);
        }
        await browser.press(named('Claim'));
        await host.until(({ phase }) => phase.is === 'verdict');
      }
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
