import { parseCode } from '@flipnight/protocol/code';
import type { HostRequest } from '@flipnight/protocol/commands';
import type { Doorstep, RefusalCode, Refused, Welcome } from '@flipnight/protocol/messages';
import type { Profile } from '@flipnight/protocol/room';
import { scrub } from '@flipnight/protocol/text';
import type { WireCommit } from '@flipnight/protocol/wire';
import { reloadIfOutdated } from './build.ts';
import { patienceMs, readClock, setClock } from './clock.ts';
import { resend } from './commands.ts';
import { remember, useMemory } from './memory.ts';
import { reconnectNow, socket } from './socket.ts';
import { nextKey, notify, OUTSIDE, receive, useLive } from './store.ts';

const REQUEST_TIMEOUT_MS = 8000;
const RETRY_MS = 1000;
const CHEERS_KEPT = 24;
const PASSING: readonly RefusalCode[] = ['storeDown', 'tooFast', 'tooManyRooms'];

export interface Destination {
  readonly as: 'member' | 'screen' | 'watcher';
  readonly link: string;
}

let destination: Destination | null = null;
/** Commits that overtake the snapshot they follow. Null when no snapshot is awaited. */
let early: WireCommit[] | null = null;
let knocks = 0;

function ask({ as, link }: Destination, profile?: Profile): Promise<Welcome | Doorstep | Refused> {
  const { secret, keys } = useMemory.getState();
  const timed = socket.timeout(REQUEST_TIMEOUT_MS);
  if (as === 'watcher') return timed.emitWithAck('watch', { secret, watch: link });
  const request = { secret, code: link, key: keys[parseCode(link) ?? ''] };
  return as === 'screen' ? timed.emitWithAck('watch', request) : timed.emitWithAck('enter', { ...request, profile });
}

/** Asks for the room as it is now: on arriving, after any break, and with a name when the door wants one. */
export async function knock(profile?: Profile): Promise<void> {
  if (!destination || !socket.connected) return profile && notify('offline');
  const knocked = ++knocks;
  early = [];
  const reply = await ask(destination, profile).catch(() => null);
  if (knocked !== knocks) return;
  const overtaking = early ?? [];
  early = null;
  if (reply && !('refused' in reply)) return welcome(reply, overtaking);

  if (!reply || PASSING.includes(reply.refused)) {
    useLive.setState({ online: reply !== null, trouble: reply?.refused ?? null });
    setTimeout(() => knocked === knocks && knock(profile), RETRY_MS);
  } else if ('game' in reply) useLive.setState({ ...OUTSIDE, stage: { is: 'doorstep', doorstep: reply } });
  else if (reply.refused === 'badName' || reply.refused === 'struckText') notify(reply.refused);
  else shut(reply.refused);
}

function welcome({ room, you, key, now, audience, site, trouble }: Welcome, overtaking: readonly WireCommit[]): void {
  reloadIfOutdated(site.build);
  setClock(now);
  const before = useLive.getState();
  // The log carries on within one game, less whatever was struck meanwhile.
  const feed = before.room?.match?.number === room.match?.number ? scrub(before.feed, room.struck) : [];
  useLive.setState({ stage: { is: 'inside' }, online: true, trouble, room, you, key, audience, site, feed });
  receive(overtaking);
  resend();
  void readClock(REQUEST_TIMEOUT_MS);
}

function shut(code: RefusalCode): void {
  destination = null;
  useLive.setState({ ...OUTSIDE, stage: { is: 'shut', code } });
}

const keepKey = (code: string, key: string): void => remember({ keys: { ...useMemory.getState().keys, [code]: key } });

/** Goes to a room and stays there, through any break, until the returned function is called. */
export function visit(to: Destination): () => void {
  // A seat's key rides in the fragment, which browsers never send to a server.
  const key = /^#seat=([\w-]{20,128})$/.exec(location.hash)?.[1];
  if (key) {
    keepKey(parseCode(to.link) ?? '', key);
    history.replaceState(history.state, '', location.pathname);
  }
  destination = to;
  if (socket.connected) void knock();
  else socket.connect();
  return () => {
    destination = null;
    knocks++;
    socket.disconnect();
    useLive.setState(OUTSIDE);
  };
}

/** Opens a room, and resolves to its code. */
export async function host(request: Omit<HostRequest, 'secret'>): Promise<string | null> {
  const { secret } = useMemory.getState();
  const reply = await socket
    .connect()
    .timeout(REQUEST_TIMEOUT_MS)
    .emitWithAck('host', { ...request, secret })
    .catch(() => null);
  if (reply && 'code' in reply) return reply.code;
  notify(reply?.refused ?? 'offline');
  return null;
}

/** A phone that wakes cannot trust its socket, however open it looks. */
async function wake(): Promise<void> {
  if (!destination || document.hidden) return;
  if (!socket.connected || !(await readClock(patienceMs()))) reconnectNow();
}

// When the host renews the links, those inside follow the new code.
useLive.subscribe(({ room }) => {
  const code = room?.links?.code;
  if (!destination || !code || code === destination.link) return;
  const key = useMemory.getState().keys[parseCode(destination.link) ?? ''];
  destination = { ...destination, link: code };
  if (key) keepKey(code, key);
});

socket.on('connect', () => (destination ? knock() : useLive.setState({ online: true })));
socket.on('connect_error', () => useLive.setState({ online: false }));
socket.on('disconnect', (reason) => {
  useLive.setState({ online: false });
  if (reason === 'io server disconnect' && destination) socket.connect();
});
socket.on('commits', (commits) => {
  if (early) early.push(...commits);
  else if (!receive(commits)) void knock();
});
socket.on('snapshot', (room) => {
  useLive.setState({ room, feed: [] });
  resend();
});
socket.on('audience', (audience) => useLive.setState({ audience }));
socket.on('trouble', (trouble) => useLive.setState({ trouble }));
socket.on('dismissed', shut);
socket.on('cheers', (cheers) =>
  useLive.setState((live) => ({
    cheers: [...live.cheers, ...cheers.map((cheer) => ({ ...cheer, key: nextKey() }))].slice(-CHEERS_KEPT),
  })),
);
addEventListener('online', wake);
addEventListener('pageshow', wake);
document.addEventListener('visibilitychange', wake);
