import { titleOf } from '@flipnight/protocol/game-list';
import type { Match } from '@flipnight/protocol/match/state';
import type { Result, Seat } from '@flipnight/rules/game';
import { type ReactNode, useEffect } from 'react';
import { BASE } from '../../device/address.ts';
import { useClient, useIsHost, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useMedia } from '../../ui/media.ts';
import { vars } from '../../ui/motion.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { useGameView } from '../games.ts';
import { Scoreboard } from '../night/Scoreboard.tsx';
import { ChallengeFriends } from '../parts/ChallengeFriends.tsx';
import { NextInPlan } from '../plan/Progress.tsx';
import { Placings, Podium, Prizes } from '../podium/Podium.tsx';
import { sharePicture, today } from '../podium/picture.ts';
import type { Ending } from '../podium/placings.ts';
import { offPodium } from '../podium/placings.ts';
import { ReopenButton, StartButtons } from '../podium/StartButtons.tsx';
import { noteResult } from './duels.ts';
import { useEnding } from './ending.ts';
import css from './Results.module.css';

interface ResultsProps {
  readonly match: Match;
  readonly result: Result;
  readonly seat: Seat | null;
}

/** The places that are listed under the podium: enough for a table of eight. */
const MOST_LISTED = 6;

function WhatNext(): ReactNode {
  const w = usePartyWords();
  const isHost = useIsHost();
  if (useRoom((room) => room.plan !== null && room.plan.played > 0)) return <NextInPlan />;
  return isHost ? (
    <StartButtons>
      <Icon name="again" />
      {w.room.playAgain}
    </StartButtons>
  ) : (
    <p className="soft">{w.room.hostDecides}</p>
  );
}

function ReplayLink(): ReactNode {
  const w = usePartyWords();
  const replay = useRoom((room) => room.match?.replay);
  return (
    <a className="button" href={`${BASE}/replay/${replay}`} target="_blank" rel="noreferrer">
      {w.room.watchReplay}
    </a>
  );
}

/** Every place and every award, and the night so far. */
function Scores({ match, ending }: { readonly match: Match; readonly ending: Ending }): ReactNode {
  const w = usePartyWords();
  const { heading, placings, prizes } = ending;
  return (
    <>
      <Placings placings={placings} />
      <Prizes players={match.players} prizes={prizes} />
      <button
        type="button"
        onClick={() => sharePicture(heading, `${titleOf(match.game, w.tag)} · ${today(w.tag)}`, placings)}
      >
        <Icon name="picture" />
        {w.show.resultPicture}
      </button>
      {useClient().link !== 'replay' && match.players.length > 1 && (
        <section className="panel">
          <h2>{w.menu.scoreboard}</h2>
          <Scoreboard />
        </section>
      )}
    </>
  );
}

/** The end of a game, on one screen. Whatever does not fit on it is one tap away. */
export function Results({ match, result, seat }: ResultsProps): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const { Highlight, Review } = useGameView(match.game);
  const isLive = useClient().link !== 'replay';
  const isHost = useIsHost();
  const ending = useEnding(match, result);
  const { shown, more } = offPodium(ending, MOST_LISTED, match.players[seat ?? -1]?.id);
  useEffect(() => void (seat !== null && noteResult(match, seat)), [match, seat]);
  const isLow = useMedia('(max-height: 30em)');
  const isShort = useMedia('(max-height: 46em)');
  const prizes = ending.prizes
    .toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat))
    .slice(0, isLow || (isShort && shown.length > 2) ? 2 : 4);
  // Somebody alone has no awards, but a record or a daily result that is as tall as two rows of them.
  const rows = {
    listed: Math.ceil(shown.length / 2),
    awarded: match.players.length === 1 ? 2 : Math.ceil(prizes.length / 2),
  };
  const scores = <Scores match={match} ending={ending} />;
  return (
    <div className={css.results} style={vars(rows)}>
      <Podium
        placings={ending.podium}
        heading={ending.heading}
        rest={shown}
        more={
          more > 0 && (
            <Sheet className="link" label={w.show.more(more)} title={w.ending.scores}>
              {scores}
            </Sheet>
          )
        }
      />
      <div className={css.story}>
        <Highlight match={match} seat={seat} />
        <Prizes players={match.players} prizes={prizes} />
      </div>
      <div className={css.next}>
        {isLive && <WhatNext />}
        <div className={css.others}>
          <Sheet label={w.ending.review}>
            <Review match={match} seat={seat} />
            {isLive && <ReplayLink />}
          </Sheet>
          <Sheet label={w.ending.scores}>{scores}</Sheet>
          {isLive && isHost && (
            <button type="button" onClick={() => send({ type: 'end', match: match.number })}>
              {w.room.toLobby}
            </button>
          )}
          {isLive && <ReopenButton />}
          {isLive && <ChallengeFriends />}
        </div>
      </div>
    </div>
  );
}
