import { award, formatsFor, lesson } from '../../../words/formats.ts';

const { count } = formatsFor('en');

export const en = {
  table: {
    zeroWarning: 'Flip 7 or nothing',
    tips: {
      turn: 'Hit takes a card, and a repeat busts you. Stay ends your turns, but your hand can still be robbed.',
    },
    choosingBonus: (name: string) => `${name}’s Flip 7: +15, or −15 for a rival?`,
    rules: {
      brutalModifier: lesson(
        'Minus cards and ÷2',
        'Give one to anybody, even a bust player. ÷2 halves their numbers, and minus cards can take them below 0.',
      ),
      aim: lesson(
        'Hit or stay',
        'Hit to take a card, or stay. Your numbers add up, but nothing is banked until the round ends: whoever has not bust can still be robbed, or made to draw.',
      ),
      bust: lesson(
        'A repeat busts you',
        'A number that you already hold busts you, whether you draw it, steal it or are swapped it. There are thirteen 13s, twelve 12s, and so on.',
      ),
      zero: lesson('The Zero', 'Its holder cannot choose to stay, and scores 0 unless they make a Flip 7.'),
      unlucky7: lesson(
        'Unlucky 7',
        'It throws away all the other cards of the hand that it joins, and then counts as a 7.',
      ),
      lucky13: lesson('Lucky 13', 'With it a hand may hold two 13s, and both score, but a third busts.'),
      modifier: lesson(
        'Minus cards and ÷2',
        'Whoever draws one gives it to anybody who has not bust: ÷2 halves their numbers, and minus cards come off afterwards.',
      ),
      oneMore: lesson('Just One More', 'Whoever draws it taps somebody, who takes one more card and must then stay.'),
      flip4: lesson(
        'Flip Four',
        'Whoever draws it taps somebody, who takes four cards and then plays any that are not numbers.',
      ),
      steal: lesson(
        'Steal',
        'Whoever draws it names a thief, usually themselves, who taps a card in another hand and takes it.',
      ),
      swap: lesson('Swap', 'Whoever draws it taps two cards in two hands, which change places and can bust both.'),
      discard: lesson('Discard', 'Whoever draws it taps any card in a hand that has not bust, and it is thrown away.'),
      finePrint: lesson(
        'The fine print',
        'A card must be played if it can be, even on yourself. With only one answer, you are not asked. A round never scores below 0, except under Brutal. Above 18 players there are two decks. We worked from published summaries of this game, and not from its rulebook.',
      ),
      allAtOnce: lesson(
        'House rule: all at once',
        'Everybody chooses in secret. Stays come first, and then the cards in seat order, each played out before the next. Whoever has bust or been made to stay by then gets none. The Zero can only hit.',
      ),
    },
    brutal: {
      label: 'Brutal',
      help: 'Scores can go below 0, bust players can be given minus cards, and a Flip 7 can cost a rival 15.',
    },
    awards: {
      vengeful: award('Most vengeful', (points) => `Cost the others ${count(points, 'point')}`),
      wronged: award('Most wronged', (points) => `${count(points, 'point')} lost to friends`),
    },
    quips: {
      harm: [
        'Nothing personal.',
        'That will be remembered.',
        'Revenge is only a card away.',
        'In broad daylight!',
        'And they looked so friendly.',
        'Somebody is walking home.',
      ],
      banked: ['If only it were safe.', 'That hand is now a target.', 'Fingers crossed.'],
    },
    say: {
      stayedFor: {
        timer: (name: string, points: number) => `${name} ran out of time, and stays on ${points}.`,
        away: (name: string, points: number) => `${name} is away, and stays on ${points}.`,
      },
      own: {
        discard: (name: string, card: string) => `${name} throws away their own ${card}.`,
        swap: (name: string, card: string, other: string, whose: string) =>
          `${name} swaps their own ${card} for ${whose}’s ${other}.`,
      },
      yours: {
        steal: (name: string, card: string) => `${name} steals your ${card}!`,
        discard: (name: string, card: string) => `${name} throws away your ${card}!`,
        swap: (name: string, card: string, other: string) => `${name} swaps your ${card} for ${other}!`,
        given: (name: string, card: string) => `${name} plays ${card} on you!`,
      },
      steal: (name: string, card: string, victim: string) => `${name} steals ${card} from ${victim}.`,
      discard: (name: string, card: string, victim: string) => `${name} throws away ${victim}’s ${card}.`,
      swap: (name: string, one: string, first: string, other: string, second: string) =>
        `${name} swaps ${first}’s ${one} for ${second}’s ${other}.`,
      given: (name: string, card: string, target: string) => `${name} plays ${card} on ${target}.`,
      taken: (name: string, card: string) => `${name} takes ${card} themselves.`,
      thief: (name: string) => `${name} is to steal a card…`,
      drawn: (name: string, card: string) => `${name} draws ${card}.`,
      aside: (name: string, card: string) => `${card} waits until ${name} has taken all four.`,
      unplayable: (card: string) => `${card} cannot be played, and is discarded.`,
      madeToStay: (name: string) => `${name} must now stay.`,
      zero: (name: string) => `The Zero! For ${name} it is a Flip 7 or nothing.`,
      unlucky: (name: string) => `Unlucky 7! ${name} loses every other card.`,
      bonusKept: (name: string) => `${name} keeps the 15.`,
      bonusSpent: (name: string, target: string) => `${name} takes 15 off ${target}.`,
      stayed: (name: string, points: number) => `${name} stays on ${points}, for now.`,
    },
    will: {
      bust: (name: string) => `${name} busts`,
      flip7: (name: string) => `Flip 7 for ${name}`,
    },
    cards: {
      zero: 'The Zero',
      unlucky7: 'Unlucky 7',
      lucky13: 'Lucky 13',
      half: '÷2',
      'one-more': 'Just One More',
      flip4: 'Flip Four',
      steal: 'Steal',
      swap: 'Swap',
      discard: 'Discard',
    },
    aim: {
      modifier: 'Tap who gets it',
      'one-more': 'Tap who takes one last card',
      flip4: 'Tap who takes four cards',
      thief: 'Tap who does the stealing',
      steal: 'Tap a card to steal',
      swap: 'Tap two cards to swap',
      discard: 'Tap a card to throw away',
      bonus: 'Tap yourself to keep 15, or a rival to cost them 15',
    },
    stamps: {
      steal: 'Stolen!',
      swap: 'Swapped!',
      discard: 'Binned!',
      modifier: 'Ouch!',
      'one-more': 'One more!',
      flip4: 'Take four!',
      unlucky7: 'Wiped!',
    },
    slides: [
      'Take a card, or stay and hope',
      'The same number twice, and you are bust',
      'Steal, swap and spoil each other’s hands',
      'Nothing is safe until the round ends',
    ],
  },
  about: {
    feat: {
      title: 'The worst bust',
      line: (name: string, points: number) => `${name} had ${points} in hand, and lost the lot.`,
    },
    pitch: 'Flip 7’s ruthless sequel. Steal, swap, and never feel safe.',
    suits: 'Friends who can take it',
    bots: ['Casual', 'Steady', 'Sharp'],
    score: (points: number) => `${count(points, 'point')}`,
  },
  lesson: (target: number) => [
    'You have an 8. Tap Hit for another card.',
    'Numbers add up: 11 so far. Push your luck, and hit again.',
    'A second 8! A repeat busts you, and you score nothing this round.',
    'A new round, and a fresh hand. Hit.',
    'A minus card! You choose who gets it. Tap Pixel.',
    'Pixel has stayed, but here that is not safe. Hit.',
    'A Steal! First name the thief: yourself.',
    'Tap Pixel’s 12, see what it will do, and confirm.',
    '16 points. Stay, and hope: nothing is safe until the round ends.',
    `Seven different numbers earn 15 extra. The first to ${target} wins.`,
  ],
};
