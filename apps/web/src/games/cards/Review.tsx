import type { State } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import type { PlayProps } from '../game.ts';
import { Analysis } from './coach/Analysis.tsx';
import { useWords } from './deck.ts';
import { ScoreSheet } from './ScoreSheet.tsx';

export function Review({ match, seat }: PlayProps<State>): ReactNode {
  return (
    <>
      <Analysis match={match} seat={seat} />
      <section className="panel">
        <h2>{useWords().table.scoreSheet}</h2>
        <ScoreSheet state={match.state} players={match.players} />
      </section>
    </>
  );
}
