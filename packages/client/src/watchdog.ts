import type { Timers } from '@flipnight/protocol/timers';

/** How long a silence lasts before the server is asked for a sign of life, and how long that may then take. */
const AFTER_SENDING = [1000, 2000] as const;
const WHILE_ALERT = [6000, 4000] as const;

export interface Watchdog {
  /** Anything at all has come, so the link is alive. */
  heard(): void;
  /** Something has gone that the server always answers. */
  sent(): void;
  /** While it is alert, any silence is suspect. */
  setAlert(isAlert: boolean): void;
  /** The link is down, until something is next heard. */
  rest(): void;
}

/** Finds a dead link sooner than the server's slow heartbeats would. */
export function watchdog(timers: Timers, ask: () => void, dead: () => void): Watchdog {
  let link: 'down' | 'quiet' | 'owesReply' = 'down';
  let isAlert = false;
  let cancel: (() => void) | undefined;

  function listen([silenceMs, answerMs]: readonly [number, number]): void {
    cancel?.();
    cancel = timers.after(silenceMs, () => {
      link = 'owesReply';
      cancel = timers.after(answerMs, dead);
      ask();
    });
  }

  function heard(): void {
    link = 'quiet';
    if (isAlert) listen(WHILE_ALERT);
    else cancel?.();
  }

  return {
    heard,
    sent() {
      if (link !== 'quiet') return;
      link = 'owesReply';
      listen(AFTER_SENDING);
    },
    setAlert(on) {
      if (on === isAlert) return;
      isAlert = on;
      if (link === 'quiet') heard();
    },
    rest() {
      link = 'down';
      cancel?.();
    },
  };
}
