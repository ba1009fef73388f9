/** How to launch the browser that `npm test` found. `party.test` is this machine, as an insecure origin. */
export const LAUNCH = {
  executablePath: process.env.FLIPNIGHT_CHROMIUM,
  args: [
    '--host-resolver-rules=MAP party.test 127.0.0.1',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    '--no-proxy-server',
  ],
};
