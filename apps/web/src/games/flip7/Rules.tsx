import type { Card } from '@flipnight/rules/flip7/deck';
import type { ReactNode } from 'react';
import { Lesson } from '../../ui/Lesson.tsx';
import { CardFace } from './CardFace.tsx';
import { useWords } from './words/words.ts';

const cards = (...list: Card[]): ReactNode => list.map((card) => <CardFace key={card} card={card} />);
const large = (card: Card): ReactNode => (
  <span className="row" style={{ fontSize: '2.4rem' }}>
    <CardFace card={card} />
  </span>
);

export function Rules(): ReactNode {
  const { rules } = useWords().flip7;
  return (
    <>
      <Lesson says={rules.aim}>{cards('3', '8', '12')} = 23</Lesson>
      <Lesson says={rules.bust}>
        <CardFace card="8" twin />
        {cards('3', '12')}
        <CardFace card="8" twin /> = 0
      </Lesson>
      <Lesson says={rules.deck}>
        {cards('1')}×1 {cards('5')}×5 {cards('12')}×12
      </Lesson>
      <Lesson says={rules.flip7}>{cards('0', '2', '3', '5', '7', '9', '11')} +15</Lesson>
      <Lesson says={rules.modifiers}>{cards('3', '12', 'x2', '+4')} = 34</Lesson>
      <Lesson says={rules.freeze}>{large('freeze')}</Lesson>
      <Lesson says={rules.flip3}>
        {large('flip3')} → {cards('4', '+2', '10')}
      </Lesson>
      <Lesson says={rules.second}>{large('second')}</Lesson>
      <Lesson says={rules.winning} />
      <Lesson says={rules.finePrint} />
      <Lesson says={rules.keys} />
    </>
  );
}
