import { solve } from '@flipnight/rules/flip-hop/par';
import type { Line, State, Verdict } from '@flipnight/rules/flip-hop/state';
import { cellsOf, moveTile, type TileMove } from '@flipnight/rules/flip-hop/tiles';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useState } from 'react';
import { nameOf } from '../../ui/Avatar.tsx';
import { Choice } from '../../ui/Field.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import type { PlayProps } from '../game.ts';
import { Faces } from './Faces.tsx';
import { verdictLine } from './narration.ts';
import css from './Review.module.css';
import { RoundLines } from './Verdict.tsx';
import { useWords, type Words } from './words/words.ts';

function moveName(move: TileMove, w: Words): string {
  const verb = move.type === 'rotate' ? (move.by === 1 ? w.hop.turn : w.hop.turnBack) : w.hop[move.type];
  return `${verb}: ${cellsOf(move)
    .map((cell) => cell + 1)
    .join(', ')}`;
}

function Solution({ verdict, line }: { readonly verdict: Verdict; readonly line: Line }): ReactNode {
  const w = useWords();
  const [step, setStep] = useState(0);
  const moves = solve(line.start, verdict.objective, line.facing) ?? [];
  const last = moves[step - 1];
  return (
    <>
      <div className={css.grids}>
        <figure>
          <Faces faces={verdict.objective} label={w.hop.objective} />
          <figcaption>{w.hop.objective}</figcaption>
        </figure>
        <figure>
          <Faces
            faces={moves.slice(0, step).reduce(moveTile, line.start)}
            label={w.hop.review.step(step, moves.length)}
            lit={last && cellsOf(last)}
          />
          <figcaption>{w.hop.review.tiles}</figcaption>
        </figure>
      </div>
      <div className="row">
        <IconButton icon="back" label={w.replay.back} disabled={step === 0} onClick={() => setStep(step - 1)} />
        <p className="grow soft" role="status">
          {w.hop.review.step(step, moves.length)}
          {last && ` · ${moveName(last, w)}`}
        </p>
        <IconButton
          icon="next"
          label={w.replay.forward}
          disabled={step === moves.length}
          onClick={() => setStep(step + 1)}
        />
      </div>
    </>
  );
}

export function Review({ match: { state, players, result }, seat }: PlayProps<State>): ReactNode {
  const w = useWords();
  const { verdicts } = state;
  const [index, setIndex] = useState(verdicts.length - 1);
  const [shown, setShown] = useState(seat ?? result?.winner ?? 0);
  const verdict = item(verdicts, index);
  const line = verdict.lines[shown];
  const name = (of: number): string => nameOf(item(players, of), w);
  return (
    <section className="panel">
      <h2>{w.hop.review.title}</h2>
      <Choice
        label={w.hop.review.round}
        value={index}
        options={verdicts.map((_, of) => of)}
        name={(of) => w.hop.round(item(verdicts, of).round)}
        onChange={setIndex}
      />
      {players.length > 1 && (
        <Choice label={w.player} value={shown} options={players.map((_, of) => of)} name={name} onChange={setShown} />
      )}
      {line && <Solution key={`${index}/${shown}`} verdict={verdict} line={line} />}
      {state.settings.mode !== 'solo' && (
        <>
          <p style={{ overflowWrap: 'anywhere' }}>{verdictLine(verdict, state.settings, name, w)}</p>
          <RoundLines verdict={verdict} players={players} />
        </>
      )}
    </section>
  );
}
