import { parseCode } from '@flipnight/protocol/code';
import type { EnterRequest, HostRequest, WatchRequest } from '@flipnight/protocol/commands';
import type { Doorstep, RefusalCode, Refused } from '@flipnight/protocol/messages';
import { isPresent, memberOf } from '@flipnight/protocol/questions';
import type { PersonId, Room } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { keyOf, personOf } from '../rooms/ids.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { barred, join } from '../rooms/people.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Settings } from '../settings.ts';
import { Quota } from './quota.ts';
import type { RoomGallery } from './room-gallery.ts';

/** On what footing a connection is in a room. A big screen is a watcher that knows the code, and may show it. */
export interface Pass {
  readonly as: 'member' | 'screen' | 'watcher';
  readonly person: PersonId;
  readonly key: string;
  readonly link: string;
}

export interface Admission {
  readonly live: LiveRoom<RoomGallery>;
  readonly pass: Pass;
}

/** Why a pass is no longer good, if it is not. */
export function lapse(room: Room, { as, person, link }: Pass): RefusalCode | null {
  if (room.banned.includes(person)) return 'removed';
  if (as === 'member') return memberOf(room, person) ? null : 'left';
  if (as === 'screen') return link === room.links?.code || memberOf(room, person) ? null : 'linkRenewed';
  return link === room.links?.watch ? null : 'linkRenewed';
}

/** Decides who gets into which room. */
export class Door {
  readonly #rooms: Rooms<RoomGallery>;
  readonly #settings: Settings;
  readonly #guesses: Quota;
  readonly #openings: Quota;

  constructor(rooms: Rooms<RoomGallery>, settings: Settings) {
    this.#rooms = rooms;
    this.#settings = settings;
    this.#guesses = new Quota(settings.guessesPerMinute, 60);
    this.#openings = new Quota(settings.roomsPerHour, 3600);
  }

  async host(request: HostRequest, address: string): Promise<{ readonly code: string } | Refused> {
    return (await this.#openings.spend(address)) ? this.#rooms.host(request) : refuse('tooManyRooms');
  }

  async enter(request: EnterRequest, address: string): Promise<Admission | Doorstep | Refused> {
    const found = await this.#find('member', parseCode(request.code), request, address);
    if (isRefusal(found) || memberOf(found.live.room, found.pass.person)) return found;
    const { live, pass } = found;
    const { profile } = request;
    const { room } = live;
    const bar = barred(room, pass.person, pass.link);
    if (bar) return refuse(bar);
    if (!profile) {
      return {
        refused: 'needName',
        game: room.game,
        host: memberOf(room, room.host)?.name ?? '',
        people: room.people.filter(isPresent).length,
      };
    }
    await live.sync();
    const outcome = await live.run((latest) => join(latest, pass.person, pass.link, profile));
    return isRefusal(outcome) ? outcome : found;
  }

  async watch(request: WatchRequest, address: string): Promise<Admission | Refused> {
    const found =
      'code' in request
        ? await this.#find('screen', parseCode(request.code), request, address)
        : await this.#find('watcher', /^[0-9a-f]{16}/.exec(request.watch.toLowerCase())?.[0] ?? null, request, address);
    if (isRefusal(found)) return found;
    const { live, pass } = found;
    const isStranger = pass.as === 'screen' && !memberOf(live.room, pass.person);
    const bar = isStranger ? barred(live.room, pass.person, pass.link) : lapse(live.room, pass);
    if (bar) return refuse(bar);
    return live.gallery.watchers < this.#settings.maxWatchers ? found : refuse('full');
  }

  /** An address that has guessed too often learns nothing more about codes, but those there who have a seat keep it. */
  async #find(
    as: Pass['as'],
    link: string | null,
    from: { secret: string; key?: string },
    address: string,
  ): Promise<Admission | Refused> {
    const live = link ? await this.#rooms.find(link) : refuse('noRoom');
    const isGuessing = as !== 'watcher' && (await this.#guesses.isSpent(address));
    if (isRefusal(live)) {
      if (live.refused === 'noRoom' && as !== 'watcher') await this.#guesses.spend(address);
      return isGuessing ? refuse('tooManyGuesses') : live;
    }
    const own = keyOf(from.secret, live.id);
    // A removed browser stays out, whatever seat link it has been given.
    const key =
      from.key && !live.room.banned.includes(personOf(own)) && this.#knows(live.room, from.key) ? from.key : own;
    const person = personOf(key);
    return isGuessing && !memberOf(live.room, person)
      ? refuse('tooManyGuesses')
      : { live, pass: { as, person, key, link: link ?? '' } };
  }

  #knows(room: Room, key: string): boolean {
    return room.banned.includes(personOf(key)) || room.people.some(({ id }) => id === personOf(key));
  }
}
