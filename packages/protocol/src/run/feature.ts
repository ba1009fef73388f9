import type { Feature } from '../feature.ts';
import type { PeopleEvent } from '../people/state.ts';
import type { RunEvent, RunState } from './state.ts';

export const run: Feature<RunState, RunEvent, RunState, PeopleEvent> = {
  blank: { run: null },
  changes: { runBegan: (_, event) => ({ run: event.run }) },
  hears: {
    connected: (room, { nodes }) => ({ run: room.run && { ...room.run, node: nodes.at(-1) ?? room.run.node } }),
  },
};
