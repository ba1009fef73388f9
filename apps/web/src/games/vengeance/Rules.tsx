import type { Card } from '@flipnight/rules/cards/deck';
import type { Settings } from '@flipnight/rules/cards/state';
import { USUAL_TARGET } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import { Lesson } from '../../ui/Lesson.tsx';
import { CardFace } from '../cards/CardFace.tsx';
import type { Slide } from '../game.ts';
import { useWords, type Words } from './words/words.ts';

const cards = (...list: Card[]): ReactNode => list.map((card) => <CardFace key={card} card={card} />);
const large = (card: Card): ReactNode => (
  <span className="row" style={{ fontSize: '2.4rem' }}>
    <CardFace card={card} />
  </span>
);
const BUST = (
  <>
    <CardFace card="9" twin />
    {cards('13')}
    <CardFace card="9" twin />
    <b>= 0</b>
  </>
);

export function slides(w: Words): Slide[] {
  const pictures = [
    <>
      {cards('4', '9', '13')}
      <b>= 26</b>
    </>,
    BUST,
    cards('steal', 'swap', 'discard', 'flip4'),
    <>
      {cards('9', '13', 'half', '-8')}
      <b>= 3</b>
    </>,
  ];
  return w.table.slides.map((title, index) => ({ title, picture: <div>{pictures[index]}</div> }));
}

export function Rules({
  settings,
  isOnPaper,
}: {
  readonly settings?: Pick<Settings, 'target' | 'brutal'>;
  readonly isOnPaper?: boolean;
}): ReactNode {
  const { rules, brutal } = useWords().table;
  return (
    <>
      <Lesson says={rules.aim}>{cards('4', '9', '13')} = 26</Lesson>
      <Lesson says={rules.bust}>{BUST}</Lesson>
      <Lesson says={rules.flip7}>{cards('1', '2', '3', '5', '7', '9', '11')} +15</Lesson>
      <Lesson says={settings?.brutal ? rules.brutalModifier : rules.modifier}>
        {cards('9', '13', 'half', '-8')} = 3
      </Lesson>
      <Lesson says={rules.oneMore}>{large('one-more')}</Lesson>
      {(['flip4', 'steal', 'swap', 'discard', 'zero', 'unlucky7', 'lucky13'] as const).map((card) => (
        <Lesson key={card} says={rules[card]}>
          {large(card)}
        </Lesson>
      ))}
      {[
        rules.winning(settings?.target ?? USUAL_TARGET),
        [brutal.label, brutal.help] as const,
        rules.finePrint,
        ...(isOnPaper ? [] : [rules.allAtOnce, rules.handicaps, rules.teams, rules.lastRound, rules.keys]),
      ].map((says) => (
        <Lesson key={says[0]} says={says} />
      ))}
    </>
  );
}
