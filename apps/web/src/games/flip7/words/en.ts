import { formatsFor, lesson } from '../../../words/formats.ts';

const { count, decimal } = formatsFor('en');

export const en = {
  about: {
    pitch: 'Push your luck. One more card, or bank your points?',
    bots: ['Casual', 'Steady', 'Sharp'],
    score: (points: number) => count(points, 'point'),
    challenge: 'Race to 200 alone',
  },

  flip7: {
    hit: 'Hit',
    stay: 'Stay',
    queueStay: 'Stay on my turn',
    chooseTarget: 'Choose a target',
    table: 'The table',
    yourHand: 'Your hand',
    yourTurn: 'Your turn: hit or stay?',
    turnOf: (name: string) => `${name} is deciding…`,
    aiming: (name: string, card: string) => `${name} is aiming a ${card}…`,
    aim: { freeze: 'Tap a player to freeze', flip3: 'Tap who takes three cards', second: 'Tap who gets your spare' },
    roundOf: (round: number, target: number) => `Round ${round} · race to ${target}`,
    cards: { freeze: 'Freeze', flip3: 'Flip Three', second: 'Second Chance' },
    status: { stayed: 'Stayed', frozen: 'Frozen', bust: 'Bust', flip7: 'Flip 7!' },
    leading: 'in the lead',
    total: 'Total',
    thisRound: 'this round',
    risk: (percent: number) => `${percent}% bust`,
    counted: (taken: number) => `${taken} of 3 taken`,
    piles: 'Count the cards',
    deck: (cards: number) => `Draw pile: ${count(cards, 'card')}`,
    discards: (cards: number) => `Discards: ${count(cards, 'card')}`,
    pilesHelp: 'The discards come back only when the draw pile is empty.',
    odds: (busting: number, outOf: number) => `${busting} of the ${outOf} cards that could come next would bust you.`,
    scoreSheet: 'Score sheet',
    byRound: 'Points by round',
    chart: (target: number) => `Chart of the race to ${target}`,
    wouldWin: (name: string, total: number) => `If the round ended now, ${name} would win with ${total}.`,
    wouldLead: (names: string, total: number) => `If the round ended now, ${names} would lead with ${total}.`,
    say: {
      roundBegan: (round: number, dealer: string) => `Round ${round}. ${dealer} deals.`,
      reshuffled: 'The discards are shuffled into a new draw pile.',
      kept: (name: string, card: string) => `${name} draws ${card}.`,
      second: (name: string) => `${name} gets a Second Chance: safe from one repeat.`,
      spare: (name: string) => `${name} already has a Second Chance, and must give this one away.`,
      flip7: (name: string, card: string) => `${card} makes seven numbers: Flip 7 for ${name}, and 15 more!`,
      bust: (name: string, card: string) => `Another ${card}! ${name} is bust.`,
      saved: (name: string, card: string) => `Another ${card}, but the Second Chance saves ${name}!`,
      aside: (name: string, card: string) => `${name} sets a ${card} aside until all three are taken.`,
      toAim: (name: string, card: string) => `${name} draws a ${card}, and picks who gets it.`,
      stayed: (name: string, points: number) => `${name} stays, and banks ${points}.`,
      timedOut: (name: string) => `${name} ran out of time.`,
      aimed: {
        freeze: (name: string, target: string | null): string =>
          target
            ? `${name} freezes ${target}, who banks and sits out.`
            : `${name} takes the Freeze, banks and sits out.`,
        flip3: (name: string, target: string | null): string =>
          target ? `${name} makes ${target} take three cards.` : `${name} takes the three cards.`,
        second: (name: string, target: string | null) => `${name} gives ${target} a Second Chance.`,
      },
      spareDiscarded: 'Nobody can take the spare Second Chance, so it is discarded.',
      scored: {
        flip7: 'A Flip 7 ends the round for all.',
        nobodyActive: 'The round is over.',
        noNumbers: 'No numbers are left: the round is over.',
      },
      tied: 'A tie for the lead! Everybody plays another round.',
      points: (name: string, points: number, total: number) => `${name} scores ${points}, making ${total}.`,
    },
    settings: {
      target: { label: 'Target', help: 'The game ends after the round in which somebody reaches it.' },
      timer: { label: 'Turn timer', help: 'When it runs out, the player stays.' },
      pace: { label: 'Pace', help: 'How long each card stays on show.' },
      paces: { relaxed: 'Relaxed', normal: 'Normal', fast: 'Fast' },
      odds: { label: 'Odds helper', help: 'Shows each player their chance of busting.' },
    },
    review: {
      title: 'Luck or judgement?',
      choice: 'from choices: what those cards were worth on average',
      luck: 'from luck: what they brought beyond that',
      boldest: (round: number, points: number, percent: number) =>
        `Boldest hit: round ${round}, staking ${points} at ${percent}% to bust.`,
      costliest: {
        hit: (round: number, points: number, cost: number) =>
          `Costliest decision: hitting on ${points} in round ${round}, which loses ${decimal(cost)} on average.`,
        stay: (round: number, points: number, cost: number) =>
          `Costliest decision: staying on ${points} in round ${round}, when a card was worth ${decimal(cost)} on average.`,
      },
      noRisk: 'Not one risky hit.',
      noCost: 'Every decision agreed with the odds.',
      challenge: 'Reached 200 in',
      rounds: (rounds: number) => count(rounds, 'round'),
    },
    rules: {
      aim: lesson(
        'Hit or stay',
        'Everybody is dealt a card. On your turn, hit to take one more, or stay to bank what your numbers add up to.',
      ),
      bust: lesson('A repeat busts you', 'Draw a number that you already hold, and you score nothing this round.'),
      deck: lesson(
        'Big numbers are risky',
        'There are twelve 12s, eleven 11s, and so on down to one 1, and a single 0. Tap the deck to see what is left.',
      ),
      flip7: lesson(
        'Flip 7',
        'Seven different numbers earn 15 extra points, and end the round for everybody on the spot.',
      ),
      modifiers: lesson(
        'Bonus cards',
        '×2 doubles your numbers; plus cards are added afterwards. They never bust you, and do not count toward the seven.',
      ),
      freeze: lesson(
        'Freeze',
        'Give it to anybody still playing, yourself included. They bank their hand, and their round is over.',
      ),
      flip3: lesson(
        'Flip Three',
        'Whoever you choose must take three cards. A Freeze or Flip Three among them waits until after the third, and is lost if they bust.',
      ),
      second: lesson(
        'Second Chance',
        'It cancels one repeat, and is then gone. You can hold only one: a spare goes to somebody who has none.',
      ),
      winning: lesson(
        'Winning',
        'Once a round ends with somebody on 200 or more, the highest total wins. If that total is shared, everybody plays on.',
      ),
      finePrint: lesson(
        'The fine print',
        'An action card in the deal is played at once. With only one possible target, you are not asked. Waiting cards are played in the order drawn, even by a frozen player. Above 18 players there are two decks, and two ×2 cards double twice. If no number is left to draw, the round is scored as it stands.',
      ),
      keys: lesson('Keyboard', 'H hits, and S stays.'),
    },
  },
};
