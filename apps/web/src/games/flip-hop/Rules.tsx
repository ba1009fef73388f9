import { STOCK_NAMES } from '@flipnight/rules/flip-hop/forfeits';
import { CARDS_TO_WIN } from '@flipnight/rules/flip-hop/state';
import type { Face } from '@flipnight/rules/flip-hop/tiles';
import { type Objective, SNAILS } from '@flipnight/rules/flip-hop/tiles';
import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import { Lesson } from '../../ui/Lesson.tsx';
import type { Slide } from '../game.ts';
import { Faces, OneFace } from './Faces.tsx';
import { ForfeitCard } from './ForfeitCard.tsx';
import { ForfeitPicture } from './ForfeitPicture.tsx';
import { TryIt } from './TryIt.tsx';
import type { Words } from './words/words.ts';
import { useWords } from './words/words.ts';

const EXAMPLE: Objective = ['A0', 'C1', 'B0', 'E0', 'D3', 'F0', 'D0', 'B2', 'C0'];
const NEARLY: Objective = ['A0', 'C1', 'B0', 'E0', 'D0', 'F0', 'D0', 'B2', 'C0'];

export function slides(w: Words): Slide[] {
  const grid = (faces: Objective, wrong?: number[]): ReactNode => (
    <span style={{ width: '3.2em' }} data-dancing={!wrong}>
      <Faces faces={faces} label={w.hop.objective} wrong={wrong} />
    </span>
  );
  const snails = (...faces: Face[]): ReactNode => (
    <span className="row" style={{ fontSize: '0.42em' }}>
      {faces.map((face) => (
        <OneFace key={face} face={face} dances />
      ))}
    </span>
  );
  const pictures = [
    <>
      {grid(EXAMPLE)}
      <b>=</b>
      {grid(EXAMPLE)}
    </>,
    <>
      {snails('A0', 'D0')}
      <Icon name="swap" />
      {snails('D0', 'A0')}
    </>,
    <>
      {snails('C0')}
      <Icon name="again" />
      {snails('C1')}
      <Icon name="flip" />
      {snails('F1')}
    </>,
    <>
      <Icon name="hand" />
      {grid(NEARLY, [4])}
      <ForfeitPicture kind="scream" />
    </>,
  ];
  return w.hop.slides.map((title, index) => ({ title, picture: <div>{pictures[index]}</div> }));
}

export function Rules({ settings }: { readonly settings?: { readonly cards?: number } }): ReactNode {
  const w = useWords();
  const { rules } = w.hop;
  const grid = (faces: Objective, label: string, wrong?: number[]): ReactNode => (
    <div style={{ width: '38%' }}>
      <Faces faces={faces} label={label} wrong={wrong} />
    </div>
  );
  return (
    <>
      <Lesson says={rules.aim(settings?.cards ?? CARDS_TO_WIN)}>
        {grid(EXAMPLE, w.hop.objective)} = {grid(EXAMPLE, w.hop.yourSnails)}
      </Lesson>
      <Lesson says={rules.tiles}>
        {SNAILS.map((snail) => (
          <span key={snail} className="stack" style={{ gap: 0, alignItems: 'center', width: '28%' }}>
            <OneFace face={`${snail}0`} dances />
            <small>{w.hop.snails[snail]}</small>
          </span>
        ))}
      </Lesson>
      <Lesson says={rules.moves}>
        <div style={{ width: '100%', height: '21.5rem' }}>
          <TryIt settings={settings ?? {}} />
        </div>
      </Lesson>
      <Lesson says={rules.claim}>
        {grid(EXAMPLE, w.hop.objective)}
        <Icon name="hand" />
        {grid(NEARLY, w.hop.yourSnails, [4])}
      </Lesson>
      <Lesson says={rules.forfeits} />
      <ul className="panel">
        {STOCK_NAMES.map((kind) => (
          <li key={kind}>
            <ForfeitCard
              forfeit={kind === 'wave' || kind === 'cheese' ? { kind, snail: 'C' } : { kind }}
              mode="onScreen"
            />
          </li>
        ))}
      </ul>
      <Lesson says={rules.variants} />
      {[rules.ownWay, rules.handicaps, rules.teams, rules.lastRound].map((says) => (
        <Lesson key={says[0]} says={says} />
      ))}
      <Lesson says={rules.fair} />
      <Lesson says={rules.keys} />
    </>
  );
}
