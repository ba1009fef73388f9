import { applyEvent } from '@flipnight/protocol/apply';
import type { WatcherNews } from '@flipnight/protocol/audience/state';
import { type Batcher, batcher } from '@flipnight/protocol/batcher';
import { isStruck } from '@flipnight/protocol/chat/strikes';
import { GAMES } from '@flipnight/protocol/games';
import { LIMITS } from '@flipnight/protocol/limits';
import type { Match } from '@flipnight/protocol/match/state';
import type { AudienceTally, Outcome, Predicted } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Commit, Room } from '@flipnight/protocol/room';
import type { Timers } from '@flipnight/protocol/timers';
import type { Question } from '@flipnight/rules/game';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { best, item } from '@flipnight/rules/lists';
import { historyLength } from '../core/decide.ts';
import type { Decision, RoomContext } from '../core/decision.ts';
import { audienceVote } from './queue.ts';

const POOL_MS = 250;
const TELL_MS = 1000;
const LEADERS = 10;
/** Predictions from other nodes can arrive just after their question has been answered. */
const QUESTIONS_KEPT = 8;
/** A commit can answer several questions, so each of its events has a turn of its own. */
const TURNS_A_COMMIT = 1000;

/** What a node passes to every node, itself included. All hear the same order, so all agree on a watcher's first answer. */
export type Answered = readonly [watcher: PersonId, question: string, option: string];

interface Poll {
  readonly answers: Map<PersonId, string>;
  settled?: { readonly points: Readonly<Record<string, number>>; readonly paidAt: number };
}

interface PredictionsOwner {
  readonly timers: Timers;
  steady(): number;
  room(): Room;
  run(decide: (room: Room, context: RoomContext) => Decision): Promise<Outcome>;
  announce(answers: readonly Answered[]): void;
  tell(tally: AudienceTally): void;
}

/** Every node pays for the same answers, and the first to store a payment makes it. */
function unstored(room: Room, news: readonly WatcherNews[]): Decision {
  const stored = new Map(room.watchers.map((watcher) => [watcher.id, watcher]));
  const fresh = news.filter((each) =>
    'name' in each
      ? each.name !== stored.get(each.id)?.name && !isStruck(room.struck, each.name, 'name')
      : each.paidAt > Math.max(stored.get(each.id)?.paidAt ?? 0, room.night * TURNS_A_COMMIT),
  );
  // Strangers must not use up the history that the players need.
  return fresh.length > 0 && historyLength(room) <= LIMITS.commits / 2 ? [{ type: 'watchersNoted', news: fresh }] : [];
}

/** The audience's answers are tallied in memory. Only what they come to is stored: points, and a vote's outcome. */
export class Predictions {
  readonly #owner: PredictionsOwner;
  readonly #polls = new Map<string, Poll>();
  readonly #pool: Batcher<Answered>;
  #news: WatcherNews[] = [];
  #isTellDue = false;

  constructor(owner: PredictionsOwner) {
    this.#owner = owner;
    this.#pool = batcher(owner.timers, owner.steady, owner.announce);
  }

  /** A question closes with the commit that answers it, which is stored before anybody is sent it. */
  predict(watcher: PersonId, id: string, option: string): Outcome {
    const { options, seq } = this.#owner.room();
    const question = this.#question();
    if (!options.audience || (question?.isVote && !options.audienceVotes)) return refuse('switchedOff');
    if (question?.id !== id) return refuse('stale');
    if (!question.options.includes(option)) return refuse('badMove');
    const { points, answers } = this.of(watcher);
    if (id in answers) return refuse('predicted');
    this.#pool.add([[watcher, this.#keyOf(id), option]], POOL_MS);
    return { seq, points };
  }

