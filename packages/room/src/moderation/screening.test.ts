import { describe, expect, test } from 'vitest';
import { shownRoom } from '../core/exit.ts';
import { FEATURES } from '../features.ts';
import { roomOf, setRoomOptions } from '../testing/scripted-room.ts';
import { isRude } from './filter.ts';

test('the code is blotted out of names', () => {
  const party = roomOf(['Ann']);
  party.join('Bo', 'b.c.d.f.g.h');
  party.send('Ann', { type: 'profile', profile: { name: 'BCDFGH' } });
  expect(party.room.people.map(({ name }) => name)).toEqual(['•••••• 2', '••••••']);
});

describe('typed text', () => {
  test('the filter leaves innocent names and words alone', () => {
    const names =
      'Dick Dickson Cummings Annalise Penistone Fagan Shital Dikshit Fukuda Anusha Anushka Pissarro Hooker Kikelomo Rapeepan Wankel Semenova Boobalan Cassandra Scunthorpe Hancock Matsushita Cockburn Titus Bich Bích Ngoc Phuc Phúc Phuong Dung Dong Kunal Kuntal Pornchai Titiporn Supaporn Fukumoto Ashit Harshit Akshit Kshitij Sukhdeep Hardik Fanny Randy Willy Gaylord Cumhur Dickens Assad Assunta Analía Cocker';
    expect(names.split(' ').filter((name) => isRude(name, 'name'))).toEqual([]);
    expect(
      ['A classic analysis', 'Well played, Dick', 'Pass the shiitake', 'I am a b c'].filter((line) =>
        isRude(line, 'text'),
      ),
    ).toEqual([]);
  });

  test('the filter sees through the usual disguises', () => {
    expect(
      [
        'fuck',
        'f u c k',
        'FuCkEr',
        'sh1t',
        'xXfuckXx',
        'bigdick',
        'asshole',
        'shithead',
        'you bitch',
        'fuuuck',
        'what a dick',
        'wanker',
      ].filter((line) => !isRude(line, 'text')),
    ).toEqual([]);
  });

  test('it guards names, chat and forfeits, once it is on', () => {
    const party = roomOf(['ann', 'bo'], { game: 'flip-hop' });
    party.send('ann', { type: 'start' });
    const tries = (name) => [
      party.join(`x${party.room.seq}`, 'sh1t'),
      party.send('bo', { type: 'chat', text: 'shit' }),
      party.send('bo', { type: 'profile', profile: { name } }),
      party.send('bo', { type: 'addGuest', profile: { name: 'shit' } }),
      party.play('bo', { type: 'propose', round: 1, text: 'shit' }),
    ];
    expect(tries('shit')).not.toContain('rude');
    setRoomOptions(party, { filter: true });
    expect(new Set(tries('fuck'))).toEqual(new Set(['rude']));
  });

  test('held text is for the host alone until it is approved, and then does what it was for', () => {
    const party = roomOf(['ann', 'bo'], { game: 'flip-hop' });
    setRoomOptions(party, { hold: true });
    party.send('ann', { type: 'start' });
    party.until(() => party.state.phase.is === 'race');
    party.play('ann', { type: 'claim', round: 1, act: 0 });
    party.until(() => party.state.phase.is === 'vote');
    party.join('cy', 'Unseen name');
    for (const text of ['Unseen line', 'Unseen and refused']) party.send('bo', { type: 'chat', text });
    party.play('bo', { type: 'propose', round: 1, text: 'Unseen forfeit' });
    const seen = (isHost) =>
      [
        ...new Set(JSON.stringify(shownRoom(FEATURES, isHost ? 'host' : 'member', party.room)).match(/Unseen[\w ]+/g)),
      ].sort();
    expect(seen(false)).toEqual([]);
    expect(seen(true).length).toBe(4);
    for (const { seq, forHost } of party.room.held)
      party.send('ann', { type: 'approve', held: seq, agreed: !forHost.text.includes('refused') });
    expect(seen(false)).toEqual(['Unseen forfeit', 'Unseen line', 'Unseen name']);
  });
});

describe('the filter in five languages', () => {
  test.each([
    'sh\u200dit',
    'sh\u00adit',
    'ｓｈｉｔ',
    'shït',
    'ѕhit',
    'you retard',
    'a55',
    'Scheiße!',
    'du Arschloch',
    'hijo de puta',
    'coño',
    'm1erda',
    'meeeerde',
    'enculé',
    'caralho',
    'P U T A',
  ])('%j is rude', (line) => expect(isRude(line, 'text')).toBe(true));

  test.each([
    'Désolé pour le retard',
    'Je suis en retard',
    'I scored 455',
    '455!',
    'Bien joué, p’tit',
    'Je prends une douche',
    'Das Buch ist dick',
    'Ich habe ein Ass',
    'El caracol negro',
    'Un cono con nata',
    'Ela pede uma carta',
    'Qué disputa',
    'Gut gespielt, Kike',
    'C’est unique',
    'Der Marsch',
    'Tenho um computador',
  ])('%j is not', (line) => expect(isRude(line, 'text')).toBe(false));

  test('Kike is a name', () => expect(isRude('Kike', 'name')).toBe(false));

  test('the host can let in a name that it refuses', () => {
    const party = roomOf(['ann', 'bo']);
    setRoomOptions(party, { filter: true });
    expect(party.send('bo', { type: 'profile', profile: { name: 'Puta' } })).toBe('rude');
    party.send('bo', { type: 'profile', profile: { name: 'Puta', appeal: true } });
    expect(party.room.people[1].name).toBe('bo');
    party.send('ann', { type: 'approve', held: party.room.held[0].seq, agreed: true });
    expect(party.send('bo', { type: 'profile', profile: { name: 'Puta', colour: 4 } })).toBe('ok');
    expect(party.room.people[1].name).toBe('Puta');
  });
});
