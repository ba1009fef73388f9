import type { Welcome } from '@flipnight/protocol/messages';
import { randomId } from '@flipnight/protocol/random-id';
import { WebSocket } from 'ws';

/** Engine.IO's packets and, behind its "4", Socket.IO's. */
const [OPEN, PING, PONG, CONNECT, EVENT, ACK] = ['0', '2', '3', '40', '42', '43'];

/**
 * What a page sends and is sent, over a bare WebSocket. The client that ships costs more than the server does, and
 * thousands of them would be what gives out.
 */
export class ThinClient {
  readonly secret = randomId(16);
  readonly connected: Promise<void>;
  onMessage: (name: string, content: unknown) => void = () => {};
  readonly #socket: WebSocket;
  readonly #replies = new Map<number, (reply: never) => void>();
  #asked = 0;

  constructor(url: string, query = '') {
    this.#socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket&compact=1${query}`);
    this.#socket.on('close', () => {
      throw new Error('The server closed a connection');
    });
    this.connected = new Promise((connected) =>
      this.#socket.on('message', (data) => {
        const packet = String(data);
        if (packet.startsWith(`${EVENT}[`)) this.onMessage(...(JSON.parse(packet.slice(2)) as [string, unknown]));
        else if (packet.startsWith(ACK)) this.#answered(packet.slice(2));
        else if (packet.startsWith(CONNECT)) connected();
        else if (packet.startsWith(OPEN)) this.#socket.send(CONNECT);
        else if (packet === PING) this.#socket.send(PONG);
      }),
    );
  }

  tell(name: string, content: unknown): void {
    this.#socket.send(EVENT + JSON.stringify([name, content]));
  }

  /** A refusal throws, since a load that is turned away measures nothing. */
  async ask<Reply extends object>(name: string, request: unknown): Promise<Reply> {
    const number = this.#asked++;
    this.#socket.send(EVENT + number + JSON.stringify([name, request]));
    const reply = await new Promise<Reply>((replied) => this.#replies.set(number, replied));
    if ('refused' in reply) throw new Error(`${name} was refused: ${reply.refused}`);
    return reply;
  }

  command(order: object): Promise<object> {
    return this.ask('command', { id: `c${this.#asked}`, ...order });
  }

  async enter(code: string): Promise<Welcome> {
    await this.connected;
    return this.ask('enter', { secret: this.secret, code, profile: { name: 'Player' } });
  }

  #answered(text: string): void {
    const number = Number.parseInt(text, 10);
    this.#replies.get(number)?.(JSON.parse(text.slice(text.indexOf('[')))[0] as never);
    this.#replies.delete(number);
  }
}
