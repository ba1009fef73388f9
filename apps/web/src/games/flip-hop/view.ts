import { predictions } from '@flipnight/rules/flip-hop/predictions';
import { isRacing } from '@flipnight/rules/flip-hop/race';
import type { Settings as Chosen, Event, State } from '@flipnight/rules/flip-hop/state';
import { canVote } from '@flipnight/rules/flip-hop/vote';
import type { GameView } from '../game.ts';
import { Floor } from './Floor.tsx';
import { forfeitWords } from './forfeit-words.ts';
import { Highlight } from './Highlight.tsx';
import { Help, helpLine } from './HouseRules.tsx';
import { tension, tune } from './music.ts';
import { comment, cue, describe, prizes, recap, suspense } from './narration.ts';
import { Preferences } from './Preferences.tsx';
import { Review } from './Review.tsx';
import { Rules, slides } from './Rules.tsx';
import { Parting, RunNote } from './RunParts.tsx';
import { Settings } from './Settings.tsx';
import { Show } from './Show.tsx';
import css from './stage.module.css';
import { FirstSteps } from './steps/FirstSteps.tsx';
import { WarmUp } from './WarmUp.tsx';
import { useWords, type Words } from './words/words.ts';

export const view: GameView<Chosen, State, Event, Words> = {
  useWords,
  Play: Floor,
  Help,
  helpLine,
  isLastRound: ({ round, lastRound }) => lastRound !== undefined && round >= lastRound,
  predictions: {
    ...predictions,
    ask: ({ isVote }, w) => w.hop.asks[isVote ? 'forfeit' : 'round'],
    scoring: (w) => w.hop.scoring,
    optionName(_, option, { state: { phase, settings }, w }) {
      const offered = phase.is === 'vote' ? phase.options[Number(option)] : undefined;
      return offered ? forfeitWords(offered.forfeit, settings.forfeits, w).title : null;
    },
  },
  Show,
  slides,
  comment,
  recap,
  suspense,
  prizes,
  music: { tune, tension },
  Settings,
  WarmUp,
  stage: css.stage,
  Preferences,
  settingsForFriends: { mode: 'race' },
  Highlight,
  Page: FirstSteps,
  Parting,
  RunNote,
  Review,
  Rules,
  describe,
  cue,
  isMyMove: (state, seat) =>
    isRacing(state, seat) || canVote(state, seat) || (state.phase.is === 'ready' && state.flipper === seat),
};
