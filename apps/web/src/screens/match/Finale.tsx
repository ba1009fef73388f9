import type { Match } from '@flipnight/protocol/match/state';
import type { Result } from '@flipnight/rules/game';
import type { ReactNode } from 'react';
import { usePage } from '../../ui/paging.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { useGameView } from '../games.ts';
import { ScoreTable } from '../night/Scoreboard.tsx';
import { useUpNext } from '../plan/Progress.tsx';
import css from '../podium/Finale.module.css';
import { Podium, Prizes } from '../podium/Podium.tsx';
import { offPodium } from '../podium/placings.ts';
import { useEnding } from './ending.ts';

const PLACES = 9;
const PRIZES = 4;
const ROWS = 4;

/** The end of a game on the big screen. Whatever does not fit takes its turn. */
export function Finale({ match, result }: { readonly match: Match; readonly result: Result }): ReactNode {
  const w = usePartyWords();
  const upNext = useUpNext();
  const { Highlight } = useGameView(match.game);
  const ending = useEnding(match, result);
  const rest = offPodium(ending, match.players.length).shown;
  return (
    <div className={css.finale} data-crowded={rest.length > 3}>
      <Podium placings={ending.podium} heading={ending.heading} rest={usePage(rest, PLACES)} />
      <div className={css.lists}>
        <Highlight match={match} seat={null} />
        <Prizes players={match.players} prizes={usePage(ending.prizes, PRIZES)} />
        <section className="panel">
          <h2>{upNext ?? w.menu.scoreboard}</h2>
          <ScoreTable rows={ROWS} />
          <p className="soft">{upNext ? w.plan.needsHelp : w.room.hostDecides}</p>
        </section>
      </div>
    </div>
  );
}
