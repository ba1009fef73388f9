// The service worker. The build puts this release's name and files in the first two lines of code.
const RELEASE = '{{release}}';
const NAMES = JSON.parse('{{files}}');

/** The path that Flipnight lies under, with its last slash. */
const ROOT = new URL('.', location.href).pathname;
const FILES = NAMES.map((/** @type {string} */ name) => ROOT + name);

/** A page that is open goes on loading its own release's files, so those of the two before this one are kept. */
const RELEASES_KEPT = 3;
/** A server that takes longer than this over a page is passed over for the cache. */
const PATIENCE_MS = 3000;
/** A quick tunnel takes 200 requests at once from everybody together, and a whole party arrives in the same minute. */
const AT_ONCE = 3;
const CACHE = `flipnight-${RELEASE}`;

const worker = /** @type {any} */ (self);

async function install() {
  const page = await fetch(ROOT);
  // A node of another release may have answered, with a page that names other files.
  const named = (await page.clone().text()).match(/assets\/[\w.-]+/g) ?? [];
  if (named.length === 0 || named.some((file) => !NAMES.includes(file)))
    throw new Error('The page is of another release');
  const cache = await caches.open(CACHE);
  try {
    for (let done = 0; done < FILES.length; done += AT_ONCE) await cache.addAll(FILES.slice(done, done + AT_ONCE));
    await cache.put(ROOT, page);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith('flipnight-') && name !== CACHE);
  await Promise.all(earlier.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The server first, so that a new release is seen at the next load. @param {Request} request */
async function fromServerOrCache(request, /** @type {string} */ cachedAs) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => null);
  // A proxy or a tunnel answers for a server that has stopped, with a page of its own.
  const isOurs =
    answer instanceof Response &&
    (cachedAs === ROOT
      ? answer.headers.has('Flipnight-Build') || answer.type === 'opaqueredirect' || answer.status === 401
      : answer.ok);
  if (isOurs) return answer;
  return (await caches.match(cachedAs, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

/** Its name holds its hash, so any release's copy will do. @param {Request} request */
const asset = async (request) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

/** @typedef {{ request: Request, respondWith(response: Promise<Response>): void, waitUntil(work: Promise<void>): void }} WorkerEvent */

worker.addEventListener('install', (/** @type {WorkerEvent} */ event) => event.waitUntil(install()));
worker.addEventListener('activate', (/** @type {WorkerEvent} */ event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (/** @type {WorkerEvent} */ event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (pathname.startsWith(`${ROOT}assets/`)) event.respondWith(asset(request));
  else if (FILES.includes(pathname)) event.respondWith(fromServerOrCache(request, pathname));
  else if (request.mode === 'navigate' && !/^(api\/|healthz|readyz)/.test(pathname.slice(ROOT.length)))
    event.respondWith(fromServerOrCache(request, ROOT));
});
