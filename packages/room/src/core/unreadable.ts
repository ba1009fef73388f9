/** Stored data that must be left as it is. It concerns one room, and says nothing of the store's health. */
export class Unreadable extends Error {
  readonly code: 'damaged' | 'newerFormat';

  constructor(code: Unreadable['code'], message: string) {
    super(message);
    this.code = code;
  }
}

/** The log goes on from a later commit. That is damage, unless a snapshot has taken the place of those before it. */
export class Gap extends Unreadable {
  constructor(seq: number) {
    super('damaged', `Commit ${seq} is missing`);
  }
}

export function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable && error.code === 'damaged') return undefined;
    throw error;
  }
}

/** For a `catch`: a room that cannot be read counts as none, and any other failure goes on. */
export const unlessUnreadable = (error: unknown): Promise<null> =>
  error instanceof Unreadable ? Promise.resolve(null) : Promise.reject(error);