  /** So that a reload loses nothing. */
  of(watcher: PersonId): Predicted {
    const prefix = this.#keyOf('');
    const polled = [...this.#polls].map(([key, { answers, settled }]) => [
      key,
      settled ? undefined : answers.get(watcher),
    ]);
    const pooled = this.#pool.waiting.flatMap(([by, key, option]) => (by === watcher ? [[key, option]] : []));
    const answers = [...polled, ...pooled].flatMap(([key = '', option]) =>
      option !== undefined && key.startsWith(prefix) ? [[key.slice(prefix.length), option]] : [],
    );
    const points = this.#owner.room().watchers.find(({ id }) => id === watcher)?.points ?? 0;
    return { points, answers: Object.fromEntries(answers) };
  }

  name(id: PersonId, name: string): void {
    this.#news.push({ id, name });
    this.tellSoon();
  }

  hear(answers: readonly Answered[]): void {
    let isLate = false;
    for (const [watcher, key, option] of answers) {
      const poll = this.#poll(key);
      if (poll.answers.has(watcher)) continue;
      poll.answers.set(watcher, option);
      isLate = this.#pay(watcher, option, poll) || isLate;
    }
    if (isLate) this.#store();
    this.tellSoon();
  }

  follow(commits: readonly Commit[], before: Room): void {
    const { options, watchers, banned } = this.#owner.room();
    if (!options.audience) return;
    if (watchers !== before.watchers || banned !== before.banned) this.tellSoon();
    let room = before;
    for (const { seq, events } of commits)
      for (const [index, event] of events.entries()) {
        if (event.type === 'played' && room.match) this.#settle(room.match, event.event, seq * TURNS_A_COMMIT + index);
        room = applyEvent(room, event);
      }
  }

  /** For a newcomer too. */
  tellSoon(): void {
    if (this.#isTellDue) return;
    this.#isTellDue = true;
    this.#owner.timers.after(TELL_MS, async () => {
      await this.#store();
      this.#isTellDue = false;
      this.#tell();
    });
  }

  #settle({ game, state, number }: Match, event: unknown, paidAt: number): void {
    const settled = GAMES[game].rules.predictions?.settle(state, event);
    if (!settled) return;
    const poll = this.#poll(`${number} ${settled.id}`);
    poll.settled = { points: settled.points, paidAt };
    for (const [watcher, option] of poll.answers) this.#pay(watcher, option, poll);
    if (poll.answers.size === 0) return;
    this.#store();
    this.tellSoon();
  }

  #pay(id: PersonId, option: string, { settled }: Poll): boolean {
    const points = settled?.points[option];
    if (settled && points) this.#news.push({ id, points, paidAt: settled.paidAt });
    return Boolean(points);
  }

  /** What the store does not take waits for the next time. */
  async #store(): Promise<void> {
    const news = this.#news.splice(0);
    if (news.length > 0 && isRefusal(await this.#owner.run((room) => unstored(room, news))))
      this.#news = [...news, ...this.#news].slice(-LIMITS.watchersScored);
  }

  #tell(): void {
    const { banned, watchers } = this.#owner.room();
    const question = this.#question();
    const counts: Record<string, number> = {};
    for (const option of (question && this.#polls.get(this.#keyOf(question.id))?.answers.values()) ?? [])
      counts[option] = (counts[option] ?? 0) + 1;
    const table = watchers
      .filter(({ id, points }) => points > 0 && !banned.includes(id))
      .sort((a, b) => b.points - a.points)
      .slice(0, LEADERS)
      .map(({ id, name, points }) => ({ id, name, points }));
    this.#owner.tell({ question: question?.id ?? null, counts, table });
    if (!question?.isVote || Object.keys(counts).length === 0) return;
    const favourite = best(question.options, (option) => counts[option] ?? 0);
    void this.#owner.run((room, context) => audienceVote(room, question.id, favourite, context));
  }

  #question(): Question | null {
    const { match } = this.#owner.room();
    return match && !match.result ? (GAMES[match.game].rules.predictions?.question(match.state) ?? null) : null;
  }

  #keyOf(question: string): string {
    return `${this.#owner.room().match?.number} ${question}`;
  }

  /** A round's question stays open while its cards' come and go, so those that have been answered are dropped first. */
  #poll(key: string): Poll {
    const poll = this.#polls.get(key) ?? { answers: new Map() };
    this.#polls.set(key, poll);
    if (this.#polls.size > QUESTIONS_KEPT * 2) {
      const others = [...this.#polls].filter(([other]) => other !== key);
      const answered = others.filter(([, { settled }]) => settled);
      this.#polls.delete(item(answered.length > QUESTIONS_KEPT ? answered : others, 0)[0]);
    }
    return poll;
  }
}
