import { LIMITS } from '@flipnight/protocol/limits';
import { isTooLong } from '@flipnight/protocol/text';
import { INVENTED_TRIGGERS, type InventedTrigger } from '@flipnight/rules/flip-hop/forfeits';
import type { Move, State, Vote } from '@flipnight/rules/flip-hop/state';
import { SNAILS, type Snail } from '@flipnight/rules/flip-hop/tiles';
import { bites, isWriting } from '@flipnight/rules/flip-hop/vote';
import type { Seat } from '@flipnight/rules/game';
import { type ReactNode, type SubmitEvent, use, useState } from 'react';
import { useClient, useRoom } from '../../session/client.ts';
import { ActingContext, usePlay } from '../../session/commands.ts';
import { useDraft } from '../../session/drafts.ts';
import { Choice } from '../../ui/Field.tsx';
import { notify } from '../../ui/notify.ts';
import { FaceArt } from './Faces.tsx';
import css from './Invent.module.css';
import { useWords } from './words/words.ts';

interface Draft {
  readonly text: string;
  readonly trigger: InventedTrigger | '';
  readonly snail: Snail;
}

const BLANK: Draft = { text: '', trigger: '', snail: 'A' };

const focusOnce = (field: HTMLElement | null): void => field?.focus();

export function Invent({
  state,
  vote,
  seat,
}: {
  readonly state: State;
  readonly vote: Vote;
  readonly seat: Seat;
}): ReactNode {
  const playFlipHop = usePlay<Move>();
  const { play } = useClient();
  const as = use(ActingContext);
  const w = useWords();
  const { round } = state;
  const [isOpen, setOpen] = useState(isWriting(vote, seat));
  const [kept, keep] = useDraft<Draft>(`forfeit ${seat}`);
  const draft = kept ?? BLANK;
  const { text, snail } = draft;
  const isHeld = useRoom(({ held, match }) =>
    held.some(({ by, kind }) => kind === 'move' && by === match?.players[seat]?.id),
  );
  const triggers = INVENTED_TRIGGERS.filter((each) =>
    bites(state, vote.seat, { kind: 'invented', text, trigger: each }),
  );
  // A draft may have been begun for somebody else, whom its trigger would have cost something.
  const trigger = triggers.find((each) => each === draft.trigger);
  function write(on: boolean): void {
    setOpen(on);
    playFlipHop({ type: 'write', round, on });
  }
  async function propose(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isTooLong(text, LIMITS.forfeit)) return notify('textTooLong');
    const answer = await play({ type: 'propose', round, text, trigger, snail }, [], undefined, as);
    if (answer && !('refused' in answer)) keep(null);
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
          value={text}
          onChange={({ target }) => keep({ ...draft, text: target.value })}
        />
        <button type="submit" style={{ flex: 'none' }}>
          {w.hop.propose}
        </button>
      </div>
      <Choice<Draft['trigger']>
        label={w.hop.when}
        value={trigger ?? ''}
        options={['', ...triggers]}
        name={(option) => (option ? w.hop.triggers[option].replace('{snail}', '…') : w.hop.onHonour)}
        onChange={(chosen) => keep({ ...draft, trigger: chosen })}
      />
      {trigger === 'colour' && (
        <fieldset className={css.snails} aria-label={w.hop.snail}>
          {SNAILS.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === snail}
              onClick={() => keep({ ...draft, snail: each })}
            >
              <span className={css.picture}>
                <FaceArt shown={`${each}0`} />
              </span>
              {w.hop.snails[each]}
            </button>
          ))}
        </fieldset>
      )}
      <button type="button" onClick={() => write(false)}>
        {w.cancel}
      </button>
    </form>
  );
}
