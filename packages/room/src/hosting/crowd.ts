import type { Cheer, Outcome } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Commit, Room } from '@flipnight/protocol/room';
import { type Answered, Predictions } from '../audience/predictions.ts';
import { type NodeCount, WatcherCounter } from '../audience/watcher-counter.ts';
import { WatcherPlaces } from '../audience/watcher-places.ts';
import { reactionPool } from '../chat/reactions.ts';
import type { Decision, RoomContext } from '../core/decision.ts';
import type { Platform } from './platform.ts';
import type { Visitors } from './visitors.ts';

/** What a room's nodes tell each other without storing it. */
type Signal =
  | { readonly answers: readonly Answered[] }
  | { readonly cheers: readonly Cheer[] }
  | { readonly node: string; readonly audience: NodeCount };

interface CrowdOwner extends Pick<Visitors, 'tell'> {
  room(): Room;
  run(decide: (room: Room, context: RoomContext) => Decision): Promise<Outcome>;
  node(): string;
  signal(text: string): void;
}

/** What goes on round a room and outside its log: who is watching, their predictions, and everybody's reactions. */
export class Crowd {
  readonly react: ReturnType<typeof reactionPool>;
  readonly counter: WatcherCounter;
  readonly predictions: Predictions;
  readonly places: WatcherPlaces;
  readonly #owner: CrowdOwner;

  constructor({ timers, steady }: Platform, owner: CrowdOwner) {
    const { room, run, node, tell } = owner;
    const signal = (sent: Signal): void => owner.signal(JSON.stringify(sent));
    this.#owner = owner;
    this.places = new WatcherPlaces(steady);
    this.react = reactionPool(timers, steady, (cheers) => signal({ cheers }));
    this.predictions = new Predictions({
      timers,
      steady,
      room,
      run,
      announce: (answers) => signal({ answers }),
      tell: (tally) => tell('tally', tally),
    });
    this.counter = new WatcherCounter({
      timers,
      node,
      here: () => {
        const { queue, held, screens } = room();
        const waiting = [...queue.map(({ id }) => id), ...held.map(({ by }) => by)].filter((id) => this.places.has(id));
        return {
          watchers: this.places.size,
          ids: this.places.ids(),
          waiting,
          hasScreen: screens.some((id) => this.places.has(id)) || undefined,
        };
      },
      announce: (audience) => signal({ node: node(), audience }),
      changed: (total) => tell('audience', total),
    });
  }

  isWatching(id: PersonId): boolean {
    return this.places.has(id) || this.counter.isWaitingElsewhere(id);
  }

  /** Counts a watcher or a big screen, and gives the way to stop. */
  add(device: PersonId): () => void {
    this.places.add(device);
    this.counter.recount();
    return () => {
      this.places.delete(device);
      this.counter.recount();
    };
  }

  committed(commits: readonly Commit[], before: Room): void {
    const { queue, held, host } = this.#owner.room();
    if (this.places.size > 0 && (queue !== before.queue || held !== before.held)) this.counter.recount();
    // Only the host is told who they are.
    if (host !== before.host && this.counter.total.watchers > 0) this.#owner.tell('audience', this.counter.total);
    this.predictions.follow(commits, before);
  }

  signalled(text: string): void {
    const signal = JSON.parse(text) as Signal;
    if ('cheers' in signal) this.#owner.tell('cheers', signal.cheers);
    else if ('answers' in signal) this.predictions.hear(signal.answers);
    else if ('audience' in signal) this.counter.hear(signal.node, signal.audience);
  }
}
