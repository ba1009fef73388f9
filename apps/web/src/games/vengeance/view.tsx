import type { Settings as Chosen } from '@flipnight/rules/cards/state';
import { grudges } from '@flipnight/rules/vengeance/awards';
import { variant } from '@flipnight/rules/vengeance/variant';
import type { ReactNode } from 'react';
import { Switch } from '../../ui/Field.tsx';
import type { Script } from '../cards/lesson-link.ts';
import { prizes } from '../cards/prizes.ts';
import { Settings } from '../cards/Settings.tsx';
import type { CardView } from '../cards/view.tsx';
import { cardView, withDeck } from '../cards/view.tsx';
import type { SettingsProps } from '../game.ts';
import { deckView } from './deck-view.ts';
import { Rules, slides } from './Rules.tsx';
import { tune } from './sounds.ts';
import css from './stage.module.css';
import { useWords, type Words } from './words/words.ts';

const script: Script = {
  game: 'vengeance',
  variant,
  cards: ['8', '5', '3', '8', '12', '4', '6', '-4', 'steal'],
  tutor: ['stay', 'hit', 'stay'],
  steps: ['hit', 'hit', 'bust', 'hit', 1, 'hit', 0, { seat: 1, card: '12' }, 'stay'],
};

function SettingsWithBrutal(props: SettingsProps<Chosen>): ReactNode {
  return (
    <>
      <Switch
        {...useWords().table.brutal}
        value={props.settings.brutal ?? false}
        onChange={(brutal) => props.change({ brutal })}
      />
      <Settings {...props} />
    </>
  );
}

export const view: CardView<Words> = {
  ...cardView(deckView, { Rules, slides, tune, script, stage: css.stage, lines: (w, target) => w.lesson(target) }),
  Settings: withDeck(deckView, SettingsWithBrutal),
  prizes: (state, w) => [
    ...grudges(state).map(({ kind, seat, figure }) => ({
      seat,
      title: w.table.awards[kind].title,
      why: w.table.awards[kind].why(figure),
    })),
    ...prizes(state, w),
  ],
};
