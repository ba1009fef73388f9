import type { Card } from '@flipnight/rules/cards/deck';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { boxOf, isBrutal } from '@flipnight/rules/scorepad/boxes';
import type { HandProblem } from '@flipnight/rules/scorepad/hand-check';
import { entryOf, problemWith, wouldOverwrite } from '@flipnight/rules/scorepad/hand-check';
import type { Move, State } from '@flipnight/rules/scorepad/state';
import type { MouseEvent, ReactNode } from 'react';
import { useRef } from 'react';
import { useDraft } from '../../session/drafts.ts';
import { cardName } from '../cards/deck.ts';
import { deckOfBox } from './boxes.ts';
import type { Draft, Unreadable } from './draft.ts';
import { draftOf, EMPTY, hasRepeat, read, tapped } from './draft.ts';
import css from './HandForm.module.css';
import { useWords, type Words } from './words/words.ts';

function problemLine(problem: HandProblem, name: (card: Card) => string, w: Words): string {
  const say = w.pad.problems;
  if (problem.is === 'shared') return say.shared(name(problem.card), problem.inDeck);
  return problem.is === 'tooHigh' ? say.tooHigh(problem.most) : say[problem.is];
}

/** An untouched form needs no word. */
const unreadableLine = (why: Unreadable, w: Words): string =>
  why === 'empty' ? '' : why === 'notNumber' ? w.pad.notNumber : w.refusals[why];

interface Kept {
  readonly draft: Draft;
  /** The points that were entered for the hand when the draft was begun. */
  readonly replaces: number | null;
}

interface HandFormProps {
  readonly state: State;
  readonly round: number;
  readonly seat: Seat;
  /** The name of the next player that this device has still to score. */
  readonly next: string | null;
  /** Resolves to whether the move was taken. */
  readonly onSave: (move: Move, goesOn: boolean) => Promise<boolean>;
}

