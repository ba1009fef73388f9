import { AUDIENCE_CODE_LENGTH, parseCode, parseWatch } from '@flipnight/protocol/access/addresses';
import { isKeptOut } from '@flipnight/protocol/access/state';
import { isRunId } from '@flipnight/protocol/challenge/state';
import type { EnterRequest, HostRequest, WatchRequest } from '@flipnight/protocol/commands';
import type { Locked, NameNeeded, Refused } from '@flipnight/protocol/messages';
import type { Player } from '@flipnight/protocol/people/state';
import { memberOf } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { claimSeat, formerPeople, personCalled } from '../access/claims.ts';
import { admitScreen, barred, join } from '../access/entry.ts';
import { invitation } from '../access/invitation.ts';
import { isKnown, type Pass, whyPutOut } from '../access/pass.ts';
import { identify, noteKeys } from '../access/seat-keys.ts';
import { allOf } from '../core/decision.ts';
import { shownRoom } from '../core/exit.ts';
import { FEATURES } from '../features.ts';
import { moveOut } from '../people/guests.ts';
import { enterRun } from './challenge-runs.ts';
import type { LiveRoom } from './live-room.ts';
import type { Rooms } from './rooms.ts';

/** So many of something from each address. */
export interface Quota {
  /** Counts one, and says whether it was within the quota. */
  spend(address: string): boolean;
  isSpent(address: string): boolean;
}

/** What a server holds against strangers. A page has no need of any. */
export interface Limits {
  readonly guesses?: Quota;
  readonly openings?: Quota;
  readonly watchers?: number;
  password?(given: string | undefined, address: string): 'right' | 'wrong' | 'tooManyGuesses';
}

export interface Admitted {
  readonly live: LiveRoom;
  readonly pass: Pass;
}

/** Stores what an admission needs remembered, if that is anything. */
async function record(admitted: Admitted, needed: (room: Room) => RoomEvent[]): Promise<Admitted | Refused> {
  const { live } = admitted;
  if (needed(live.room).length === 0) return admitted;
  await live.sync();
  const outcome = await live.run(needed);
  return isRefusal(outcome) && outcome.refused !== 'historyFull' ? outcome : admitted;
}

const invitationTo = ({ room, history }: LiveRoom, { device }: Pass): NameNeeded =>
  invitation(
    shownRoom(FEATURES, 'stranger', room),
    formerPeople(room, history.league),
    room.claims.find((made) => made.device === device),
  );

/** Decides who gets into which room. */
export class Admission {
  readonly rooms: Rooms;
  readonly #limits: Limits;

  constructor(rooms: Rooms, limits: Limits = {}) {
    this.rooms = rooms;
    this.#limits = limits;
  }

  async host({ password, ...request }: HostRequest, address: string): Promise<{ readonly code: string } | Refused> {
    return this.whyNotHost(password, address) ?? this.rooms.host(request);
  }

  /** Why somebody may not make a room or a challenge, if they may not. */
  whyNotHost(password: string | undefined, address: string): Refused | null {
    const verdict = this.#limits.password?.(password?.trim(), address) ?? 'right';
    return verdict === 'right' ? this.whyNoOpening(address) : refuse(verdict === 'wrong' ? 'needPassword' : verdict);
  }

  /** Counts one more room against an address. */
  whyNoOpening(address: string): Refused | null {
    return this.#limits.openings?.spend(address) === false ? refuse('tooManyRooms') : null;
  }

  async enter(request: EnterRequest, address: string): Promise<Admitted | NameNeeded | Refused> {
    if (isRunId(request.code)) return enterRun(this.rooms, request.code, request.secret);
    // A watcher whom the host has let in knows only the watch link. To anybody else it is no room's code.
    const code = parseCode(request.code);
    const found = await this.#find('member', code ?? parseWatch(request.code), request, address);
    if (isRefusal(found)) return found;
    const { live, pass } = found;
    const admit = (): Promise<Admitted | Refused> =>
      record(found, (room) => [...noteKeys(room, pass), ...moveOut(room, pass.person)]);
    if (isKeptOut(live.room, pass.device)) return refuse('removed');
    if (memberOf(live.room, pass.person)) return admit();
    if (!code) return refuse('noRoom');
    const { profile } = request;
    const bar = barred(live.room, pass.person, pass.link);
    if (bar && (bar !== 'locked' || profile)) return refuse(bar);
    if (!profile) return this.#claim(found, request, address);
    await live.sync();
    const outcome = await live.run((latest) =>
      allOf(join(latest, pass.person, pass.link, profile), claimSeat(latest, pass.device, null, latest.at)),
    );
    return isRefusal(outcome) ? outcome : admit();
  }

