import { titleOf } from '@flipnight/protocol/game-list';
import type { Settings as Chosen, Event, State } from '@flipnight/rules/scorepad/state';
import { isTieBreak, scoresOf } from '@flipnight/rules/scorepad/state';
import type { ReactNode } from 'react';
import { Choice, Switch } from '../../ui/Field.tsx';
import { Lesson } from '../../ui/Lesson.tsx';
import { SOUNDS, type Sound } from '../../ui/sound.ts';
import { DeckContext } from '../cards/deck.ts';
import { BestRound } from '../cards/Highlight.tsx';
import { prizes } from '../cards/prizes.ts';
import { RaceChart, RoundTable } from '../cards/ScoreSheet.tsx';
import { TARGETS } from '../cards/Settings.tsx';
import { CARD_SOUNDS } from '../cards/sounds.ts';
import { slidesWith, withDeck } from '../cards/view.tsx';
import { deckView } from '../flip7/deck-view.tsx';
import { tune } from '../flip7/music.ts';
import { Rules as CardRules, slides } from '../flip7/Rules.tsx';
import stageCss from '../flip7/stage.module.css';
import type { GameView, Narration, PlayProps, SettingsProps } from '../game.ts';
import { Rules as SequelRules } from '../vengeance/Rules.tsx';
import { deckOfBox } from './boxes.ts';
import { Pad, sheetOf } from './Pad.tsx';
import { Show } from './Show.tsx';
import { useWords, type Words } from './words/words.ts';

const GOOD_HAND = 25;

function Settings({ settings, change }: SettingsProps<Chosen>): ReactNode {
  const w = useWords();
  return (
    <>
      <Choice
        label={w.pad.box}
        value={settings.box ?? 'flip7'}
        options={['flip7', 'vengeance'] as const}
        name={(game) => titleOf(game)}
        onChange={(box) => change({ box })}
      />
      {settings.box === 'vengeance' && (
        <Switch
          label="Brutal"
          help={w.pad.brutalHelp}
          value={settings.brutal ?? false}
          onChange={(brutal) => change({ brutal })}
        />
      )}
      <Choice
        {...w.table.settings.target}
        value={settings.target}
        options={TARGETS}
        name={String}
        onChange={(target) => change({ target })}
      />
    </>
  );
}

function Review({ match: { state, players } }: PlayProps<State>): ReactNode {
  return (
    <section className="panel">
      <h2>{useWords().table.scoreSheet}</h2>
      <RaceChart state={sheetOf(state)} players={players} />
      <RoundTable state={sheetOf(state)} players={players} />
    </section>
  );
}

function Highlight({ match: { state, players, result } }: PlayProps<State>): ReactNode {
  return result && <BestRound state={sheetOf(state)} players={players} winner={result.winner} />;
}

function Rules({ settings }: { readonly settings?: Chosen }): ReactNode {
  return (
    <>
      <Lesson says={useWords().pad.rules} />
      <DeckContext value={deckOfBox(settings ?? {})}>
        {settings?.box === 'vengeance' ? (
          <SequelRules settings={settings} isOnPaper />
        ) : (
          <CardRules settings={settings} isOnPaper />
        )}
      </DeckContext>
    </>
  );
}

function describe(event: Event, { state, name, w }: Narration<State, Words>): string | null {
  if (event.type === 'roundFilled') return isTieBreak(state) ? w.table.say.tied : w.table.say.scored.nobodyActive;
  if (event.type !== 'entered') return null;
  const { seat, round, entry, corrects } = event;
  if (corrects) return w.pad.corrected(name(seat), round, entry.points);
  return entry.bust ? w.pad.wentBust(name(seat)) : w.pad.scored(name(seat), entry.points);
}

function quipsFor(event: Event, { table: { quips } }: Words): readonly string[] {
  if (event.type !== 'entered' || event.corrects) return [];
  if (event.entry.bust) return quips.bust;
  return event.entry.points >= GOOD_HAND ? quips.banked : [];
}

function cue(event: Event): Sound | null {
  if (event.type === 'entered') return event.entry.bust ? SOUNDS.loss : SOUNDS.gain;
  return event.type === 'roundFilled' ? CARD_SOUNDS.count : null;
}

export const view: GameView<Chosen, State, Event, Words> = {
  useWords,
  stage: stageCss.stage,
  Play: withDeck(deckView, Pad),
  Show: withDeck(deckView, Show),
  Settings,
  Highlight: withDeck(deckView, Highlight),
  Review: withDeck(deckView, Review),
  Rules: withDeck(deckView, Rules),
  slides: slidesWith(deckView, slides),
  describe,
  comment(event, narration) {
    const fact = describe(event, narration);
    return fact ? { fact, weight: 1, quips: quipsFor(event, narration.w) } : null;
  },
  recap: ({ w }) => w.pad.pitch,
  cue,
  music: { tune, tension: (state) => Math.min(1, Math.max(...scoresOf(state).totals) / state.settings.target) * 0.7 },
  prizes: (state, w) => prizes(scoresOf(state), w),
};
