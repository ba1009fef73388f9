import { formatsFor } from '../../../../words/formats.ts';

const { count } = formatsFor('en');

export const en = {
  coach: {
    columns: ['Round', 'Hand', 'Chosen', 'Best', 'Cost'],
    chance: 'Chance of winning',
    toWin: 'To win',
    roundsInAll: 'Rounds that it should take',
    roundsLeft: 'Rounds still to go: fewer is better',
    working: 'Going over the game…',
    fromTo: (name: string, start: string, end: string) => `${name} went from ${start} to ${end}. Here is why:`,
    fromToAlone: (name: string, start: string, end: string) =>
      `Best play takes ${start} rounds on average, and ${name} took ${end}. Here is why:`,
    chanceAfter: (name: string) => `${name}’s chance of winning, after each choice`,
    accuracyHelp: 'That is how much of what was at stake they kept: a small slip costs less than a large one.',
    busted: (name: string) => `The choice that was made busts ${name}.`,
    bestWas: (choice: string) => `Best was: ${choice}. The cards are new, so even that can lose.`,
    luck: 'Luck',
    choices: 'Own choices',
    others: 'Others’ mistakes',
    accuracy: (share: string, choices: number) => `Accuracy: ${share}, over ${count(choices, 'real choice')}.`,
    turningPoints: 'Turning points',
    noTurningPoints: 'No choice made much difference. The cards decided this one.',
    mistake: 'Mistake',
    goodCall: 'Good call',
    best: 'Best',
    chosen: 'Chosen',
    tryAgain: 'Try it again',
    startOver: 'Back to that moment',
    toReview: 'Back to the review',
    everyChoice: 'Every choice',
    obvious: (choices: number) => `Obvious choices are left out, and count for nothing: ${choices} of them.`,
    rating: (rating: number | string) => `Rating ${rating}`,
    hitOrStay: 'Hit or stay: which wins the game more often?',
    secondTry: 'You missed this one before. It will not change your rating.',
    right: '✓ Right',
    wrong: '✕ Not the best',
    nextPuzzle: 'Next puzzle',
    themes: {
      lead: 'A lead to protect',
      chase: 'A chase',
      finish: 'The finish',
      deck: 'Count the deck',
      target: 'Whom to aim at',
    },
    why: {
      stayWins: 'Staying wins the game for certain, so a hit has nothing to gain.',
      overTheLine: 'Staying puts the team over the target, and no rival is still in.',
      safe: 'The next card cannot bust this hand, so a hit is free.',
      short: (risk: string, rival: string, by: number) =>
        `${risk} to bust, but staying falls ${by} short of passing ${rival}, who has a winning total.`,
      hardToCatch: (risk: string, rival: string, needs: number) =>
        `Staying reaches the target in the lead, and ${rival} needs ${needs} more to pass: a bigger lead is not worth ${risk} to bust.`,
      easyToCatch: (risk: string, rival: string, needs: number) =>
        `Staying reaches the target, but ${rival} can still pass with ${needs} more: at ${risk} to bust, build the lead.`,
      thinCushion: (risk: string, over: number) =>
        `With ${over} to spare over the target, one card aimed at this hand takes the win away: at ${risk} to bust, build a margin.`,
      nearTheLine: (risk: string, needs: number) =>
        `Just ${needs} more reaches the target this round, which is worth ${risk} to bust.`,
      rivalNearTheLine: (risk: string, rival: string, needs: number) =>
        `${rival} is only ${needs} from the target, so there is no time to play safe, even at ${risk} to bust.`,
      ahead: (risk: string, rival: string, by: number) =>
        `Staying banks a lead of ${by} over ${rival}, and a bigger one is not worth ${risk} to bust.`,
      behind: (risk: string, rival: string, by: number) =>
        `Staying is still ${by} behind ${rival}: it takes a big round to catch up, even at ${risk} to bust.`,
      oneFromSeven: (risk: string, points: number) =>
        `One more number is a Flip 7, which adds 15 and ends the round: worth staking ${points} at ${risk} to bust.`,
      fewRepeats: (risk: string, usual: string) =>
        `Many of this hand’s numbers have gone: only ${risk} to bust, where a whole deck would be ${usual}.`,
      manyRepeats: (risk: string, usual: string) =>
        `The deck is thick with this hand’s numbers: ${risk} to bust, where a whole deck would be ${usual}.`,
      worthTheRisk: (risk: string, points: number) =>
        `With ${points} at stake and ${risk} to bust, another card gains more than it risks.`,
      notWorthTheRisk: (risk: string, points: number) =>
        `With ${points} at stake and ${risk} to bust, another card risks more than it gains.`,
    },
    aim: {
      busts: (name: string, points: number) => `The best choice busts ${name}, who holds ${points}.`,
      makesSeven: (name: string) => `The best choice gives ${name} a Flip 7.`,
      draws: (name: string, risk: string, points: number) =>
        `Make ${name} draw: about ${risk} to bust, with ${points} to lose.`,
      takes: (name: string, risk: string, points: number) =>
        `The cards are worth most to ${name}: about ${risk} to bust, with ${points} at stake.`,
      stops: (name: string, points: number, total: number) => `Stop ${name} on ${points}, for a total of ${total}.`,
      banks: (name: string, points: number, total: number) =>
        `It is best used to bank ${points} for ${name}, for a total of ${total}.`,
      gains: (name: string, points: number) => `With the best choice, ${name} gains ${points}.`,
      loses: (name: string, points: number) => `With the best choice, ${name} loses ${points}.`,
      hinders: (name: string) => `No score changes yet, but this does ${name} most harm for the rest of the round.`,
      helps: (name: string) => `No score changes yet, but this leaves ${name} best placed for the rest of the round.`,
      threat: (name: string) => `${name} is the likeliest rival to win.`,
    },
  },
};
