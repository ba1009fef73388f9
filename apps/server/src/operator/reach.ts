import type { Socket } from 'node:net';
import type { Site } from '@flipnight/protocol/messages';
import type { ServerStatus, TunnelState } from '@flipnight/protocol/operator';
import type { Settings } from '../settings.ts';
import { networkHosts } from '../transport/network.ts';
import { usualPort } from './home.ts';

const LOOK_MS = 5000;

/** Where the server can be reached, as its pages and its operator are told. */
export class Reach {
  /** It changes in place, so that every later welcome has it as it stands. */
  readonly site: { -readonly [Part in keyof Site]: Site[Part] };
  readonly #settings: Settings;
  readonly #port: number;
  #wasReached = false;
  #firstUrl: string | undefined;

  constructor(settings: Settings, port: number, build: string) {
    const { roomHours, replayDays, publicUrl = null } = settings;
    this.#settings = settings;
    this.#port = port;
    this.site = { build, roomHours, replayDays, publicUrl, isPassing: settings.tunnel, networkHosts: [] };
  }

  /** A laptop changes networks while it runs, so this goes on looking. Gives the way to stop. */
  async watchNetwork(): Promise<() => void> {
    const look = async (): Promise<void> => {
      this.site.networkHosts = await networkHosts(this.#settings.host);
    };
    await look();
    const timer = setInterval(look, LOOK_MS).unref();
    return () => clearInterval(timer);
  }

  follow(tunnel: TunnelState): void {
    const url = 'url' in tunnel ? tunnel.url : undefined;
    this.#firstUrl = tunnel.is === 'off' ? undefined : (this.#firstUrl ?? url);
    this.site.publicUrl = url ?? this.#settings.publicUrl ?? null;
    this.site.isPassing = tunnel.is !== 'off' && tunnel.is !== 'missing';
    this.site.tunnelNews = !this.#firstUrl
      ? undefined
      : tunnel.is !== 'open'
        ? 'down'
        : url === this.#firstUrl
          ? undefined
          : 'moved';
  }

  /** A machine cannot test its own firewall, so the proof that phones get through is that one has. */
  noteVisitor({ remoteAddress, localAddress }: Socket): void {
    this.#wasReached ||= remoteAddress !== localAddress;
  }

  status(): Pick<ServerStatus, 'address' | 'addresses' | 'isPublic' | 'wasReached' | 'lostPort'> {
    const { publicUrl, networkHosts: hosts } = this.site;
    const addresses = publicUrl ? [publicUrl] : hosts.map((host) => `http://${host}:${this.#port}`);
    const usual = usualPort(this.#settings);
    return {
      address: addresses[0] ?? null,
      addresses,
      isPublic: this.#settings.publicUrl !== undefined,
      wasReached: this.#wasReached,
      lostPort: usual === this.#port ? undefined : usual,
    };
  }
}
