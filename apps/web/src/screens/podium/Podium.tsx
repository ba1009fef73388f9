import type { Player } from '@flipnight/protocol/people/state';
import { item, range } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import type { ReactNode } from 'react';
import type { Prize } from '../../games/game.ts';
import { colourOf, Name, ownColour, Who } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { vars } from '../../ui/motion.ts';
import { TeamTag } from '../../ui/TeamTag.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import css from './Podium.module.css';
import type { Placing } from './placings.ts';
import { onPodium } from './placings.ts';

const LONG_HEADING = 18;
const scatter = seeded(1);
const CONFETTI = range(28).map((piece) => ({ piece, x: scatter(100), wait: scatter(100) / 9 }));

function Place({ of: { place, player, figure, team } }: { readonly of: Placing }): ReactNode {
  return (
    <>
      <span className={`soft ${css.place}`}>{place}</span>
      <TeamTag team={team} />
      <span className="grow row">
        <Who of={player} />
      </span>
      <span className={`display ${css.figure}`}>{figure}</span>
    </>
  );
}

interface PodiumProps {
  readonly heading: string;
  readonly placings: readonly Placing[];
  /** Those to list at its foot, and after them, the way to any others. */
  readonly rest?: readonly Placing[];
  readonly more?: ReactNode;
}

/** The places, revealed from the last up, and then the heading. */
export function Podium({ placings, heading, rest = [], more }: PodiumProps): ReactNode {
  const w = usePartyWords();
  const steps = onPodium(placings);
  return (
    <div
      className={css.podium}
      data-part="podium"
      style={vars({ steps: Math.min(3, steps.length), across: steps.length })}
    >
      <div className={css.confetti}>
        {CONFETTI.map(({ piece, ...place }) => (
          <i key={piece} style={vars({ ...place, own: colourOf({ colour: piece % 11 }) })} />
        ))}
      </div>
      <h2 tabIndex={-1} data-next data-long={heading.length > LONG_HEADING}>
        {heading}
      </h2>
      <ol className={css.places} aria-label={w.room.standings}>
        {steps.map(({ id, place, player, figure }, index) => (
          <li
            key={id}
            className={css.step}
            data-index={index}
            data-place={place}
            style={vars({ index: Math.min(2, index), place: Math.min(3, place) })}
          >
            <Character of={player} mood={place === 1 ? 'joy' : 'calm'} />
            <Name of={player} />
            <span className={`art display ${css.block}`}>
              <b>{place}</b> <span>{figure}</span>
            </span>
          </li>
        ))}
        {rest.map((placing) => (
          <li key={placing.id} className={`row ${css.also}`}>
            <Place of={{ ...placing, figure: placing.bare ?? placing.figure }} />
          </li>
        ))}
        {more && <li className={`row ${css.also}`}>{more}</li>}
      </ol>
    </div>
  );
}

export function Placings({ placings }: { readonly placings: readonly Placing[] }): ReactNode {
  return (
    <ol className={`panel ${css.placings}`} aria-label={usePartyWords().show.everybody}>
      {placings.map((placing) => (
        <li key={placing.id} className="row">
          <Place of={placing} />
        </li>
      ))}
    </ol>
  );
}

export function Prizes({
  prizes,
  players,
}: {
  readonly prizes: readonly Prize[];
  readonly players: readonly Player[];
}): ReactNode {
  const w = usePartyWords();
  if (prizes.length === 0) return null;
  return (
    <ul className={css.prizes} data-part="prizes" aria-label={w.show.awards}>
      {prizes.map(({ seat, title, why }, index) => (
        <li key={seat} style={{ ...ownColour(item(players, seat)), ...vars({ index }) }}>
          <Who of={item(players, seat)} />
          <h3>{title}</h3>
          <p className="soft">{why}</p>
        </li>
      ))}
    </ul>
  );
}
