import type { ChallengeOrder } from '@flipnight/protocol/challenge/requests';
import type { ChallengePage } from '@flipnight/protocol/challenge/view';
import type { RefusalCode } from '@flipnight/protocol/messages';
import { createStore, type StoreApi } from 'zustand';
import { showPath } from '../../device/address.ts';
import { noteChallenge } from '../../device/challenges.ts';
import { isView, visitChallenge } from '../../session/challenges.ts';
import { notify } from '../../ui/notify.ts';

const POLL_MS = 3000;

/** Asking again will not mend these. */
const FINAL: readonly RefusalCode[] = ['noChallenge', 'challengeRenewed'];

interface Followed {
  readonly view: ChallengePage | null;
  /** Why the latest request failed, if it did. */
  readonly trouble: RefusalCode | null;
}

export interface Following {
  readonly store: StoreApi<Followed>;
  /** Keeps the view fresh while anybody is looking. Gives the way to stop. */
  watch(): () => void;
  /** Stays on one day's deal. With none, it goes on to each new one. */
  showDay(day?: string): Promise<unknown>;
  /** Resolves to the view that follows, or says why there is none. */
  order(order: ChallengeOrder): Promise<ChallengePage | null>;
}

export function following(link: string): Following {
  const store = createStore<Followed>(() => ({ view: null, trouble: null }));
  let day: string | undefined;
  let isWatched = false;
  /** One request at a time, so that no old view comes after a newer one. */
  let queue: Promise<unknown> = Promise.resolve();

  async function ask(order?: ChallengeOrder): Promise<ChallengePage | null> {
    const { view } = store.getState();
    const reply = await visitChallenge(view?.link ?? link, { day, order, has: order ? undefined : view?.version });
    const refused = 'refused' in reply ? reply.refused : order?.type === 'delete' ? 'noChallenge' : null;
    if (refused && FINAL.includes(refused)) store.setState({ view: null, trouble: refused });
    else if (refused && order) notify(refused);
    else store.setState({ trouble: refused, ...(isView(reply) && { view: reply }) });
    if (!isView(reply)) return null;
    if (reply.inside) noteChallenge(reply);
    if (isWatched && reply.link !== (view?.link ?? link)) showPath(`/c/${reply.link}`);
    return reply;
  }

  function inTurn(order?: ChallengeOrder): Promise<ChallengePage | null> {
    const asked = queue.then(() => ask(order));
    queue = asked;
    return asked;
  }

  return {
    store,
    order: inTurn,
    showDay(chosen) {
      day = chosen;
      return inTurn();
    },
    watch() {
      let isWaiting = false;
      async function look(): Promise<void> {
        if (document.hidden || isWaiting || FINAL.includes(store.getState().trouble ?? '')) return;
        isWaiting = true;
        await inTurn();
        isWaiting = false;
      }
      isWatched = true;
      void look();
      const timer = setInterval(look, POLL_MS);
      document.addEventListener('visibilitychange', look);
      return () => {
        isWatched = false;
        clearInterval(timer);
        document.removeEventListener('visibilitychange', look);
      };
    },
  };
}

export interface ChallengeProps {
  readonly view: ChallengePage;
  readonly challenge: Following;
}
