import { formatsFor } from '../formats.ts';

const { count } = formatsFor('en');

export const en = {
  show: {
    yourTurn: 'Your turn! Back to the game',
    music: 'Music',
    effects: 'Sound effects',
    speech: 'Speak the commentary',
    pressForSound: 'Press any key for sound',
    commentary: 'Commentary',
    greetings: [
      'Here comes {name}!',
      '{name} is in the house.',
      'Make room for {name}!',
      'A big hand for {name}!',
      '{name} has come to win.',
      'Look who it is: {name}!',
      'Now it is a party: {name} is here.',
      'Watch out, everybody. It is {name}.',
    ],
    firstIn: 'Who will be first in?',
    joinCode: 'Join',
    standings: 'Standings',
    everybody: 'Everybody',
    more: (players: number) => `${count(players, 'more player')}`,
    awards: 'Awards',
    out: 'out',
    podium: 'Podium',
    resultPicture: 'Save the result as a picture',
    scoreboardPicture: 'Save the scoreboard as a picture',
    wins: (wins: number) => count(wins, 'win'),
    emptyLog: 'Nothing has happened yet.',
  },
};
