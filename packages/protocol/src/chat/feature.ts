import type { Feature } from '../feature.ts';
import { LIMITS } from '../limits.ts';
import type { NightEvent } from '../night/state.ts';
import type { ChatEvent, ChatState } from './state.ts';
import { scrub } from './strikes.ts';

export const chat: Feature<ChatState, ChatEvent, ChatState, NightEvent> = {
  blank: { chat: [], held: [], struck: [], struckNames: [] },
  changes: {
    said: (room, { by, text }) => ({ chat: [...room.chat, { seq: room.seq, by, text }].slice(-LIMITS.chatLines) }),
    held: ({ held, seq }, { by, kind, forHost }) => ({ held: [...held, { seq, by, kind, forHost }] }),
    released: ({ held }, { seq }) => ({ held: held.filter((other) => other.seq !== seq) }),
    struck: (room, { marks }) => ({ ...scrub(room, marks), struck: [...room.struck, ...marks] }),
    namesStruck: (room, { person }) => ({
      ...scrub(room, [], [person]),
      struckNames: [...room.struckNames.filter((other) => other.person !== person), { person, seq: room.seq }],
    }),
  },
  hears: { nightBegan: (_, { afterGap }) => (afterGap ? { chat: [], held: [] } : {}) },
};
