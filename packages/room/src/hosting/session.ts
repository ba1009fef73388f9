import {
  type Command,
  commandSchema,
  enterSchema,
  hostSchema,
  parse,
  resultsSchema,
  watchSchema,
} from '@flipnight/protocol/commands';
import { parseCompactMove } from '@flipnight/protocol/compact';
import type { Connection, Outcome, RefusalCode, Refused, Session, Site } from '@flipnight/protocol/messages';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { whyPutOut } from '../access/pass.ts';
import { FEATURES } from '../features.ts';
import type { Admission, Admitted } from './admission.ts';
import { resultsPage, welcome } from './answers.ts';
import type { ProbedLink } from './concern.ts';
import { type Answering, dispatch, type Place } from './dispatch.ts';

/** What a server knows of one connection, and holds against it. In a page there is nothing to say. */
export interface Peer {
  readonly address?: string;
  readonly isCompact?: boolean;
  /** Charges its allowance for a message, and says whether that covered it. */
  allows?(cost: number): boolean;
  /** Resolves when the node has time for something dear. */
  waitTurn?(): Promise<void>;
  /** Called once, when it first enters as a member. */
  probeLink?(): ProbedLink;
  site?(): Site;
  entered?(): void;
  readonly meter?: { command(type: Command['type']): void; refusal(code: RefusalCode): void };
}

/** What a message costs, by its name or its command's type, where that is more than one. */
export const COSTS = new Map<unknown, number>([
  ...['host', 'enter', 'watch'].map((name) => [name, 4] as const),
  ...Object.entries(FEATURES.routes).map(([type, { cost = 1 }]) => [type, cost] as const),
]);

/** A page enters once with no name, once with one, and perhaps again for a new key. */
const PROMPT_ENTRIES = 3;
/** A connection that is in no room is closed after this long. */
const OUTSIDE_MS = 20_000;

type Reply = (reply: object) => void;

/** The host's end of one connection: each message is charged for, checked, passed on and answered. */
export class HostSession implements Session {
  readonly #admission: Admission;
  readonly #connection: Connection;
  readonly #peer: Peer;
  #place: (Place & { leave(): void }) | null = null;
  #whyOutside: RefusalCode = 'notInRoom';
  #requests: Promise<void> = Promise.resolve();
  #entries = 0;
  #isOpen = true;
  #link: ProbedLink | undefined;
  #cancelClose: (() => void) | undefined;

  constructor(admission: Admission, connection: Connection, peer: Peer = {}) {
    this.#admission = admission;
    this.#connection = connection;
    this.#peer = peer;
    this.#closeLater();
  }

