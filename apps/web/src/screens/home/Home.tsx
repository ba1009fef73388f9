import type { GameId } from '@flipnight/protocol/game-list';
import { GAME_IDS, titleOf } from '@flipnight/protocol/game-list';
import type { ReactNode, SubmitEvent } from 'react';
import { useEffect, useId, useRef, useState } from 'react';
import { keepForOffline } from '../../device/offline.ts';
import { useArrowFocus } from '../../ui/arrows.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { useWords } from '../../words/words.ts';
import { useAbout, useAbouts, useGames } from '../games.ts';
import { GameArt, Logo } from '../parts/Art.tsx';
import { CodeForm } from '../parts/CodeForm.tsx';
import { useHosting } from '../parts/hosting.tsx';
import { LanguageChoice } from '../parts/LanguageChoice.tsx';
import { LargeText } from '../parts/LargeText.tsx';
import { ProfileFields, typedProfile } from '../parts/ProfileFields.tsx';
import { anyProfile, hostAnywhere, hostRoom } from '../visit/starting.ts';
import { loadInside } from '../visit/Visiting.tsx';
import type { Starting } from './Alone.tsx';
import { Alone, useBoxed } from './Alone.tsx';
import { Credits } from './Credits.tsx';
import css from './Home.module.css';
import { Today } from './Today.tsx';
import { YourRooms } from './Yours.tsx';

function Box({ game, isBusy, begin }: Starting & { readonly game: GameId }): ReactNode {
  const w = usePartyWords();
  const { suits, minutes } = useAbout(game);
  const id = useId();
  function host(): void {
    const profile = typedProfile();
    if (profile) begin(game, () => hostRoom({ game, profile }));
  }
  return (
    <div className={`button ${css.box}`}>
      <GameArt game={game} />
      <span className="grow">
        <b>{titleOf(game, w.tag)}</b>
        <span id={id} className="soft">
          {suits}
          <span className="tag">{w.start.minutes(minutes)}</span>
        </span>
      </span>
      <button
        type="button"
        className={`quiet ${css.whole}`}
        aria-label={w.home.host(titleOf(game, w.tag))}
        aria-describedby={id}
        disabled={isBusy}
        onClick={host}
      />
    </div>
  );
}

function RulesList(): ReactNode {
  const w = useWords();
  const abouts = useAbouts();
  return (
    <>
      {useBoxed().map((game) => (
        <PageLink key={game} to={`/rules/${game}`} className={`button ${css.box}`}>
          <GameArt game={game} />
          <span className="grow">
            <b>{titleOf(game, w.tag)}</b>
            <span className="soft">{abouts[game].pitch}</span>
          </span>
        </PageLink>
      ))}
      <Credits />
    </>
  );
}

export default function Home(): ReactNode {
  const w = usePartyWords();
  const games = useGames();
  const abouts = useAbouts();
  const boxed = useBoxed();
  const hosting = useHosting();
  const { isBusy } = hosting;
  const [sheet, setSheet] = useState<'alone' | 'rules' | null>(null);
  const hint = useId();
  const boxes = useRef<HTMLDivElement>(null);
  useArrowFocus();
  useEffect(() => {
    void loadInside();
    keepForOffline();
  }, []);

  const begin: Starting['begin'] = (game, start) => {
    void games.view(game);
    hosting.begin(start);
  };

  /** Enter in the name box joins the room whose code is typed, or else moves on to the choice of a game. */
  function goOn(event: SubmitEvent): void {
    event.preventDefault();
    if (!typedProfile()) return;
    const code = document.querySelector<HTMLInputElement>('#room-code');
    if (code?.value) code.form?.requestSubmit();
    else boxes.current?.querySelector('button')?.focus();
  }

  const close = (): void => setSheet(null);
  return (
    <main className={`page ${css.home}`}>
      <h1>
        <Logo />
      </h1>
      <Today />
      <YourRooms />
      <form onSubmit={goOn}>
        <ProfileFields />
      </form>
      <h2>{w.start.ask}</h2>
      <div ref={boxes} className={css.boxes}>
        {boxed.map((game) => (
          <Box key={game} game={game} isBusy={isBusy} begin={begin} />
        ))}
      </div>
      <CodeForm />
      <div className="pairs">
        <div className={css.alone}>
          <button type="button" aria-describedby={hint} onClick={() => setSheet('alone')}>
            {w.home.alone}
          </button>
          <small id={hint} className="display">
            {w.apart.hint}
          </small>
        </div>
        {GAME_IDS.filter((game) => abouts[game].startedBy).map((game) => (
          <button
            key={game}
            type="button"
            disabled={isBusy}
            onClick={() => begin(game, () => hostAnywhere({ game, profile: anyProfile(w) }))}
          >
            {abouts[game].startedBy}
          </button>
        ))}
      </div>
      <div className={`row wrap ${css.foot}`}>
        <button type="button" className="link" onClick={() => setSheet('rules')}>
          {w.howToPlay}
        </button>
        <LanguageChoice />
        <LargeText />
      </div>
      {sheet === 'alone' && (
        <Dialog isWide title={w.home.alone} onClose={close}>
          <Alone isBusy={isBusy} begin={begin} />
        </Dialog>
      )}
      {sheet === 'rules' && (
        <Dialog title={w.howToPlay} onClose={close}>
          <RulesList />
        </Dialog>
      )}
      {hosting.asking}
    </main>
  );
}
