import type { Player } from '@flipnight/protocol/people/state';
import { hasView, rulesOf } from '@flipnight/rules/flip-hop/dues';
import type { Move, Race, State } from '@flipnight/rules/flip-hop/state';
import { COUNTDOWN_MS } from '@flipnight/rules/flip-hop/timings';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useState } from 'react';
import { useClient } from '../../session/client.ts';
import { usePlay } from '../../session/commands.ts';
import { useFromClock, useIsBefore } from '../../session/time.tsx';
import { Character } from '../../ui/Character.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useKeys } from '../../ui/keys.ts';
import facesCss from './Faces.module.css';
import { FaceArt, Faces, faceName, NINE } from './Faces.tsx';
import css from './ObjectiveCard.module.css';
import { useWords } from './words/words.ts';

/** Where every link is quick a claim is judged at once, so the hand stays for this much of the verdict. */
const SLAP_MS = 600;

function Count({ until }: { readonly until: number }): ReactNode {
  const { gameNow } = useClient();
  const count = useFromClock(() => Math.max(1, Math.min(3, Math.ceil((3 * (until - gameNow())) / COUNTDOWN_MS))));
  return (
    <span key={count} className={`display ${css.count}`}>
      {count}
    </span>
  );
}

function Revealed({
  race,
  half,
  tilted,
  dances,
}: {
  readonly dances: boolean;
  readonly race: Race;
  readonly half: boolean;
  readonly tilted: boolean;
}): ReactNode {
  const w = useWords();
  const [showsTop, setShowsTop] = useState(true);
  const look = (): void => setShowsTop(!showsTop);
  useKeys({ v: half ? look : null });
  // The middle cell belongs to both halves.
  const isCovered = (cell: number): boolean => half && (showsTop ? cell > 4 : cell < 4);
  return (
    <>
      <fieldset
        className={`${facesCss.nine} ${css.revealed}`}
        data-part="nine"
        aria-label={w.hop.objective}
        data-tilted={tilted}
        data-dancing={dances && race.claims.length === 0}
      >
        {NINE.map((cell) => (
          <span
            key={cell}
            className={facesCss.cell}
            data-part="cell"
            role="img"
            aria-label={isCovered(cell) ? w.hop.covered : faceName(item(race.objective, cell), w)}
          >
            {!isCovered(cell) && <FaceArt shown={item(race.objective, cell)} />}
          </span>
        ))}
      </fieldset>
      {half && (
        <button
          type="button"
          className={css.otherHalf}
          aria-label={w.hop.otherHalf}
          aria-keyshortcuts="V"
          data-every-tap
          onClick={look}
        />
      )}
    </>
  );
}

interface ObjectiveCardProps {
  readonly state: State;
  readonly seat: Seat | null;
  readonly players: readonly Player[];
}

export function ObjectiveCard({ state, seat, players }: ObjectiveCardProps): ReactNode {
  const playFlipHop = usePlay<Move>();
  const w = useWords();
  const { phase, flipper, round } = state;
  const verdict = state.verdicts.at(-1);
  const isJustJudged = useIsBefore(phase.is === 'verdict' ? phase.since + SLAP_MS : undefined);
  const claims = phase.is === 'race' ? phase.claims : isJustJudged ? verdict?.claims : [];
  const rules = seat === null ? [] : rulesOf(state.settings, item(state.racers, seat));

  function content(): ReactNode {
    if (phase.is === 'race')
      return (
        <Revealed race={phase} dances={seat === null} half={hasView(rules, 'half')} tilted={hasView(rules, 'tilted')} />
      );
    if (phase.is === 'countdown')
      return (
        <div className={css.back}>
          <Count until={phase.until} />
        </div>
      );
    if (phase.is !== 'ready') return verdict && <Faces faces={verdict.objective} label={w.hop.lastObjective} />;
    if (flipper !== seat)
      return (
        <div className={css.back}>
          <span style={{ display: 'flex', fontSize: '2.2em' }}>
            <Character of={item(players, flipper)} mood="keen" />
          </span>
        </div>
      );
    return (
      <button
        type="button"
        className={`primary ${css.back}`}
        data-next
        data-every-tap
        onClick={() => playFlipHop({ type: 'flipObjective', round })}
      >
        <Icon name="flip" />
        {w.hop.flipObjective}
      </button>
    );
  }
  return (
    <div className={`art ${css.objective}`} data-part="objective">
      {content()}
      {/* Whose hand it is stays unsaid: the first to arrive may not be the first. */}
      {Boolean(claims?.length) && (
        <span className={css.slap} data-part="slap">
          <Icon name="hand" />
        </span>
      )}
    </div>
  );
}
