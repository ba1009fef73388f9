import type { ServerStatus } from '@flipnight/protocol/operator';
import type { ReactNode, SubmitEvent } from 'react';
import { useEffect, useRef, useState } from 'react';
import { BASE } from '../../device/address.ts';
import { useMemory } from '../../device/memory.ts';
import { hostAmong } from '../../device/network.ts';
import { LastingNotice } from '../../ui/Notices.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { refusalText } from '../../words/words.ts';
import { LinkField } from '../access/Invite.tsx';
import { LanguageChoice } from '../parts/LanguageChoice.tsx';
import { NetworkChoice } from '../parts/NetworkChoice.tsx';
import { request, tryKey, useStatus } from './api.ts';
import { BackupsPanel } from './BackupsPanel.tsx';
import { RepairNote } from './RepairNote.tsx';
import { RoomsPanel } from './RoomsPanel.tsx';
import { TunnelSwitch } from './TunnelSwitch.tsx';
import { useWords } from './words/words.ts';

/** The key rides in the fragment, which browsers never send to a server, and leaves the address bar at once. */
async function takeKey(): Promise<string | null> {
  const [[typed] = []] = new URLSearchParams(location.hash.slice(1).replace(/[+=&]/g, encodeURIComponent));
  history.replaceState(history.state, '', `${BASE}/admin`);
  return typed ? tryKey(typed) : null;
}

const hostsOf = ({ addresses }: ServerStatus): string[] => addresses.map((address) => new URL(address).hostname);

function useAddress(status: ServerStatus | null): string | undefined {
  const chosen = useMemory(({ networkHost }) => networkHost);
  const hosts = status ? hostsOf(status) : [];
  return status?.addresses[hosts.indexOf(hostAmong(hosts, chosen) ?? '')];
}

function Sharing({ status }: { readonly status: ServerStatus }): ReactNode {
  const say = useWords().server;
  const address = useAddress(status);
  const { wasReached, isPublic, tunnel, lostPort } = status;
  const isOnNetwork = !isPublic && !('url' in tunnel);
  if (!address) return <p role="status">{say.noNetwork}</p>;
  return (
    <>
      <div className="row middle">
        <Qr text={address} label={say.address} />
      </div>
      <LinkField label={say.address} url={address} hidden={false} />
      <NetworkChoice hosts={hostsOf(status)} />
      {isOnNetwork && <p role="status">{wasReached ? say.reached : say.notYet}</p>}
      {isOnNetwork && (
        <details>
          <summary className="display">{say.ifNot}</summary>
          <ul className="stack">
            {say.remedies.map((remedy) => (
              <li key={remedy}>{remedy}</li>
            ))}
          </ul>
        </details>
      )}
      {lostPort && <p role="alert">{say.lostPort(lostPort)}</p>}
    </>
  );
}

function KeyForm({ refused: first }: { readonly refused: string }): ReactNode {
  const w = useWords();
  const [refused, setRefused] = useState<string | null>(null);
  function give(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void tryKey(String(new FormData(event.currentTarget).get('key')).trim()).then(setRefused);
  }
  return (
    <form className="panel" onSubmit={give}>
      <p role="alert">{refusalText(refused ?? first, w)}</p>
      <input type="password" name="key" aria-label={w.server.key} required />
      <button type="submit">{w.start.goOn}</button>
    </form>
  );
}

/** `whyNot` is what became of the key in the page's address. */
function Panels({ whyNot }: { readonly whyNot: string | null }): ReactNode {
  const w = useWords();
  const [latest, setStatus] = useStatus();
  const [restores, setRestores] = useState(0);
  const [isStopped, setStopped] = useState(false);
  // The page stays as it was through a moment with no answer.
  const known = useRef<ServerStatus | null>(null);
  if (latest && 'tunnel' in latest) known.current = latest;
  const refused = latest && 'refused' in latest ? latest.refused : null;
  const status = known.current;
  const address = useAddress(status);
  if (isStopped && refused)
    return (
      <p className="panel" role="status">
        {w.server.stopped}
      </p>
    );
  if (refused && refused !== 'offline') return <KeyForm refused={whyNot ?? refused} />;
  if (!status)
    return (
      refused && (
        <p className="panel" role="status">
          {w.server.stopped}
        </p>
      )
    );
  async function stop(): Promise<void> {
    const answer = await request('POST', '/stop');
    setStopped(answer instanceof Response);
    setStatus(answer instanceof Response ? { refused: 'offline' } : answer);
  }
  return (
    <>
      <LastingNotice code={refused ? 'reconnecting' : status.isStoreUp ? null : 'storeDown'} />
      {status.repair && <RepairNote repair={status.repair} />}
      <a className="button primary" href={`${BASE}/`} target="_blank" rel="noreferrer">
        {w.home.hostYourOwn}
      </a>
      <section className="panel" aria-label={w.server.address}>
        <Sharing status={status} />
        <TunnelSwitch status={status} onChange={setStatus} />
      </section>
      <RoomsPanel key={restores} origin={address ?? location.origin + BASE} />
      <BackupsPanel status={status} onRestored={() => setRestores((count) => count + 1)} />
      <button type="button" style={{ background: 'var(--red)' }} onClick={stop}>
        {w.server.stop}
      </button>
      <p className="soft">{`${w.server.stopHelp} (Flipnight ${status.version})`}</p>
    </>
  );
}

export default function Operator(): ReactNode {
  const [whyNot, setWhyNot] = useState<string | null>();
  useEffect(() => void takeKey().then(setWhyNot), []);
  return (
    <main className="page">
      <h1>{useWords().server.title}</h1>
      {whyNot !== undefined && <Panels whyNot={whyNot} />}
      <LanguageChoice />
    </main>
  );
}
