import { LIMITS } from '@flipnight/protocol/limits';
import type { Player } from '@flipnight/protocol/room';
import { type Forfeit, INVENTED_TRIGGERS, type InventedTrigger } from '@flipnight/rules/flip-hop/forfeits';
import type { Held, Move, Settings, State, Vote } from '@flipnight/rules/flip-hop/state';
import { SNAILS, type Snail } from '@flipnight/rules/flip-hop/tiles';
import { bites, canVote, isWriting, votesFor } from '@flipnight/rules/flip-hop/vote';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useRoom } from '../../session/client.ts';
import { usePlay } from '../../session/commands.ts';
import { Strike } from '../../session/Strike.tsx';
import { Countdown } from '../../session/time.tsx';
import { Avatar, Name, nameOf } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { Choice } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { usePage } from '../../ui/paging.ts';
import { Scroller } from '../../ui/Scroller.tsx';
import { OneFace } from './Faces.tsx';
import { ForfeitPicture } from './ForfeitPicture.tsx';
import { forfeitWords } from './forfeit-words.ts';
import interludeCss from './interlude.module.css';
import css from './Voting.module.css';
import { useWords } from './words/words.ts';

export function ForfeitCard({
  forfeit,
  mode,
}: {
  readonly forfeit: Forfeit;
  readonly mode: Settings['forfeits'];
}): ReactNode {
  const { title, standIn } = forfeitWords(forfeit, mode, useWords());
  return (
    <span className={`row grow ${css.forfeit}`}>
      <ForfeitPicture kind={forfeit.kind} />
      <span className="grow">
        <bdi className="display">{title}</bdi> <small>{standIn}</small>
      </span>
      {forfeit.snail && <OneFace face={`${forfeit.snail}0`} />}
    </span>
  );
}

export const StrikeInvented = ({ forfeit }: { readonly forfeit: Forfeit }): ReactNode =>
  forfeit.kind === 'invented' && <Strike text={forfeit.text} />;

function Invent({ state, vote, seat }: { readonly state: State; readonly vote: Vote; readonly seat: Seat }): ReactNode {
  const playFlipHop = usePlay<Move>();
  const w = useWords();
  const { round } = state;
  const [isOpen, setOpen] = useState(isWriting(vote, seat));
  const [text, setText] = useState('');
  const isHeld = useRoom(({ held, match }) =>
    held?.some(({ by, kind }) => kind === 'move' && by === match?.players[seat]?.id),
  );
  const [trigger, setTrigger] = useState<InventedTrigger | ''>('');
  const [snail, setSnail] = useState<Snail>('A');
  const triggers = INVENTED_TRIGGERS.filter((each) =>
    bites(state, vote.seat, { kind: 'invented', text, trigger: each }),
  );
  function write(on: boolean): void {
    setOpen(on);
    playFlipHop({ type: 'write', round, on });
  }
  function propose(event: SubmitEvent): void {
    event.preventDefault();
    playFlipHop({ type: 'propose', round, text, trigger: trigger || undefined, snail });
  }
  if (isHeld)
    return (
      <p className="soft" role="status">
        {w.audience.isHeld}
      </p>
    );
  if (!isOpen)
    return (
      <button type="button" onClick={() => write(true)}>
        {w.hop.invent}
      </button>
    );
  return (
    <form className="stack" onSubmit={propose}>
      <div className="row">
        <input
          ref={focusOnce}
          className="grow"
          dir="auto"
          aria-label={w.hop.yourForfeit}
          placeholder={w.hop.yourForfeit}
          maxLength={LIMITS.forfeit}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit" style={{ flex: 'none' }}>
          {w.hop.propose}
        </button>
      </div>
      <Choice
        label={w.hop.when}
        value={trigger}
        options={['', ...triggers]}
        name={(option) => (option ? w.hop.triggers[option].replace('{snail}', '…') : w.hop.onHonour)}
        onChange={setTrigger}
      />
      {trigger === 'colour' && (
        <Choice
          label={w.hop.snail}
          value={snail}
          options={SNAILS}
          name={(option) => w.hop.snails[option]}
          onChange={setSnail}
        />
      )}
      <button type="button" onClick={() => write(false)}>
        {w.cancel}
      </button>
    </form>
  );
}

const focusOnce = (field: HTMLElement | null): void => field?.focus();

const MOST_FACES = 4;

const OPTIONS_A_PAGE = 4;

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
  const numbered = vote.options.map((each, option) => ({ ...each, option }));
  const page = usePage(numbered, OPTIONS_A_PAGE);
  const options = isUntouched ? page : numbered;
  return (
    <Scroller className={`panel ${interludeCss.interlude} ${css.vote}`} data-part="interlude" label={w.hop.vote}>
      <div className="row">
        <span className={css.dock}>
          <Character of={item(players, vote.seat)} mood="nervous" />
        </span>
        <h2 className="grow">{w.hop.say.voteOpened(nameOf(item(players, vote.seat), w), vote.permanent)}</h2>
        {!settings.noVoteClock && <Countdown until={vote.until} />}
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

export function Sentence({
  player,
  held,
  mode,
}: {
  readonly player: Player;
  readonly held: Held;
  readonly mode: Settings['forfeits'];
}): ReactNode {
  const w = useWords();
  return (
    <div className={css.sentence} data-part="sentence">
      <div className={css.victim}>
        <Character of={player} mood="bust" />
        <Name of={player} />
        <p className="soft">{held.round === null ? w.hop.permanent : w.hop.temporary}</p>
      </div>
      <div className={`art ${css.dealt}`}>
        <ForfeitCard forfeit={held.forfeit} mode={mode} />
      </div>
    </div>
  );
}
