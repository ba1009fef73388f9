import { DAY_MS } from '@flipnight/protocol/run/days';
import { range, sum } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { fileRun } from '../hosting/challenge-runs.ts';
import { hostedChallenge } from '../testing/hosted-challenge.ts';

const FLIP7 = { game: 'flip7' };
const HOP = { game: 'flip-hop' };
const DAILY = { game: 'flip7', timeZone: 'Pacific/Auckland' };
const HOUR = DAY_MS / 24;

const isRacing = ({ phase }) => phase.is === 'race';
const nameIn = ({ inside }, id) => inside.people.find((person) => person.id === id).name;
const ranking = (view) => view.inside.board.lines.map(({ person, place }) => `${place} ${nameIn(view, person)}`);

test('friends play whenever they can, and everybody who has finished sees the same results', async () => {
  const { ann, person, outage } = await hostedChallenge(HOP);
  const [bo, cy] = [person('Bo'), person('Cy')];
  await bo.finish(1);
  await outage(5 * HOUR);
  await ann.finish(3);
  const last = await cy.finish(2);
  expect(ranking(last)).toEqual(['1 Ann', '2 Cy', '3 Bo']);
  expect((await bo.look()).inside.board).toEqual(last.inside.board);
  // Par is the middle bot's run, and Cy played as that does.
  expect(last.inside.board.lines[1].splits).toEqual(last.inside.board.par);
});

test('until my run is over I am told who has played, and nothing of how', async () => {
  const { ann, person } = await hostedChallenge(FLIP7);
  const { you: bo } = await person('Bo').finish();
  const cy = person('Cy');
  expect(await cy.look()).toMatchObject({ leader: { name: 'Bo' }, maker: { name: 'Ann' }, finished: 1, inside: null });
  await (await cy.begin()).play(2, ({ round }) => round === 3);
  for (const asker of [ann, cy]) {
    expect((await asker.look()).inside.board).toBeNull();
    expect([await asker.trace(bo), await asker.trace('par')]).toEqual([
      { refused: 'playFirst' },
      { refused: 'playFirst' },
    ]);
    expect(await asker.make({ rematchOf: { link: (await asker.look()).link, day: '' } })).toEqual({
      refused: 'playFirst',
    });
  }
});

test('a browser gets one try, which nobody else can enter and which takes nothing but moves', async () => {
  const { ann, person } = await hostedChallenge(FLIP7);
  const run = await (await ann.begin()).play(2, ({ round }) => round === 2);
  const [{ run: code }] = (await ann.join()).open;
  expect((await ann.enter(code)).welcome.room.match.state.round).toBe(2);
  expect((await person('Bo').enter(code)).welcome).toEqual({ refused: 'noRoom' });
  for (const type of ['lastRound', 'end', 'start', 'addBot'])
    expect(await run.send({ type, ...(/last|end/.test(type) && { match: 1 }) })).toMatchObject({
      refused: 'onlyMoves',
    });
  await run.play();
  const { inside } = await ann.look();
  expect(await ann.join()).toMatchObject({ own: 'finished', open: [], inside: { board: inside.board } });
});

test('the first to play has par’s ghost, and the next has the first’s', async () => {
  const { ann, person } = await hostedChallenge(HOP);
  const ghostsOf = ({ welcome }) => welcome.room.match.state.run.ghosts.map(({ id }) => id);
  const first = await ann.begin();
  await first.play();
  expect([ghostsOf(first), ghostsOf(await ann.look().then(person('Bo').begin))]).toEqual([
    ['par'],
    [(await ann.look()).you],
  ]);
});

