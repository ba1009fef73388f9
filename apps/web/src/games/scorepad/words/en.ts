import type { OwnRefusal } from '@flipnight/rules/scorepad/state';
import { lesson } from '../../../words/formats.ts';

export const en = {
  refusals: {
    doubtful: 'The deck cannot hold that hand. Check it.',
    enteredMeanwhile: 'Another phone has just entered this hand. Check which is right.',
    sheetFull: 'A scorepad holds 500 rounds. End this game, and start another.',
    totalTooHigh: 'A hand can be worth 999 at most.',
    belowZero: 'A hand cannot score below 0, except under Brutal.',
    sheetCrowded: 'A scorepad holds 36 players.',
  } satisfies Record<OwnRefusal, string>,
  pad: {
    pitch: 'Playing Flip 7 with the real cards? This is the pen and paper.',
    score: (name: string) => `Score ${name}`,
    scoreButton: 'Score',
    handOf: (name: string, round: number) => `${name}, round ${round}`,
    typeTotal: 'Or type a total',
    done: 'Done',
    anyway: 'Count it anyway',
    next: (name: string) => `Next: ${name}`,
    earlier: 'Earlier round',
    later: 'Later round',
    correcting: (round: number) => `Correcting round ${round}`,
    deals: 'deals',
    needs: (points: number) => `needs ${points}`,
    tieBreak: 'Tie-break!',
    closing: 'We have a winner, unless a score is wrong.',
    scored: (name: string, points: number) => `${name} scores ${points}.`,
    wentBust: (name: string) => `${name} is bust.`,
    corrected: (name: string, round: number, points: number) =>
      `Round ${round} is corrected: ${name} scored ${points}.`,
    problems: {
      tooMany: 'A hand stops at seven numbers.',
      shared: (card: string, inDeck: number) =>
        `The deck has only ${inDeck} of the ${card}, and this would be one more.`,
      twoSevens: 'Somebody else has a Flip 7, which ends the round.',
      tooHigh: (most: number) => `No hand is worth more than ${most}.`,
    },
    rules: lesson(
      'Keeping score',
      'After each round, tap Score and then the cards held, or Bust, or type a total. The host can score for anybody, and the others for themselves. The arrows lead back to any round that needs correcting.',
    ),
    keepScore: 'Keep score for real cards',
    notNumber: 'Type a whole number, or a sum such as 12+8.',
    repeat: 'Those two numbers are a bust.',
    clear: 'Clear this hand',
    undo: 'Undo the last card',
    plus: 'Plus',
    finish: 'Finish',
    backTo: (round: number) => `Back to round ${round}`,
    meanwhile: (points: string) => `Another phone has entered ${points} for this hand.`,
    keepTheirs: (points: string) => `Keep ${points}`,
    useMine: 'Use mine',
    negate: 'Plus or minus',
    box: 'The cards',
    brutalHelp:
      'A round can score below 0. Type the total for a bust hand with minus cards, and where 15 was spent or taken.',
  },
};
