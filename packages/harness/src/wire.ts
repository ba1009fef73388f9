import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A bad connection to servers on loopback: it can delay, cut, go silent, and block WebSockets. */
export class Wire {
  roundTripMs = 0;
  blocksWebSockets = false;
  /** Where new connections go. */
  target: () => number;
  readonly #sockets = new Set<Socket>();
  readonly #silenced = new WeakSet<Socket>();
  readonly #server = createServer({ noDelay: true }, (near) => this.#carry(near));
  #isDead = false;

  private constructor(target: () => number) {
    this.target = target;
  }

  static async to(port: number, roundTripMs = 0): Promise<Wire> {
    const wire = new Wire(() => port);
    wire.roundTripMs = roundTripMs;
    await once(wire.#server.listen(0, '127.0.0.1').unref(), 'listening');
    return wire;
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  get redisAddress(): string {
    return `redis://127.0.0.1:${this.port}`;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** From now on nothing gets through, and neither end is told. */
  die(): void {
    this.#isDead = true;
    for (const socket of this.#sockets) this.#silenced.add(socket);
  }

  /** New connections work again. The old ones stay silent, as after a change of network. */
  revive(): void {
    this.#isDead = false;
  }

  close(): void {
    this.cut();
    this.#server.close();
  }

  #carry(near: Socket): void {
    const far = connect({ port: this.target(), host: '127.0.0.1', noDelay: true });
    near.on('data', (data) => {
      if (this.blocksWebSockets && /^upgrade: websocket/im.test(data.toString('latin1'))) far.destroy();
    });
    this.#pump(near, far);
    this.#pump(far, near);
  }

  #pump(from: Socket, to: Socket): void {
    this.#sockets.add(from);
    if (this.#isDead) this.#silenced.add(from);
    let queue: Promise<unknown> = Promise.resolve();
    const later = (deliver: () => void): void => {
      if (this.#silenced.has(from)) return;
      const due = this.roundTripMs && new Promise((resolve) => setTimeout(resolve, this.roundTripMs / 2));
      queue = queue.then(() => due).then(deliver);
    };
    from.on('data', (data) => later(() => to.write(data)));
    from.on('error', () => {});
    from.on('close', () => {
      this.#sockets.delete(from);
      later(() => to.destroySoon());
    });
  }
}
