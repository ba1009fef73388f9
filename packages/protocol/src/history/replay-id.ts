/** A game's number is easily guessed, and its key is not. Games that finished before there were keys have none. */
export const replayId = (room: string, number: number, key: string): string => `${room}-${number}${key && `-${key}`}`;

export function parseReplayId(
  id: string,
): { readonly room: string; readonly number: number; readonly key: string } | null {
  const [, room, number, key = ''] = /^([0-9a-f]{16}|[0-9a-f]{20})-([1-9]\d{0,8})(?:-([0-9a-f]{24}))?$/.exec(id) ?? [];
  return room ? { room, number: Number(number), key } : null;
}
