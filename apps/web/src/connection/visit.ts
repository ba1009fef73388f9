import type { HostRequest } from '@flipnight/protocol/commands';
import type { Doorstep, RefusalCode, Refused, Welcome } from '@flipnight/protocol/messages';
import type { Profile } from '@flipnight/protocol/room';
import { scrubPast } from '@flipnight/protocol/strikes';
import type { WireCommit } from '@flipnight/protocol/wire';
import { reloadIfOutdated } from './build.ts';
import { patienceMs, readClock, setClock } from './clock.ts';
import { resend } from './commands.ts';
import { useMemory } from './memory.ts';
import { forgetRoom, knownRoom, noteLeaving, noteRoom, pinSeat } from './seats.ts';
import { reconnectNow, socket } from './socket.ts';
import { nextKey, notify, OUTSIDE, receive, useLive } from './store.ts';

const REQUEST_TIMEOUT_MS = 8000;
const RETRY_MS = 1000;
/** A page that the host has kept out asks again this often, because a television has nobody to reload it. */
const ASK_AGAIN_MS = 3000;
const CHEERS_KEPT = 24;
const PASSING: readonly RefusalCode[] = ['storeDown', 'tooFast', 'tooManyRooms'];

export interface Destination {
  readonly as: 'member' | 'screen' | 'watcher';
  readonly link: string;
  /** Null for the browser's own seat. */
  readonly key: string | null;
}

let destination: Destination | null = null;
/** Commits that overtake the snapshot they follow. Null when no snapshot is awaited. */
let early: WireCommit[] | null = null;
let knocks = 0;

function ask({ as, link, key }: Destination, profile?: Profile): Promise<Welcome | Doorstep | Refused> {
  const { secret } = useMemory.getState();
  const timed = socket.timeout(REQUEST_TIMEOUT_MS);
  if (as === 'watcher') return timed.emitWithAck('watch', { secret, watch: link });
  const request = { secret, code: link, key: key ?? undefined };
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

function welcome(
  { room, you, key, device, now, audience, site, trouble }: Welcome,
  overtaking: readonly WireCommit[],
): void {
  reloadIfOutdated(site.build);
  setClock(now);
  const before = useLive.getState();
  // The log carries on within one game, less whatever was struck meanwhile.
  const feed =
    before.room?.match?.number === room.match?.number ? before.feed.map((past) => scrubPast(past, room)) : [];
  useLive.setState({ stage: { is: 'inside' }, online: true, trouble, room, you, key, device, audience, site, feed });
  receive(overtaking);
  resend();
  void readClock(REQUEST_TIMEOUT_MS);
}

function shut(code: RefusalCode): void {
  const to = destination;
  if (!to) return;
  if (code === 'noRoom' || code === 'expired') forgetRoom(to.link);
  if (code === 'left' || code === 'removed') noteLeaving(to.link, to.key);
  const mayPass = code === 'locked' || code === 'removed' || (code === 'full' && to.as !== 'member');
  const knocked = ++knocks;
  if (mayPass) setTimeout(() => knocked === knocks && knock(), ASK_AGAIN_MS);
  else destination = null;
  useLive.setState({ ...OUTSIDE, stage: { is: 'shut', code } });
}

function noteVisit(): void {
  const { room, you, device } = useLive.getState();
  if (room && destination) noteRoom(room, you ? { id: you, key: you === device ? null : destination.key } : null);
}

/** Goes to a room and stays there, through any break, until the returned function is called. */
export function visit(to: Destination): () => void {
  if (to.as === 'member') pinSeat(to.link, to.key);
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

useLive.subscribe(({ room, you, device }, before) => {
  if (!destination || !room?.links) return;
  const { code } = room.links;
  // When the host renews the links, those inside follow the new code, and fetch their seat's new key.
  if (code !== destination.link) destination = { ...destination, link: code };
  if (you && before.room?.links && before.room.links.code !== code) setTimeout(knock);
  const seats = knownRoom(code)?.seats ?? [];
  if (you && you !== device && seats.length > 0 && !before.you && !seats.some(({ id }) => id === you))
    notify('otherSeat');
  const parts = ['links', 'options', 'people', 'game', 'host'] as const;
  if (parts.some((part) => room[part] !== before.room?.[part])) noteVisit();
});
// So that the hidden address, opened in a new tab, leads to the room that was last looked at.
addEventListener('blur', noteVisit);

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