test('an objective’s clock runs on while its player is away, and the wait before the next does not', async () => {
  const { ann, time } = await hostedChallenge(HOP);
  const run = await (await ann.begin()).play(3, isRacing);
  const { objective } = (await run.room()).match.state.phase;
  await run.leave();
  await time.pass(60_000);
  const back = await ann.begin();
  expect(back.welcome.room.match.state.phase.objective).toEqual(objective);
  await (await back.play(3, ({ round }) => round === 2)).leave();
  await time.pass(600_000);
  const [first, second] = (await ann.finish(3)).inside.board.lines[0].splits;
  expect(first).toBeGreaterThanOrEqual(60_000);
  expect(second).toBeLessThan(30_000);
});

test.each([
  ['is connected', false],
  ['has just lost their link', true],
])('if the server stops in a race while its player %s, a spare objective takes its place', async (_, leaves) => {
  const { ann, time, outage } = await hostedChallenge(HOP);
  const run = await (await ann.begin()).play(3, isRacing);
  const { objective } = (await run.room()).match.state.phase;
  await time.pass(4000);
  if (leaves) await run.leave();
  await outage(HOUR);
  const back = await ann.begin();
  expect(back.welcome.room.match.state).toMatchObject({ round: 1, phase: { is: 'ready' } });
  const { verdicts } = (await (await back.play(3)).room()).match.state;
  expect(verdicts[0].objective).not.toEqual(objective);
  expect(verdicts[0].claims[0].ms).toBeLessThan(30_000);
});

test('somebody who closes the page in the last pause has finished', async () => {
  const { ann, person, rooms } = await hostedChallenge(FLIP7);
  const run = await (await person('Bo').begin()).play(2, ({ totals }) => totals[0] >= 200);
  await run.leave();
  for (const _ of range(2)) await fileRun(rooms(), await run.room());
  expect(await ann.look()).toMatchObject({ finished: 1, leader: { name: 'Bo' } });
});

test('a standing challenge changes its deal at its maker’s midnight, and a run belongs to the day on which it began', async () => {
  const { ann, person, time } = await hostedChallenge(DAILY, Date.parse('2027-03-01T23:54+13:00'));
  const bo = person('Bo');
  await ann.finish();
  const late = await (await bo.begin()).play(2, ({ round }) => round === 2);
  await time.pass(600_000);
  expect(await bo.look()).toMatchObject({ today: '2027-03-02', own: 'none', open: [{ day: '2027-03-01' }] });
  expect((await bo.look({ day: '2027-03-01' })).inside.board).toBeNull();
  await late.play();
  const yesterday = await bo.look({ day: '2027-03-01' });
  expect(ranking(yesterday)).toEqual(['1 Ann', '1 Bo']);
  const today = await bo.finish();
  expect(today.inside.board.lines[0].splits).not.toEqual(yesterday.inside.board.lines[0].splits);
  expect(today.inside.week).toMatchObject({
    streak: 2,
    lines: [
      { places: [0, 0, 0, 0, 0, 1, 1], points: 10 },
      { places: [0, 0, 0, 0, 0, 1, 0], points: 5 },
    ],
  });
  expect((await ann.look()).inside.board).toBeNull();
});

test('a missed day ends the group’s streak, unless a run of that day is finished later, and old days are let go', async () => {
  const { ann, outage, rooms } = await hostedChallenge(DAILY);
  const streak = async () => (await ann.look()).inside.week.streak;
  await ann.finish();
  await outage(DAY_MS);
  expect(await streak()).toBe(1);
  const [{ run }] = (await ann.join()).open;
  await outage(DAY_MS);
  expect(await streak()).toBe(0);
  await ann.finish();
  await (await ann.enter(run)).play();
  expect(await streak()).toBe(3);
  await outage(9 * DAY_MS);
  const { challenge } = (await rooms().open((await ann.join()).id)).room;
  expect([challenge.entries.length, Object.keys(challenge.pars).length]).toEqual([1, 1]);
});

