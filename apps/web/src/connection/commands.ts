import type { Order } from '@flipnight/protocol/commands';
import type { Answer } from '@flipnight/protocol/messages';
import { randomId } from './memory.ts';
import { socket } from './socket.ts';
import { notify, type Pending, useLive } from './store.ts';

const ANSWER_TIMEOUT_MS = 10_000;
/** Commands that a double tap would otherwise carry out twice. */
const DOUBLE_TAP_MS = 350;

const TAB = randomId(3);
let sent = 0;
const nextId = (): string => `${TAB}${(sent++).toString(36)}`;

let last = { order: '', at: 0 };

/** Nothing is saved up while offline: a tap either goes now or is turned down now. */
function isReachable(): boolean {
  const { online } = useLive.getState();
  if (!online) notify('offline');
  return online;
}

/** Sends a command, says why if it is refused, and resolves to whether it was carried out. */
export async function send(order: Order): Promise<boolean> {
  const tap = { order: JSON.stringify(order), at: performance.now() };
  const isDouble =
    order.type !== 'addBot' && order.type !== 'react' && tap.order === last.order && tap.at - last.at < DOUBLE_TAP_MS;
  last = tap;
  if (isDouble || !isReachable()) return false;
  const answer = await new Promise<Answer | null>((resolve) => {
    socket.emit('command', { ...order, id: nextId() }, resolve);
    setTimeout(resolve, ANSWER_TIMEOUT_MS, null);
  });
  if (!answer || 'refused' in answer) notify(answer ? answer.refused : 'offline');
  return answer !== null && !('refused' in answer);
}

const emit = ({ id, match, move }: Pending): unknown => socket.emit('command', { id, type: 'play', match, move });

export function play(move: object, expected: readonly unknown[] = []): void {
  const { room, pending } = useLive.getState();
  if (!room?.match || !isReachable()) return;
  const next = { id: nextId(), match: room.match.number, move, expected };
  useLive.setState({ pending: [...pending, next] });
  emit(next);
}

/**
 * After a reconnection, sends again the moves that were never answered. Each names the turn that it belongs to, so it
 * lands only if the game has not moved on. The snapshot may hold them already, so they are no longer shown ahead.
 */
export function resend(): void {
  const pending = useLive.getState().pending.map((move) => ({ ...move, expected: [] }));
  useLive.setState({ pending });
  pending.forEach(emit);
}

socket.on('answer', (answer) => {
  const { pending } = useLive.getState();
  const index = pending.findIndex(({ id }) => id === answer.id);
  if (index < 0) return;
  const refused = 'refused' in answer;
  // Later moves were built on a refused one, and fall with it.
  useLive.setState({ pending: refused ? pending.slice(0, index) : pending.filter(({ id }) => id !== answer.id) });
  if (refused) notify(answer.refused);
});
