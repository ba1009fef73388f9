import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { Daemon, freePort, tempFolder } from '@flipnight/harness/processes';
import { expect } from '@playwright/test';
import { Builder, By } from 'selenium-webdriver';

const { FLIPNIGHT_FIREFOX, FLIPNIGHT_GECKODRIVER, FLIPNIGHT_WEBKIT_DRIVER, FLIPNIGHT_XVFB } = process.env;

/** Makes `party.test`, an insecure origin, lead to the test's server, and everything else lead nowhere. */
async function startProxy(port) {
  const isOurs = (host) => host === `party.test:${port}`;
  const proxy = createServer((incoming, reply) => {
    const { method, headers } = incoming;
    if (!isOurs(headers.host)) return reply.writeHead(502).end();
    const path = incoming.url.replace(/^http:\/\/[^/]+/, '');
    const onward = request({ host: '127.0.0.1', port, path, method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on('error', () => reply.destroy()));
  }).on('connect', ({ url }, near) => {
    near.on('error', () => {});
    if (!isOurs(url)) return near.destroy();
    const far = connect(port, '127.0.0.1').on('error', () => near.destroy());
    near.write('HTTP/1.1 200 OK\r\n\r\n');
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return `127.0.0.1:${proxy.address().port}`;
}

async function startDriver(line) {
  const port = await freePort();
  const driver = new Daemon(
    ['sh', '-c', 'echo started; exec "$@"', 'sh', 'env', `HOME=${tempFolder()}`, ...line(port)],
    port,
    /started/,
  );
  await driver.start();
  await expect
    .poll(() =>
      fetch(`${driver.url}/status`).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(true);
  return driver;
}

export const ENGINES = {
  Firefox: {
    isHere: Boolean(FLIPNIGHT_FIREFOX && FLIPNIGHT_GECKODRIVER),
    start: async () => ({
      daemons: [await startDriver((port) => [FLIPNIGHT_GECKODRIVER, '--port', String(port), '--websocket-port', '0'])],
      capabilities: {
        browserName: 'firefox',
        'moz:firefoxOptions': { binary: FLIPNIGHT_FIREFOX, args: ['-headless'] },
      },
    }),
  },
  WebKit: {
    isHere: Boolean(FLIPNIGHT_WEBKIT_DRIVER && FLIPNIGHT_XVFB),
    async start() {
      const display = await new Daemon(
        [FLIPNIGHT_XVFB, '-displayfd', '1', '-screen', '0', '1400x1100x24'],
        0,
        /^\d+$/m,
      ).start();
      const screen = `DISPLAY=:${/^\d+$/m.exec(display.output)[0]}`;
      const driver = await startDriver((port) => [screen, FLIPNIGHT_WEBKIT_DRIVER, `--port=${port}`]);
      return { daemons: [driver, display], capabilities: { browserName: 'MiniBrowser' } };
    },
  },
};

/** A browser of one engine, with the few things that a player does in it. */
export async function openBrowser(engine, { port }) {
  const { daemons, capabilities } = await ENGINES[engine].start();
  const address = await startProxy(port);
  const driver = await new Builder()
    .usingServer(daemons[0].url)
    .withCapabilities({ ...capabilities, proxy: { proxyType: 'manual', httpProxy: address, sslProxy: address } })
    .build();
  await driver.manage().window().setRect({ width: 500, height: 900 });
  const find = async (path) => (await driver.findElements(By.xpath(path)))[0];
  const waitFor = (path) => driver.wait(() => find(path), 30_000, `Nothing matches ${path}`, 50);
  const at = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
  const browser = {
    driver,
    find,
    waitFor,
    open: (path) => driver.get(`http://party.test:${port}${path}`),
    box: async (path) =>
      driver.executeScript('return arguments[0].getBoundingClientRect().toJSON()', await waitFor(path)),
    /** Presses the pointer down at one point, and lifts it at another. */
    stroke: (from, to = from) => driver.actions().move(at(from)).press().move(at(to)).release().perform(),
    async press(path) {
      await driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', await waitFor(path));
      const { x, y, width, height } = await browser.box(path);
      await browser.stroke({ x: x + width / 2, y: y + height / 2 });
    },
    async close() {
      await driver.quit().catch(() => {});
      for (const daemon of daemons) await daemon.stop('SIGTERM');
    },
  };
  return browser;
}

export const named = (name) =>
  `//*[self::button[normalize-space()="${name}"] or @aria-label="${name}"][not(@disabled)]`;