export function HandForm({ state, round, seat, next, onSave }: HandFormProps): ReactNode {
  const w = useWords();
  const { settings } = state;
  const view = deckOfBox(settings);
  const { deck } = view.scoring;
  const deckWords = view.useWords();
  const name = (card: Card): string => cardName(card, deckWords);
  const entries = item(state.sheet, round - 1);
  const old = entries[seat] ?? null;
  const [kept, keep] = useDraft<Kept>(`hand ${round} ${seat}`);
  const { draft, replaces } = kept ?? { draft: draftOf(old), replaces: old?.points ?? null };
  const setDraft = (changed: Draft): void => keep({ draft: changed, replaces });
  const total = useRef<HTMLInputElement>(null);
  const isSending = useRef(false);

  const cards = 'cards' in draft ? draft.cards : [];
  const typed = 'typed' in draft ? draft.typed : '';
  const hand = read(draft, settings);
  const entry = typeof hand === 'string' ? null : entryOf(hand, settings);
  const problem = entry && problemWith(state, round, seat, entry);
  const complaint = problem ? problemLine(problem, name, w) : typeof hand === 'string' && unreadableLine(hand, w);
  const warning = complaint || (hasRepeat(cards, settings) && w.pad.repeat);
  const isContested = wouldOverwrite(old, replaces, entry);
  const isBarred = !entry || isContested || problem?.is === 'tooMany';

  async function send(move: Move, goesOn: boolean): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    if (await onSave(move, goesOn)) keep(null);
    isSending.current = false;
  }
  const save = (goesOn: boolean): unknown =>
    typeof hand !== 'string' &&
    !isBarred &&
    send({ type: 'score', round, hand, anyway: problem !== null, replaces }, goesOn);
  // The second half of a double tap may land on the next player's form.
  const saveOnce =
    (goesOn: boolean) =>
    ({ detail }: MouseEvent) =>
      detail < 2 && save(goesOn);
  const type = (text: string): void => setDraft(text ? { typed: text } : EMPTY);
  function plus(): void {
    const soFar = typed || (entry?.points ? String(entry.points) : '');
    if (soFar && !soFar.endsWith('+')) type(`${soFar}+`);
    total.current?.focus();
  }
  function clear(): unknown {
    if (!old) return keep(null);
    return round === state.sheet.length && !isContested ? send({ type: 'clear', round }, false) : setDraft(EMPTY);
  }

  return (
    <>
      <div className={css.keys}>
        {boxOf(settings).cards.map((card) => {
          const held = cards.filter((each) => each === card);
          const face = held.map(name).join(' ') || name(card);
          return (
            <button
              key={card}
              type="button"
              aria-label={name(card)}
              aria-pressed={held.length > 0}
              data-kind={deck.isNumber(card) ? undefined : 'modifier'}
              data-long={face.length > 3}
              data-twice={deck.isNumber(card) && held.length > 1}
              data-every-tap
              onClick={() => setDraft({ cards: tapped(cards, card, settings, entries.length) })}
            >
              {face}
            </button>
          );
        })}
        <button
          type="button"
          className={css.bust}
          aria-pressed={'bust' in draft}
          data-every-tap
          onClick={() => setDraft('bust' in draft ? EMPTY : { bust: true })}
        >
          {w.table.status.bust}
        </button>
        {/* A phone's number pad has no minus, and no plus. */}
        {isBrutal(settings) && (
          <button
            type="button"
            aria-label={w.pad.negate}
            onClick={() => type(entry?.points ? String(-entry.points) : '-')}
          >
            ±
          </button>
        )}
      </div>
      <div className={`row ${css.sum}`}>
        <output className="display" aria-label={w.night.pointsColumn}>
          {entry || !complaint ? w.figure(entry?.points ?? 0) : '?'}
        </output>
        <p className="soft grow" role="alert" data-problem={Boolean(warning)}>
          {warning ||
            (cards.length > 1 ? view.workedSum({ cards, status: 'stayed' }, { brutal: isBrutal(settings) }) : '')}
        </p>
        <span className="row">
          <input
            ref={total}
            inputMode="numeric"
            aria-label={w.pad.typeTotal}
            placeholder={w.table.total}
            value={typed}
            onChange={({ target }) => type(target.value)}
            onKeyDown={({ key, repeat }) => key === 'Enter' && !repeat && !problem && save(next !== null)}
          />
          {/* The focus stays in the total, so that the number pad stays up. */}
          <button
            type="button"
            className={css.plus}
            aria-label={w.pad.plus}
            onMouseDown={(event) => event.preventDefault()}
            onClick={plus}
          >
            +
          </button>
        </span>
      </div>
      <div className={`row ${css.slips}`}>
        <button
          type="button"
          className="link"
          disabled={cards.length === 0}
          onClick={() => setDraft({ cards: cards.slice(0, -1) })}
        >
          {w.pad.undo}
        </button>
        <button type="button" className="link" disabled={!old && !kept} onClick={clear}>
          {w.pad.clear}
        </button>
      </div>
      {old && isContested && (
        <div className={`row wrap ${css.contested}`} role="alert">
          <p>{w.pad.meanwhile(w.figure(old.points))}</p>
          <button type="button" className="grow" onClick={() => keep(null)}>
            {w.pad.keepTheirs(w.figure(old.points))}
          </button>
          <button type="button" className="grow" onClick={() => keep({ draft, replaces: old.points })}>
            {w.pad.useMine}
          </button>
        </div>
      )}
      <div className={`row ${css.finish}`}>
        <button
          type="button"
          className={`grow ${next ? 'cream' : 'primary'}`}
          disabled={isBarred}
          onClick={saveOnce(false)}
        >
          {problem && !isBarred ? w.pad.anyway : w.pad.done}
        </button>
        {next && (
          <button
            type="button"
            className="primary grow"
            disabled={isBarred || problem !== null}
            onClick={saveOnce(true)}
          >
            <span className="clip">{w.pad.next(next)}</span>
          </button>
        )}
      </div>
    </>
  );
}
