/** A full Chromium loads the address bar's own pages for every context, at about a second of CPU each time. */
const ADDRESS_BAR = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI';
/** Our list takes the place of Playwright's, so it repeats those that pages would notice. */
const PLAYWRIGHTS = [
  'AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints',
  'PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
];

/** How to launch the browser that `npm test` found. `party.test` is this machine, as an insecure origin. */
export const LAUNCH = {
  executablePath: process.env.FLIPNIGHT_CHROMIUM,
  args: [
    '--host-resolver-rules=MAP party.test 127.0.0.1',
    '--disable-background-networking',
    '--disable-component-update',
    `--disable-features=${ADDRESS_BAR},${PLAYWRIGHTS}`,
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    '--no-proxy-server',
  ],
};