  /** It changes nothing. Null for anybody who is not simply to be asked their name. */
  async invite(request: Pick<EnterRequest, 'secret' | 'code'>, address: string): Promise<NameNeeded | Refused | null> {
    const found = await this.#find('member', parseCode(request.code), { ...request, resume: true }, address);
    if (isRefusal(found)) return found;
    const { live, pass } = found;
    const isStranger = !isKeptOut(live.room, pass.device) && !memberOf(live.room, pass.person);
    return isStranger && !barred(live.room, pass.person, pass.link) ? invitationTo(live, pass) : null;
  }

  /** What a link's preview may say. Null for a room that is locked or hides its code, as for a code that is wrong. */
  async preview(code: string, address: string): Promise<NameNeeded | null> {
    const found = await this.#find('member', parseCode(code), { secret: '' }, address);
    if (isRefusal(found)) return null;
    const { live, pass } = found;
    return live.room.options.hideCode || barred(live.room, pass.person, pass.link) ? null : invitationTo(live, pass);
  }

  async #claim(
    { live, pass }: Admitted,
    { claim, claimName }: EnterRequest,
    address: string,
  ): Promise<NameNeeded | Locked | Refused> {
    const formers = (): Player[] => formerPeople(live.room, live.history.league);
    const { locked } = live.room.options;
    const person =
      claimName === undefined ? (locked && claim ? undefined : claim) : personCalled(live.room, claimName, formers());
    if (claimName !== undefined && !person) {
      this.#limits.guesses?.spend(address);
      return refuse('noSuchPerson');
    }
    if (person !== undefined) {
      await live.sync();
      const claimed = await live.run((room, { now }) => claimSeat(room, pass.device, person, now, formers()));
      if (isRefusal(claimed)) return claimed;
    }
    if (!locked) return invitationTo(live, pass);
    const standing = live.room.claims.find(({ device }) => device === pass.device);
    return { refused: 'locked', ...(standing && { claim: { isRefused: standing.isRefused } }) };
  }

  async watch(request: WatchRequest, address: string): Promise<Admitted | Refused> {
    const found =
      'code' in request
        ? await this.#find('screen', parseCode(request.code), request, address)
        : await this.#find('watcher', parseWatch(request.watch), request, address);
    if (isRefusal(found)) return found;
    const { live, pass } = found;
    const isStranger = pass.as === 'screen' && !isKnown(live.room, pass);
    const bar = isStranger ? barred(live.room, pass.person, pass.link) : whyPutOut(live.room, pass);
    if (bar) return refuse(bar);
    // A big screen that has the code was invited, and always fits.
    if (pass.as === 'screen') return record(found, (room) => admitScreen(room, pass.device));
    return live.crowd.places.fits(pass.device, this.#limits.watchers ?? Number.POSITIVE_INFINITY)
      ? found
      : refuse('full');
  }

  /** An address that has guessed too often learns nothing more about codes, but those there who have a seat keep it. */
  async #find(
    as: Pass['as'],
    link: string | null,
    from: { secret: string; key?: string; resume?: boolean },
    address: string,
  ): Promise<Admitted | Refused> {
    const live = link ? await this.rooms.find(link) : refuse('noRoom');
    // A watch link is too long to guess. An audience's code is not.
    const isGuessable = as !== 'watcher' || link?.length === AUDIENCE_CODE_LENGTH;
    const isGuessing = isGuessable && this.#limits.guesses?.isSpent(address);
    if (isRefusal(live)) {
      if (live.refused === 'noRoom' && isGuessable) this.#limits.guesses?.spend(address);
      return isGuessing ? refuse('tooManyGuesses') : live;
    }
    const pass = {
      ...identify(this.rooms.platform.digest, live.room, from.secret, from.key, from.resume),
      as,
      link: link ?? '',
    };
    return isGuessing && !isKnown(live.room, pass) ? refuse('tooManyGuesses') : { live, pass };
  }
}
