// Only `import()` leads here, so that the table does not load the rules and the room.
import '../../session/no-eval.ts';
import { inProcess } from '@flipnight/client/in-process';
import { roomClient } from '@flipnight/client/room-client';
import type { GameId } from '@flipnight/protocol/game-list';
import type { Connection, Session } from '@flipnight/protocol/messages';
import type { Profile } from '@flipnight/protocol/people/state';
import { randomId } from '@flipnight/protocol/random-id';
import { systemTimers as timers } from '@flipnight/protocol/timers';
import { memoryLog } from '@flipnight/room/core/memory-log';
import { localHost } from '@flipnight/room/hosting/local';
import type { Variant } from '@flipnight/rules/cards/dealer';
import type { Card } from '@flipnight/rules/cards/deck';
import { beatMs } from '@flipnight/rules/cards/pace';
import type { State } from '@flipnight/rules/cards/state';
import { USUAL_TARGET } from '@flipnight/rules/cards/state';
import { isRefusal } from '@flipnight/rules/game';
import { item, sum } from '@flipnight/rules/lists';

/** A few stacked rounds between a learner, in the first seat, and a tutor. */
export interface Stacked {
  readonly game: GameId;
  readonly variant: Variant;
  readonly cards: readonly Card[];
  readonly tutor: readonly ('hit' | 'stay')[];
  /** That of the game which is about to be played. */
  readonly target?: number;
}

export interface LessonRoom {
  /** The learner's. Entering starts the game. */
  readonly session: Session;
  /** Does something at a time on the game's clock. */
  at(time: number, work: () => void): void;
  /** Leaves the table as it stands. */
  stop(): Promise<void>;
}

/** A room with loaded dice, and a tutor who plays by the script. */
export async function openLesson(
  script: Stacked,
  players: readonly Profile[],
  connection: Connection,
): Promise<LessonRoom> {
  const { game, variant, cards, target = USUAL_TARGET } = script;
  const [learner, teacher] = players.map(({ name, colour, picture }) => ({ name, colour, picture }));
  const replies = [...script.tutor];
  const table = (): State | undefined => tutor.store.getState().room?.match?.state as State | undefined;

  /** Before the game, the highest roll makes the tutor the dealer. In it, a roll is how deep in the pile the next card lies. */
  function dice(below: number): number {
    const state = table();
    return state ? sum(state.drawPile.slice(0, variant.deck.cards.indexOf(item(cards, state.draws)))) : below - 1;
  }

  const { rooms, connect } = localHost({ log: memoryLog(), clock: () => Math.round(performance.now()), timers, dice });
  const tutor = roomClient(inProcess(connect), { secret: randomId(16), hasFeed: false });
  tutor.store.subscribe(({ room }, before) => {
    const state = table();
    if (state?.phase.is !== 'turn' || state.phase.seat !== 1 || room?.match?.state === before.room?.match?.state)
      return;
    timers.after(beatMs(state, 'botThinks'), () => tutor.play({ type: replies.shift() ?? 'stay', ask: state.ask }));
  });

  const secret = randomId(16);
  const opened = await rooms.host({
    secret,
    game,
    profile: learner ?? { name: '' },
    settings: { turnSeconds: 0, target },
  });
  if (isRefusal(opened)) throw new Error(opened.refused);
  const { code } = opened;
  await tutor.visit({ as: 'member', link: code }, teacher);
  const session = connect(connection);
  const ask = (name: string, input: unknown): Promise<object> =>
    new Promise((reply) => session.receive(name, input, reply));

  async function enter(): Promise<object> {
    await ask('enter', { secret, code });
    await ask('command', { id: 'start', type: 'start' });
    return ask('enter', { secret, code });
  }

  return {
    session: {
      receive: (name, input, reply) =>
        name === 'enter' ? void enter().then(reply) : session.receive(name, input, reply),
      end() {
        session.end();
        tutor.close();
        void rooms.close();
      },
    },
    at: (time, work) => timers.after(time - tutor.gameNow(), work),
    stop: () => rooms.close(),
  };
}
