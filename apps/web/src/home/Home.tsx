import type { HostRequest } from '@flipnight/protocol/commands';
import { LIMITS } from '@flipnight/protocol/limits';
import { GAME_IDS, type GameId } from '@flipnight/protocol/tables';
import { parseText } from '@flipnight/protocol/text';
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { useMemory } from '../connection/memory.ts';
import { host } from '../connection/visit.ts';
import { loadGame } from '../games.ts';
import { navigate } from '../routes.ts';
import { Icon } from '../ui/Icon.tsx';
import { Link } from '../ui/Link.tsx';
import { useWords } from '../words/words.ts';
import { GameArt, Logo } from './Art.tsx';
import { CodeForm } from './CodeForm.tsx';
import { LanguageChoice } from './LanguageChoice.tsx';
import { ProfileFields, typedProfile } from './ProfileFields.tsx';
import { loadInside } from './Visit.tsx';
import './Home.css';

const ALONE = [
  { name: 'solo', game: 'flip-hop', settings: { mode: 'solo' } },
  { name: 'practice', game: 'flip-hop', settings: { mode: 'practice' } },
  { name: 'challenge', game: 'flip7', settings: { turnSeconds: 0 } },
] as const;

export function Home(): ReactNode {
  const w = useWords();
  const [isBusy, setBusy] = useState(false);
  const games = useRef<HTMLDivElement>(null);
  useEffect(() => void loadInside(), []);

  async function open(request: Omit<HostRequest, 'secret'>): Promise<void> {
    setBusy(true);
    void loadGame(request.game);
    const code = await host(request);
    setBusy(false);
    if (code) navigate(`/r/${code}`);
  }

  function hostGame(game: GameId): void {
    const profile = typedProfile();
    if (profile) void open({ game, profile });
  }

  /** Enter in the name box joins the room whose code is typed, or else moves on to the choice of a game. */
  function goOn(event: SubmitEvent): void {
    event.preventDefault();
    if (!typedProfile()) return;
    const code = document.querySelector<HTMLInputElement>('#room-code');
    if (code?.value) code.form?.requestSubmit();
    else games.current?.querySelector('button')?.focus();
  }

  function playAlone({ game, settings }: (typeof ALONE)[number]): void {
    const { profile } = useMemory.getState();
    const name = parseText(profile.name, LIMITS.name) ?? w.pictures[profile.picture] ?? '';
    void open({ game, settings, start: true, profile: { ...profile, name } });
  }

  return (
    <main className="page home">
      <div>
        <h1>
          <Logo />
        </h1>
        <p className="soft">{w.home.tagline}</p>
      </div>
      <form onSubmit={goOn}>
        <ProfileFields />
      </form>
      <div ref={games} className="boxes">
        {GAME_IDS.map((game) => (
          <section key={game} className="panel box" aria-label={w.games[game].title}>
            <GameArt game={game} />
            <p className="soft grow">{w.games[game].pitch}</p>
            <button type="button" className="primary" disabled={isBusy} onClick={() => hostGame(game)}>
              {w.home.host(w.games[game].title)}
            </button>
            <Link to={`/rules/${game}`} className="soft">
              {w.howToPlay}
            </Link>
          </section>
        ))}
      </div>
      <CodeForm />
      <section className="stack">
        <h2>{w.home.alone}</h2>
        <div className="alone">
          {ALONE.map((mode) => (
            <button key={mode.name} type="button" disabled={isBusy} onClick={() => playAlone(mode)}>
              {mode.name === 'practice' ? <Icon name="stopwatch" /> : <GameArt game={mode.game} />}
              {w.home[mode.name]}
            </button>
          ))}
        </div>
      </section>
      <LanguageChoice />
      <p className="soft">{w.credits}</p>
    </main>
  );
}
