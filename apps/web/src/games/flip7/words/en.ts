import { formatsFor, lesson } from '../../../words/formats.ts';

const { count } = formatsFor('en');

export const en = {
  run: {
    aim: 'Reach 200 in as few rounds as you can.',
    splits: 'Points in each round',
    under: (rounds: number) => `${count(rounds, 'round')} under par`,
    over: (rounds: number) => `${count(rounds, 'round')} over par`,
    level: 'As many rounds as par',
    key: 'Each square is a round: green ahead of par, yellow level, red behind.',
    judged: (right: number, all: number) => `Best choice ${right} times in ${all}`,
    parted: (round: number, points: number) =>
      `The runs parted in round ${round}, with ${count(points, 'point')} in hand.`,
    stayed: (points: number) => `Stayed, for ${points}`,
    hit: (points: number) => `Hit, for ${points}`,
    bust: 'Hit, and bust',
    same: 'The same choices, from first to last.',
  },
  table: {
    tips: {
      double: '×2 doubles the numbers in its hand, but not the plus cards. It can never bust you.',
      plus: 'A plus card adds its points. It can never bust you, and is not one of the seven numbers.',
      freeze:
        'A Freeze ends somebody’s round with the points that they have: whoever draws it taps who, or takes it if nobody else is in.',
      flip3:
        'A Flip Three makes somebody take three cards: whoever draws it taps who, or takes them if nobody else is in.',
      second: 'A Second Chance cancels one repeat by itself, so whoever holds it can hit without fear.',
    },
    rules: {
      deck: lesson(
        'Big numbers are risky',
        'There are twelve 12s, eleven 11s, and so on down to one 1, and a single 0. Tap the deck to see what is left.',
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
      finePrint: lesson(
        'The fine print',
        'An action card in the deal is played at once. With only one possible target, you are not asked. Waiting cards are played in the order drawn, even by a frozen player. Above 18 players there are two decks, and two ×2 cards double twice. If no number is left to draw, the round is scored as it stands.',
      ),
    },
    say: {
      second: (name: string) => `${name} gets a Second Chance: safe from one repeat.`,
      spare: (name: string) => `${name} already has a Second Chance, and cannot keep this one.`,
      saved: (name: string, card: string) => `Another ${card}, but the Second Chance saves ${name}!`,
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
      aside: (name: string, card: string) => `${name} sets a ${card} aside until all three are taken.`,
    },
    quips: {
      saved: ['What an escape!', 'That was the safety net.', 'Breathe out, everybody.', 'Eight lives to go.'],
      freeze: ['That was cold.', 'Nothing personal.', 'Wrap up warm.', 'There goes a friendship.'],
      flip3: ['Hold on tight.', 'A gift, or a trap?', 'How very generous.', 'Count along, everybody!'],
    },
    stamps: {
      saved: 'Saved!',
      freeze: 'Frozen!',
      flip3: 'Take three!',
    },
    slides: [
      'Take a card, or stay and bank your points',
      'The same number twice, and you are bust',
      'Freeze a friend, force three cards, or get lucky',
      'Seven different numbers: Flip 7!',
    ],
    aim: { freeze: 'Tap a player to freeze', flip3: 'Tap who takes three cards', second: 'Tap who gets your spare' },
    cards: { freeze: 'Freeze', flip3: 'Flip Three', second: 'Second Chance' },
  },
  about: {
    feat: {
      title: 'The worst bust',
      line: (name: string, points: number) => `${name} had ${points} in hand, and lost the lot.`,
    },
    pitch: 'Push your luck. One more card, or bank your points?',
    bots: ['Casual', 'Steady', 'Sharp'],
    score: (points: number) => count(points, 'point'),
    puzzles: 'Flip 7 puzzles',
    challenge: 'Race to 200 alone',
    suits: 'Any group, from age 8',
    daily: 'Today’s Flip 7',
  },
  lesson: (target: number) => [
    'You have a 5. Tap Hit for another card.',
    'Numbers add up: 13 so far. Push your luck, and hit again.',
    'A second 5! A repeat busts you, and you score nothing this round.',
    'A new round, and a fresh hand. Hit.',
    'An action card! Tap Pixel, to freeze them out of the round.',
    'Now the round is all yours. Hit.',
    '18 points. Tap Stay, and they are safe.',
    `Seven different numbers earn 15 extra. The first to ${target} wins.`,
  ],
};