  receive(name: unknown, input: unknown, reply?: Reply): void {
    const admission = this.#admission;
    const { address = '' } = this.#peer;
    if (name === 'command') this.#command(input, reply);
    else if (name === 'm') this.#command(parseCompactMove(this.#place?.live.room.match?.game, input), reply);
    else if (!this.#allows(name)) this.#reply(refuse('tooFast'), reply);
    else if (name === 'clock') this.#reply({ now: admission.rooms.services.clock() }, reply);
    else if (name === 'results')
      this.#request(parse(resultsSchema, input), reply, async ({ after }) =>
        this.#place ? resultsPage(this.#place, after) : refuse(this.#whyOutside),
      );
    else if (name === 'host')
      this.#request(parse(hostSchema, input), reply, (request) => admission.host(request, address));
    else if (name === 'enter')
      this.#request(parse(enterSchema, input), reply, (request) =>
        this.#enter(++this.#entries > PROMPT_ENTRIES, () => admission.enter(request, address)),
      );
    else if (name === 'watch')
      this.#request(parse(watchSchema, input), reply, (request) =>
        this.#enter('watch' in request || ++this.#entries > PROMPT_ENTRIES, () => admission.watch(request, address)),
      );
    else this.#reply(refuse('unknownMessage'), reply);
  }

  end(): void {
    this.#isOpen = false;
    this.#cancelClose?.();
    this.#leave();
  }

  /** A welcome holds the whole room, so it is the dearest thing that anybody can ask for. */
  async #enter(canWait: boolean, admit: () => Promise<Admitted | Refused>): Promise<object> {
    if (canWait && this.#isOpen) await this.#peer.waitTurn?.();
    const admitted = this.#isOpen ? await admit() : refuse('notInRoom');
    if (isRefusal(admitted)) return admitted;
    const bar = this.#isOpen ? whyPutOut(admitted.live.room, admitted.pass) : 'notInRoom';
    if (bar) return refuse(bar);
    this.#take(admitted);
    await admitted.live.sync();
    if (!this.#place) return refuse(this.#whyOutside);
    return welcome(this.#place, this.#admission.rooms.services.clock(), this.#peer.site?.() ?? null);
  }

  #take({ live, pass }: Admitted): void {
    this.#leave();
    this.#cancelClose?.();
    this.#peer.entered?.();
    const isMember = pass.as === 'member';
    if (isMember) this.#link ??= this.#peer.probeLink?.();
    const visitor = {
      connection: this.#connection,
      pass,
      isCompact: this.#peer.isCompact ?? false,
      link: this.#link,
      activeAt: 0,
      dismiss: (code: RefusalCode) => {
        this.#leave();
        this.#closeLater();
        this.#whyOutside = code;
        this.#connection.send({ name: 'dismissed', content: code });
      },
    };
    const remove = live.visitors.add(visitor);
    const uncount = isMember ? () => void live.sync() : live.crowd.add(pass.device);
    if (live.room.options.audience) live.crowd.predictions.tellSoon();
    this.#place = {
      live,
      visitor,
      leave() {
        remove();
        uncount();
      },
    };
  }

  #leave(): void {
    const place = this.#place;
    this.#place = null;
    place?.leave();
  }

  #closeLater(): void {
    this.#cancelClose = this.#admission.rooms.platform.timers.after(OUTSIDE_MS, () => this.#connection.close());
  }

  #allows(kind: unknown): boolean {
    return this.#peer.allows?.(COSTS.get(kind) ?? 1) ?? true;
  }

  #reply(content: object, reply: Reply | undefined): void {
    if (isRefusal(content)) this.#peer.meter?.refusal((content as Refused).refused);
    if (reply) reply(content);
    else this.#connection.send({ name: 'answer', content: { id: null, ...(content as Outcome) } });
  }

  /** Requests are handled one at a time, so that a connection is never half way into two rooms. */
  #request<Request>(
    parsed: { readonly value: Request } | Refused,
    reply: Reply | undefined,
    handle: (request: Request) => Promise<object>,
  ): void {
    if (isRefusal(parsed)) this.#reply(parsed, reply);
    else
      this.#requests = this.#requests
        .then(() => handle(parsed.value))
        .catch((error) => this.#admission.rooms.explain(error))
        .then((content) => this.#reply(content, reply));
  }

  #command(input: unknown, reply: Reply | undefined): void {
    const sent = input as { id?: unknown; type?: unknown } | null | undefined;
    const id = typeof sent?.id === 'string' && sent.id.length <= 64 ? sent.id : null;
    const answer: Answering = (outcome, announced = false) => {
      // The commit that has just gone out says all that an answer would, unless its sender left by it.
      if (reply || !announced || !this.#place) this.#reply({ id, ...outcome }, reply);
    };
    const parsed = this.#allows(sent?.type) ? parse(commandSchema, input) : refuse('tooFast');
    if (isRefusal(parsed)) return void answer(parsed);
    this.#peer.meter?.command(parsed.value.type);
    if (!this.#place) return void answer(refuse(this.#whyOutside));
    const { platform } = this.#admission.rooms;
    this.#place.visitor.activeAt = platform.steady();
    dispatch(this.#place, platform, parsed.value, reply !== undefined, answer);
  }
}
