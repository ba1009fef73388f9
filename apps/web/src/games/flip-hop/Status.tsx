import type { Player } from '@flipnight/protocol/people/state';
import { hasNoClocks } from '@flipnight/rules/flip-hop/rounds';
import { cardsOf, sideOf } from '@flipnight/rules/flip-hop/sides';
import type { State } from '@flipnight/rules/flip-hop/state';
import { cardsToWin, OBJECTIVES } from '@flipnight/rules/flip-hop/state';
import { MISS_MS } from '@flipnight/rules/flip-hop/timings';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useClient } from '../../session/client.ts';
import { Countdown, clockFace, useFromClock } from '../../session/time.tsx';
import { nameOf } from '../../ui/Avatar.tsx';
import { scrollsIfCramped } from '../../ui/cramped.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { explain } from '../../ui/notify.ts';
import { Scroller } from '../../ui/Scroller.tsx';
import { TeamTag } from '../../ui/TeamTag.tsx';
import { raceLine, runLine } from './advice.ts';
import { OneFace } from './Faces.tsx';
import { ForfeitPicture } from './ForfeitPicture.tsx';
import { ForfeitSteps } from './ForfeitSteps.tsx';
import { ForfeitList } from './Forfeits.tsx';
import { forfeitInFull, forfeitLine } from './forfeit-words.ts';
import { GoOn } from './GoOn.tsx';
import { WonCards } from './Rival.tsx';
import css from './Status.module.css';
import { useWords } from './words/words.ts';

function Stopwatch({ since }: { readonly since: number }): ReactNode {
  const { gameNow } = useClient();
  return (
    <span className="tag display" role="timer">
      {clockFace(useFromClock(() => Math.max(0, Math.floor((gameNow() - since) / 1000))))}
    </span>
  );
}

interface StatusProps {
  readonly state: State;
  readonly players: readonly Player[];
  /** Null for spectators, and for a player who is out. */
  readonly racing: Seat | null;
  readonly sitsOut?: 'out' | 'resting';
  /** In a race too big to show everybody. */
  readonly place?: number;
  readonly isHalf?: boolean;
}

/** A racer's forfeits in full, with the picture of any snail that they name. They last the round, so nothing moves. */
function Told({ state, players, racing, sitsOut }: StatusProps): ReactNode {
  const w = useWords();
  const { phase, round, settings } = state;
  const racer = racing === null ? null : item(state.racers, racing);
  if (state.run) return <p>{racer ? runLine(state, state.run, w) : w.run.picture(round, OBJECTIVES)}</p>;
  if (sitsOut) return <p>{sitsOut === 'out' ? w.refusals.out : w.hop.youRest}</p>;
  if (phase.is === 'ready') return <p>{w.hop.say.readied(round, nameOf(item(players, state.flipper), w))}</p>;
  if (!racer || (phase.is !== 'race' && phase.is !== 'countdown')) return <p>{w.hop.round(round)}</p>;
  const line = raceLine(racer, w);
  return (
    <>
      {racer.forfeits.map(({ forfeit }) => (
        <p
          key={forfeitLine(forfeit, settings.forfeits, w)}
          className="row"
          onPointerUp={() => explain(forfeitInFull(forfeit, settings.forfeits, w))}
        >
          {forfeit.snail ? <OneFace face={`${forfeit.snail}0`} /> : <ForfeitPicture kind={forfeit.kind} />}
          <ForfeitSteps forfeit={forfeit} mode={settings.forfeits} />
          <bdi>{forfeitLine(forfeit, settings.forfeits, w)}</bdi>
        </p>
      ))}
      {line && <p>{line}</p>}
    </>
  );
}

/** A sheet over one half of a shared tablet. A modal one would take the other racer's tiles away too. */
function HalfSheet({
  title,
  onClose,
  children,
}: {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}): ReactNode {
  const w = useWords();
  return (
    <dialog
      open
      className={`panel ${css.halfSheet}`}
      aria-label={title}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className="row">
        <h2 className="grow">{title}</h2>
        <IconButton everyTap icon="close" label={w.close} onClick={onClose} />
      </div>
      <Scroller className="stack" label={w.contents(title)}>
        {children}
      </Scroller>
    </dialog>
  );
}

export function Status(props: StatusProps): ReactNode {
  const { state, players, racing, place, isHalf } = props;
  const { phase, settings } = state;
  const w = useWords();
  const [isOpen, setOpen] = useState(false);
  const Sheet = isHalf ? HalfSheet : Dialog;
  const until = phase.is === 'ready' || (phase.is === 'race' && phase.claims.length === 0) ? phase.until : null;
  return (
    <div
      className={`row ${css.status}`}
      data-part="status"
      data-mode={settings.mode}
      data-forfeits={Boolean(state.racers[racing ?? -1]?.forfeits.length)}
    >
      <span className={css.mine}>
        {racing !== null && (
          <WonCards
            faceDown={item(state.racers, racing).faceDown}
            cards={cardsOf(state, sideOf(state, racing))}
            toWin={cardsToWin(state)}
          />
        )}
        <TeamTag team={state.teams?.[racing ?? -1]} />
        {place !== undefined && (
          <span className="display" role="img" aria-label={w.hop.place(place, players.length)}>
            {place}/{players.length}
          </span>
        )}
      </span>
      {settings.mode !== 'solo' && (
        <div ref={scrollsIfCramped} className="grow">
          <Told {...props} />
        </div>
      )}
      {settings.mode === 'race' && !hasNoClocks(settings) && until !== null && <Countdown until={until} />}
      {hasNoClocks(settings) && phase.is === 'ready' && state.flipper !== racing && <GoOn />}
      {settings.mode === 'practice' && phase.is === 'race' && (
        <Stopwatch since={phase.since - (state.run?.misses ?? 0) * MISS_MS} />
      )}
      {settings.mode === 'race' && (
        <IconButton
          everyTap={isHalf || undefined}
          icon="sheet"
          label={w.hop.forfeitsTitle}
          onClick={() => setOpen(true)}
        />
      )}
      {isOpen && (
        <Sheet title={w.hop.forfeitsTitle} onClose={() => setOpen(false)}>
          <ForfeitList state={state} players={players} />
          <p className="soft">{w.hop.pile(state.pile)}</p>
        </Sheet>
      )}
    </div>
  );
}
