import type { chatCommands } from '@flipnight/protocol/chat/commands';
import type { ChatEvent, ChatState, Held } from '@flipnight/protocol/chat/state';
import type { Reaction } from '@flipnight/protocol/limits';
import { playerOf } from '@flipnight/protocol/people/state';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { CONNECTED, fields, HOST, INSIDE, MEMBERS, NOBODY } from '../core/exit.ts';
import type { Feature } from '../core/feature.ts';
import type { Routes } from '../core/route.ts';
import { memberIn } from '../core/route.ts';
import { hold, isHeldFrom, lapseHeld } from '../moderation/holding.ts';
import { screenText } from '../moderation/screening.ts';
import { approve } from './approval.ts';
import { strike, strikeName } from './striking.ts';

export interface ChatNeeds {
  react(reaction: Reaction): void;
}

const routes: Routes<typeof chatCommands, ChatNeeds> = {
  chat: {
    who: 'member',
    cost: 8,
    decide(room, { text }, by) {
      const said = room.options.chat ? screenText(room, { text }) : refuse('switchedOff');
      if (isRefusal(said)) return said;
      if (isHeldFrom(room, by)) return hold(room, { by, kind: 'chat', forHost: said.value });
      return [{ type: 'said', by: playerOf(memberIn(room, by)), text: said.value.text }];
    },
  },
  react: {
    who: 'anybody',
    cost: 4,
    needsLinks: true,
    prepare({ options, seq }, { reaction }, needs) {
      if (!options.reactions) return refuse('switchedOff');
      needs.react(reaction);
      return { seq };
    },
  },
  approve: { who: 'host', decide: (room, { held, agreed }, _, context) => approve(room, held, agreed, context) },
  strike: { who: 'host', cost: 4, decide: (room, { text }, _, { random }) => strike(room, text, random) },
  strikeName: { who: 'host', cost: 4, decide: (room, { person }, _, { random }) => strikeName(room, person, random) },
};

const shownHeld = fields<Held & { type: 'held' }>(
  { type: MEMBERS, seq: MEMBERS, by: MEMBERS, kind: MEMBERS, forHost: HOST },
  { forHost: null },
);

export const chat: Feature<ChatState, ChatEvent> = {
  routes,
  after: [lapseHeld],
  checkpointed: ['struck', 'struckNames'],
  shares: {
    state: {
      chat: INSIDE,
      held: { to: MEMBERS, as: (all, reader) => all.map((held) => shownHeld(held, reader)) },
      struck: NOBODY,
      struckNames: CONNECTED,
    },
    events: {
      said: INSIDE,
      held: { to: MEMBERS, as: shownHeld },
      released: MEMBERS,
      struck: NOBODY,
      namesStruck: CONNECTED,
    },
    resends: ['struck'],
    messages: { cheers: CONNECTED },
  },
};
