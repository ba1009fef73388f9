import { applyEvent } from '@flipnight/protocol/apply';
import type { ChallengeOrder, MakeRequest, TraceRequest, VisitRequest } from '@flipnight/protocol/challenge/requests';
import { CHALLENGE_PREFIX, entryOf, isChallengeId, isOpen } from '@flipnight/protocol/challenge/state';
import type { ChallengeView } from '@flipnight/protocol/challenge/view';
import { GAMES } from '@flipnight/protocol/games';
import type { Outcome, Refused } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import { randomId } from '@flipnight/protocol/random-id';
import { BLANK_ROOM, type RoomEvent } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { PAR, type Trace } from '@flipnight/rules/run';
import { reserveChallengeLink } from '../access/links.ts';
import { keyOf, personOf } from '../access/seat-keys.ts';
import { dealOf, hexFrom, todayIn } from '../challenge/deals.ts';
import { decideOrder, name } from '../challenge/orders.ts';
import { type ChallengeRoom, isInside, maySee, versionOf, viewOf } from '../challenge/view.ts';
import { parOf } from '../run/opening.ts';
import type { Admission } from './admission.ts';
import { settleEntry, traceOf } from './challenge-runs.ts';
import type { LiveRoom } from './live-room.ts';
import { createRoom } from './opening.ts';
import type { Rooms } from './rooms.ts';

interface Found {
  readonly live: LiveRoom & { readonly room: ChallengeRoom };
  readonly person: PersonId;
}

/** Makes challenges, and answers whoever has a link to one. */
export class Challenges {
  readonly #admission: Admission;
  readonly #rooms: Rooms;

  constructor(admission: Admission) {
    this.#admission = admission;
    this.#rooms = admission.rooms;
  }

  async make(request: MakeRequest, address: string): Promise<{ readonly link: string } | Refused> {
    const { secret, rematchOf } = request;
    if (!GAMES[request.game].rules.runs) return refuse('malformed');
    if (!rematchOf) return this.#create(request, address);
    const found = await this.#find(rematchOf.link, secret);
    if (isRefusal(found)) return found;
    const { live, person } = found;
    const { day } = rematchOf;
    if (!maySee(live.room, person, day, this.#now)) return refuse('playFirst');
    const agreed = (): string | null => {
      const { rematch } = live.room.challenge;
      return rematch?.day === day ? rematch.link : null;
    };
    const made = agreed() ? null : await this.#create(request, address);
    if (made && isRefusal(made)) return made;
    await live.sync();
    // Of two who ask at once, both go to the first one's.
    await live.run(({ challenge }) =>
      made && challenge?.rematch?.day !== day ? [{ type: 'rematchMade', day, link: made.link }] : [],
    );
    return { link: agreed() ?? made?.link ?? '' };
  }

  /** Null if the asker has the latest view already, or has just deleted the challenge. */
  async visit(
    link: string,
    { secret, day, order, has }: VisitRequest,
    address: string,
  ): Promise<ChallengeView | Refused | null> {
    const found = await this.#find(link, secret);
    if (isRefusal(found)) return found;
    const { live, person } = found;
    const outcome = order && (await this.#carryOut(found, order, address));
    if (outcome && isRefusal(outcome)) return outcome;
    if (live.room.isDeleted) return null;
    for (const entry of live.room.challenge.entries)
      if (entry.person === person && isOpen(entry, this.#now)) await settleEntry(this.#rooms, live.room, entry);
    return has === versionOf(live.room, day, this.#now) ? null : viewOf(live.room, person, day, this.#now);
  }

  /** How somebody's run went in full, or par's. */
  async trace(link: string, { secret, day, person: whose }: TraceRequest): Promise<Trace | Refused> {
    const found = await this.#find(link, secret);
    if (isRefusal(found)) return found;
    const { room } = found.live;
    if (!maySee(room, found.person, day, this.#now)) return refuse('playFirst');
    const entry = entryOf(room.challenge, { person: whose, day });
    const trace =
      whose === PAR ? room.challenge.pars[day] : entry?.splits && (await traceOf(this.#rooms, room.challenge, entry));
    return trace ?? refuse('noReplay');
  }

  /** What a link's preview may say, which is what a stranger is told. */
  async preview(link: string): Promise<ChallengeView | null> {
    const found = await this.#find(link, '');
    return isRefusal(found) ? null : viewOf(found.live.room, found.person, undefined, this.#now);
  }

  get #now(): number {
    return this.#rooms.services.clock();
  }

  #personIn(id: string, secret: string): PersonId {
    const { digest } = this.#rooms.platform;
    return personOf(digest, keyOf(digest, secret, id));
  }

  /** A link that has been renewed still leads its people to the new one. */
  async #find(link: string, secret: string): Promise<Found | Refused> {
    const id = await this.#rooms.platform.store.resolve(link);
    const live = id && isChallengeId(id) ? await this.#rooms.open(id) : refuse('noRoom');
    if (isRefusal(live)) return ['noRoom', 'expired'].includes(live.refused) ? refuse('noChallenge') : live;
    const found = { live, person: this.#personIn(live.id, secret) } as Found;
    const { room } = found.live;
    return link === room.challenge.link || isInside(room, found.person) ? found : refuse('challengeRenewed');
  }

  async #create(
    { secret, game, profile, timeZone, password }: MakeRequest,
    address: string,
  ): Promise<{ link: string } | Refused> {
    const bar = this.#admission.whyNotHost(password, address) ?? this.#rooms.whyNoMore();
    if (bar) return bar;
    const { store, dice } = this.#rooms.platform;
    const id = CHALLENGE_PREFIX + randomId(8);
    const [host, link] = [this.#personIn(id, secret), await reserveChallengeLink(store, id)];
    const events: RoomEvent[] = [
      { type: 'opened', id, host },
      { type: 'optionsSet', options: { filter: true } },
      { type: 'challengeMade', game, link, seed: hexFrom(dice, 32), timeZone: timeZone ?? null },
    ];
    // A name that will not do is refused when its owner comes to play, where they can change it.
    const named = profile ? name(events.reduce(applyEvent, BLANK_ROOM) as ChallengeRoom, host, profile) : [];
    const outcome = await createRoom(id, () => [...events, ...(isRefusal(named) ? [] : named)], this.#rooms.services);
    return isRefusal(outcome) ? outcome : { link };
  }

  async #carryOut({ live, person }: Found, order: ChallengeOrder, address: string): Promise<Outcome> {
    const { store, soon } = this.#rooms.platform;
    const { challenge, host } = live.room;
    const today = todayIn(challenge, this.#now);
    const isNewRun = order.type === 'play' && !entryOf(challenge, { person, day: today });
    const bar = isNewRun && (this.#admission.whyNoOpening(address) ?? this.#rooms.whyNoMore());
    if (bar) return bar;
    const par =
      isNewRun && !challenge.pars[today]
        ? await parOf(challenge.game, dealOf(challenge, today), () => new Promise<void>(soon))
        : undefined;
    const link = order.type === 'renew' && person === host ? await reserveChallengeLink(store, live.id) : undefined;
    await live.sync();
    return live.run((room, context) =>
      decideOrder(room as ChallengeRoom, person, order, { today, par, link }, context),
    );
  }
}
