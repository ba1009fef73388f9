import { inProcess } from '@flipnight/client/in-process';
import type { Link } from '@flipnight/client/link';
import type { Message } from '@flipnight/protocol/messages';
import type { Profile } from '@flipnight/protocol/people/state';
import type { Event, Target } from '@flipnight/rules/cards/state';
import { item } from '@flipnight/rules/lists';
import type { Stacked } from './lesson-room.ts';

export interface Script extends Stacked {
  /** One for each of the lesson's lines but the last: the learner's only choice at that point, or their bust. */
  readonly steps: readonly ('hit' | 'stay' | 'bust' | Target)[];
}

/** A link to a real room in the page, in which the learner is led by the hand. `onStep` hears how far they have come. */
export function lessonLink(script: Script, players: readonly Profile[], onStep: (step: number) => void): Link {
  return inProcess((connection) => {
    const { steps, cards } = script;
    let [step, drawn] = [-1, 0];

    /** The learner is offered only the target that the lesson speaks of. */
    function guided(event: Event): Event {
      if (event.type === 'drew') drawn++;
      if (event.type === 'drew' && event.outcome === 'bust')
        void opened.then((room) => room.at(event.turnsAt, () => onStep(++step)));
      if (event.type === 'scored' && drawn === cards.length)
        void opened.then((room) => room.stop()).then(() => onStep(steps.length));
      if (event.type !== 'asked' || event.phase.seat !== 0) return event;
      onStep(++step);
      const only = item(steps, step);
      return event.phase.is === 'aiming' && typeof only !== 'string'
        ? { ...event, phase: { ...event.phase, targets: [only] } }
        : event;
    }

    function send(message: Message): void {
      if (message.name !== 'commits') return void connection.send(message);
      const content = message.content.map((commit) => ({
        ...commit,
        events: commit.events.map((each) =>
          each.type === 'played' ? { ...each, event: guided(each.event as Event) } : each,
        ),
      }));
      connection.send({ name: 'commits', content });
    }

    const opened = import('./lesson-room.ts').then(({ openLesson }) =>
      openLesson(script, players, { ...connection, send }),
    );
    return {
      receive: (...all) => void opened.then(({ session }) => session.receive(...all)),
      end: () => void opened.then(({ session }) => session.end()),
    };
  });
}
