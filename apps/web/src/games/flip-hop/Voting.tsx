import type { Player } from '@flipnight/protocol/people/state';
import { waitsFor } from '@flipnight/rules/flip-hop/rounds';
import type { Move, State, Vote } from '@flipnight/rules/flip-hop/state';
import { canVote, votesFor } from '@flipnight/rules/flip-hop/vote';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { usePlay } from '../../session/commands.ts';
import { useSeats } from '../../session/seats.ts';
import { Countdown } from '../../session/time.tsx';
import { Avatar, nameOf } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { usePage } from '../../ui/paging.ts';
import { Scroller } from '../../ui/Scroller.tsx';
import { ForfeitCard, StrikeInvented } from './ForfeitCard.tsx';
import { GoOn } from './GoOn.tsx';
import { Invent } from './Invent.tsx';
import interludeCss from './interlude.module.css';
import css from './Voting.module.css';
import { useWords } from './words/words.ts';

const MOST_FACES = 4;
const NAMES_LISTED = 3;
const OPTIONS_A_PAGE = 4;

/** The names go as people vote, and no forfeit may move under a finger. */
function keepHeight(line: HTMLElement | null): void {
  if (line) line.style.minHeight = `${line.offsetHeight}px`;
}

interface VotingProps {
  /** On the big screen, a long list turns its own pages. */
  readonly isUntouched?: boolean;
  readonly state: State;
  readonly vote: Vote;
  readonly seat: Seat | null;
  readonly players: readonly Player[];
}

export function Voting({ state, vote, seat, players, isUntouched }: VotingProps): ReactNode {
  const playFlipHop = usePlay<Move>();
  const w = useWords();
  const voter = seat !== null && canVote(state, seat) ? seat : null;
  const { round, settings } = state;
  // Two who share a tablet vote at the same moment.
  const isShared = useSeats().length > 1;
  const numbered = vote.options.map((each, option) => ({ ...each, option }));
  const page = usePage(numbered, OPTIONS_A_PAGE);
  // Bots never keep a vote waiting.
  const awaited = waitsFor(state).filter((of) => !item(players, of).bot);
  const named = [
    ...awaited.slice(0, NAMES_LISTED).map((of) => nameOf(item(players, of), w)),
    ...(awaited.length > NAMES_LISTED ? [w.show.more(awaited.length - NAMES_LISTED)] : []),
  ];
  const options = isUntouched ? page : numbered;
  return (
    <Scroller className={`panel ${interludeCss.interlude} ${css.vote}`} label={w.hop.vote}>
      <div className="row">
        <span className={css.accused}>
          <Character of={item(players, vote.seat)} mood="nervous" />
        </span>
        <h2 className="grow">{w.hop.say.voteOpened(nameOf(item(players, vote.seat), w), vote.permanent)}</h2>
        {!settings.noVoteClock && <Countdown until={vote.until} />}
      </div>
      <div className={`row ${css.awaited}`}>
        <p ref={keepHeight} className="soft grow" role="status">
          {awaited.length > 0 && w.night.waitingFor(new Intl.ListFormat(w.tag).format(named))}
        </p>
        {settings.noVoteClock && !isUntouched && <GoOn />}
      </div>
      <fieldset className={css.options} aria-label={voter === null ? w.hop.othersChoose : w.hop.chooseForfeit}>
        {options.map(({ forfeit, by, option }) => {
          const voters = votesFor(vote, option);
          const face = (
            <>
              <ForfeitCard forfeit={forfeit} mode={settings.forfeits} />
              <span className={css.voters} role="img" aria-label={w.hop.votes(voters.length)}>
                {vote.audience === option && <Icon name="eye" />}
                {voters.length > MOST_FACES ? (
                  <b>{voters.length}</b>
                ) : (
                  voters.map((of) => <Avatar key={of} of={item(players, of)} />)
                )}
              </span>
            </>
          );
          return (
            <div key={`${forfeit.kind}${by}${'text' in forfeit && forfeit.text}`} className="row">
              {voter === null ? (
                <div className={`row grow ${css.option}`}>{face}</div>
              ) : (
                <button
                  type="button"
                  className={`grow ${css.option}`}
                  data-next
                  data-every-tap={isShared || undefined}
                  aria-pressed={voters.includes(voter)}
                  onClick={() => playFlipHop({ type: 'vote', round, option })}
                >
                  {face}
                </button>
              )}
              <StrikeInvented forfeit={forfeit} />
            </div>
          );
        })}
      </fieldset>
      {voter !== null && !vote.options.some(({ by }) => by === voter) && (
        <Invent state={state} vote={vote} seat={voter} />
      )}
      {players.some(({ bot }) => bot) && <p className="soft">{w.hop.peopleOutvote}</p>}
    </Scroller>
  );
}
