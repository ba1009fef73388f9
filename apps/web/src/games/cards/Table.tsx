import { seesOdds } from '@flipnight/rules/cards/helps';
import { askedOf } from '@flipnight/rules/cards/moves';
import { predictions } from '@flipnight/rules/cards/predictions';
import type { Move, State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { use, useState } from 'react';
import { ActingAs } from '../../session/ActingAs.tsx';
import { useLive } from '../../session/client.ts';
import { usePlay } from '../../session/commands.ts';
import { Tip, useTip } from '../../session/Tip.tsx';
import { Countdown } from '../../session/time.tsx';
import { ownColour } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import type { Narration, PlayProps } from '../game.ts';
import { useAim } from './aiming.ts';
import { useAway } from './away.ts';
import { Choices, Confirming } from './Choices.tsx';
import { ControllerOffer, useController } from './Controller.tsx';
import { useCaption } from './caption.ts';
import { LiveChances } from './coach/LiveChances.tsx';
import type { Words } from './deck.ts';
import { useDeck, useWords } from './deck.ts';
import { EagerDeck } from './EagerDeck.tsx';
import type { FeltProps } from './Felt.tsx';
import { Felt } from './Felt.tsx';
import { Ghosts } from './Ghosts.tsx';
import { Guess } from './Guess.tsx';
import { useHasLasted } from './lasted.ts';
import { LessonContext } from './lesson-context.ts';
import { briefNames } from './names.ts';
import { useOwnChoice } from './own-choice.ts';
import { Piles } from './Piles.tsx';
import { promptOf, timeLimitOf } from './prompt.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { StakesLine } from './StakesLine.tsx';
import { nextToDraw, useSeatInHand } from './seats.ts';
import css from './Table.module.css';
import { adviceFor } from './tips.ts';

/** From this many seats some may be too small to read, so a sheet has them all. */
const SHEET_FROM = 9;
/** The prediction waits this long to take the buttons' place, so that it never catches a last tap on them. */
const GUESS_AFTER_MS = 900;

/** The table of a live game, on a phone or a laptop. */
export function Table({ match, seats = [] }: PlayProps<State>): ReactNode {
  const seat = useSeatInHand(match.state, seats);
  return (
    <ActingAs player={match.players[seat ?? -1]}>
      <Seated match={match} seat={seat} seats={seats} />
    </ActingAs>
  );
}

/** What happened to me comes before a tip, which waits for it; and a tip comes before what happened to others. */
function useNote(
  narration: Narration<State, Words>,
  own: readonly Seat[],
  offersController: boolean,
): FeltProps['note'] {
  const { state, seat, w } = narration;
  const deck = useDeck();
  const caption = useCaption(narration, own);
  const tip = useTip(use(LessonContext) ? null : adviceFor(deck, state, seat, w), caption?.isMine);
  if (tip) return { length: tip.length, content: <Tip text={tip} /> };
  if (caption) {
    const content = (
      <p key={caption.key} className={css.caption} data-part="caption" data-mine={caption.isMine}>
        {caption.text}
      </p>
    );
    return { length: caption.text.length, content };
  }
  return offersController ? { length: w.table.controller.offer.length + 50, content: <ControllerOffer /> } : null;
}

function Seated({ match, seat, seats }: Required<PlayProps<State>>): ReactNode {
  const play = usePlay<Move>();
  const deck = useDeck();
  const w = useWords();
  const { state, players } = match;
  const { phase } = state;
  const isShared = seats.length > 1;
  const isLesson = use(LessonContext) !== null;
  const [sheet, setSheet] = useState<'piles' | 'scoreSheet' | 'everybody' | null>(null);
  const name = briefNames(players, w);
  const narration = { state, seat, w, name };
  const asked = seat === null ? null : askedOf(state, seat);
  const isAimSent = useLive(({ pending }) => asked?.is === 'aiming' && pending.length > 0);
  const aim = useAim(narration, isAimSent ? null : play);
  const controller = useController();
  const note = useNote(narration, seats, controller === 'toOffer' && seat !== null);
  const [choice, noteChoice] = useOwnChoice(`${state.seed} ${state.ask}`, seat);
  const chosen = phase.is === 'picking' && !asked && !isShared && choice;
  const until = timeLimitOf(state);

  const isWaiting = !asked && !isLesson && players.length > 1 && !seats.includes(nextToDraw(deck, state) ?? -1);
  const guesser = isWaiting ? seats.find((of) => predictions.forIdle(state, of)) : undefined;
  const mayGuess = useHasLasted(guesser === undefined ? null : `${state.round}`, GUESS_AFTER_MS);
  const question = mayGuess && guesser !== undefined ? predictions.forIdle(state, guesser) : null;

  const felt = {
    state,
    players,
    away: useAway(players),
    showsRisk: (of: Seat) => (seat === null ? state.settings.odds : of === seat && seesOdds(state, of)),
  };
  const effects = aim?.isOfCards && [...aim.previews].map(([of, said]) => `${name(of)} ${said}`).join(' · ');
  const prompt = effects || `${chosen ? `${w.table.youChose[chosen]} · ` : ''}${promptOf(deck, narration, isShared)}`;
  const sheets = {
    piles: () => <Piles state={state} seat={seat} />,
    scoreSheet: () => <ScoreSheet state={state} players={players} />,
    everybody: () => (
      <div className={css.everybody}>
        <Felt {...felt} mode="spread" />
      </div>
    ),
  };
  return (
    <div className={css.table} data-seated={seat !== null}>
      {state.run && <Ghosts ghosts={state.run.ghosts} />}
      <Felt
        {...felt}
        me={seat}
        own={seats}
        mode={controller === 'on' && seat !== null && !aim ? 'hand' : 'table'}
        aim={aim}
        note={note}
        Deck={EagerDeck}
        onOpenPiles={() => setSheet('piles')}
      />
      {seat === null && <LiveChances state={state} players={players} />}
      <div className={css.near}>
        {aim?.isOfCards ? (
          <Confirming {...aim} />
        ) : question && guesser !== undefined ? (
          <Guess match={match} seat={guesser} question={question} />
        ) : (
          seat !== null && (
            <Choices
              state={state}
              seat={seat}
              paused={match.paused || Boolean(match.ready)}
              isShared={isShared}
              onChoose={(made) => phase.is === 'picking' && noteChoice(made)}
            />
          )
        )}
        <div className={`row ${css.lines}`} style={seat === null ? undefined : ownColour(item(players, seat))}>
          <div className="grow display" data-wraps={aim !== null && prompt.length > 34}>
            <p
              key={seat}
              className={`clip ${css.prompt}`}
              data-long={prompt.length > 26}
              data-mine={asked !== null}
              data-shared={isShared}
              aria-live={aim?.isOfCards ? 'polite' : undefined}
            >
              {prompt}
            </p>
            <StakesLine {...narration} className={aim && prompt.length > 34 ? 'unseen' : css.stakes} />
          </div>
          {until !== null && <Countdown until={until} />}
          {players.length >= SHEET_FROM && (
            <IconButton icon="eye" label={w.show.everybody} onClick={() => setSheet('everybody')} />
          )}
          <IconButton icon="sheet" label={w.table.scoreSheet} onClick={() => setSheet('scoreSheet')} />
        </div>
      </div>
      {sheet && (
        <Dialog title={sheet === 'everybody' ? w.show.everybody : w.table[sheet]} onClose={() => setSheet(null)}>
          {sheets[sheet]()}
        </Dialog>
      )}
    </div>
  );
}
