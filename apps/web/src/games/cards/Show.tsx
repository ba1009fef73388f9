import type { Match } from '@flipnight/protocol/match/state';
import type { State } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import { Countdown } from '../../session/time.tsx';
import { ownColour } from '../../ui/Avatar.tsx';
import { useAway } from './away.ts';
import { LiveChances } from './coach/LiveChances.tsx';
import { useDeck, useWords } from './deck.ts';
import { Felt } from './Felt.tsx';
import { briefNames } from './names.ts';
import { promptOf, timeLimitOf } from './prompt.ts';
import css from './Show.module.css';
import { StakesLine } from './StakesLine.tsx';
import { seatUp } from './seats.ts';

/** The same table on the big screen, with whose move it is and what is at stake along its foot. */
export function Show({ match: { state, players } }: { readonly match: Match<State> }): ReactNode {
  const w = useWords();
  const narration = { state, seat: null, w, name: briefNames(players, w) };
  const up = state.lastTurn === null && state.phase.is === 'showing' ? undefined : players[seatUp(state) ?? -1];
  const until = timeLimitOf(state);
  return (
    <div className={css.show}>
      <Felt
        state={state}
        players={players}
        away={useAway(players)}
        showsRisk={(seat) => state.settings.odds && seat === seatUp(state)}
      />
      <LiveChances state={state} players={players} />
      <div className={`row display ${css.lines}`}>
        <p className={`clip ${css.prompt}`} data-up={up !== undefined} style={up && ownColour(up)}>
          {promptOf(useDeck(), narration)}
        </p>
        {until !== null && <Countdown until={until} />}
        <StakesLine {...narration} className={`grow ${css.stakes}`} />
      </div>
    </div>
  );
}
