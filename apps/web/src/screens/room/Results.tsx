import { replayId } from '@flipnight/protocol/questions';
import type { Match } from '@flipnight/protocol/room';
import type { Result, Seat } from '@flipnight/rules/game';
import { item, range } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useClient, useIsHost, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Avatar, colourOf, nameOf, Who } from '../../ui/Avatar.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { vars } from '../../ui/motion.ts';
import { useWords } from '../../words/words.ts';
import { useAbout, useGameView } from '../games.ts';
import frameCss from './frame.module.css';
import css from './Results.module.css';
import { Scoreboard } from './Scoreboard.tsx';
import { StartButtons } from './StartButtons.tsx';

const CONFETTI = range(28);

interface ResultsProps {
  readonly match: Match;
  readonly result: Result;
  readonly seat: Seat | null;
  readonly big: boolean;
}

function WhatNext({ match }: { readonly match: number }): ReactNode {
  const send = useSend();
  const w = useWords();
  const replay = useRoom((room) => replayId(room, match));
  const isHost = useIsHost();
  return (
    <>
      {isHost ? (
        <StartButtons>
          <Icon name="again" />
          {w.room.playAgain}
        </StartButtons>
      ) : (
        <p className="soft">{w.room.hostDecides}</p>
      )}
      <div className="row wrap middle">
        {isHost && (
          <button type="button" className="grow" onClick={() => send({ type: 'end', match })}>
            {w.room.toLobby}
          </button>
        )}
        <a className="button grow" href={`/replay/${replay}`} target="_blank" rel="noreferrer">
          {w.room.watchReplay}
        </a>
      </div>
    </>
  );
}

export function Results({ match, result, seat, big }: ResultsProps): ReactNode {
  const w = useWords();
  const { Review } = useGameView(match.game);
  const isLive = useClient().link !== 'replay';
  const { score } = useAbout(match.game);
  const winner = item(match.players, result.winner);
  const rank = (of: Seat): number => (of === result.winner ? Number.MAX_SAFE_INTEGER : item(result.scores, of));
  const order = range(match.players.length).sort((a, b) => rank(b) - rank(a));
  return (
    <div className={`${frameCss.columns} ${css.results}`} data-part="columns">
      <div className="stack">
        <div className={css.winner}>
          {CONFETTI.map((piece) => (
            <i
              key={piece}
              style={vars({ x: (piece * 37) % 100, wait: (piece * 7) % 11, own: colourOf({ colour: piece % 11 }) })}
            />
          ))}
          <span className={css.glow}>
            <Avatar of={winner} />
          </span>
          <h2 tabIndex={-1} data-next>
            {w.room.wins(nameOf(winner, w))}
          </h2>
        </div>
        {isLive && !big && <WhatNext match={match.number} />}
        <ol className={`panel ${css.standings}`} aria-label={w.room.standings}>
          {order.map((of) => (
            <li key={of} className="row">
              <span className="soft">{1 + order.filter((other) => rank(other) > rank(of)).length}</span>
              <span className="grow">
                <Who of={item(match.players, of)} />
              </span>
              <span className="display">{score(item(result.scores, of))}</span>
            </li>
          ))}
        </ol>
        {isLive && match.players.length > 1 && (
          <section className="panel">
            <h2>{w.menu.scoreboard}</h2>
            <Scoreboard />
          </section>
        )}
      </div>
      <div className="stack">
        <Review match={match} seat={seat} />
      </div>
    </div>
  );
}