test('it takes 200 people, whose names are told apart, and removing a run frees a place but gives no second try', async () => {
  const { ann, person } = await hostedChallenge(FLIP7);
  for (const index of range(199)) await person(`P${index}`).order({ type: 'play', profile: { name: 'Sam' } });
  const { people } = (await ann.look()).inside;
  expect(new Set(people.map(({ name }) => name)).size).toBe(200);
  expect(await person('Late').join()).toEqual({ refused: 'challengeFull' });
  await ann.order({ type: 'removeRun', person: people[1].id, day: '' });
  expect(await person('Late').join()).toMatchObject({ own: 'playing' });
  expect(await person('P0').join()).toMatchObject({ own: 'removed', open: [], inside: null });
});

test('only its maker strikes, removes, renews and deletes, and a struck or rude name is refused', async () => {
  const { ann, person, link } = await hostedChallenge(FLIP7);
  const bo = person('Bo');
  const { you } = await bo.finish();
  const orders = [
    { type: 'strikeName', person: you },
    { type: 'filter', on: false },
    { type: 'renew' },
    { type: 'removeRun', person: you, day: '' },
    { type: 'delete' },
  ];
  for (const order of orders) expect(await bo.order(order)).toEqual({ refused: 'notMaker' });
  expect(await person('Shithead').join()).toEqual({ refused: 'rude' });
  expect((await ann.order(orders[0])).leader.name).toBe('');
  expect(await bo.order({ type: 'rename', profile: { name: 'Bo' } })).toEqual({ refused: 'struckText' });
  await ann.order(orders[1]);
  expect(await person('Shithead').join()).toMatchObject({ own: 'playing' });
  const renewed = (await ann.order(orders[2])).link;
  expect([(await bo.look()).link, await person('Cy').look()]).toEqual([renewed, { refused: 'challengeRenewed' }]);
  expect((await ann.order(orders[3])).finished).toBe(0);
  expect(await bo.look()).toEqual({ refused: 'challengeRenewed' });
  await ann.order(orders[4]);
  for (const at of [link, renewed]) expect(await ann.look({}, at)).toEqual({ refused: 'noChallenge' });
});

test('removing one day’s run leaves somebody in, and removing them all lets a renewal shut them out', async () => {
  const { ann, person, outage } = await hostedChallenge(DAILY);
  const bo = person('Bo');
  for (const _ of range(3)) await bo.finish().then(() => outage(DAY_MS));
  const { you, inside } = await bo.look();
  await ann.order({ type: 'removeRun', person: you, day: inside.week.days[5] });
  await ann.order({ type: 'renew' });
  expect((await bo.look()).inside.week.lines).toMatchObject([{ points: 10 }]);
  expect((await ann.order({ type: 'removeRun', person: you })).inside.week.lines).toEqual([]);
  expect(await bo.look()).toEqual({ refused: 'challengeRenewed' });
});

test('it lasts 30 days after its last run, however often it is looked at', async () => {
  const { ann, outage } = await hostedChallenge(FLIP7);
  await outage(20 * DAY_MS);
  await ann.finish();
  await outage(29 * DAY_MS);
  expect(await ann.order({ type: 'filter', on: false })).toMatchObject({ own: 'finished' });
  await outage(DAY_MS + HOUR);
  expect(await ann.look()).toEqual({ refused: 'noChallenge' });
});

test('everybody who asks for a rematch gets the same one, with another deal', async () => {
  const { ann, person, link } = await hostedChallenge(FLIP7);
  const bo = person('Bo');
  const { inside } = await ann.finish();
  await bo.finish(1);
  const [one, other] = await Promise.all([ann, bo].map((each) => each.make({ rematchOf: { link, day: '' } })));
  expect([other.link, (await bo.look()).inside.rematch]).toEqual([one.link, one.link]);
  const { open } = await ann.look({ order: { type: 'play', profile: { name: 'Ann' } } }, one.link);
  const { totals, rounds } = (await (await (await ann.enter(open[0].run)).play()).room()).match.state;
  expect([totals[0], rounds.flat()]).not.toEqual([sum(inside.board.lines[0].splits), inside.board.lines[0].splits]);
});
