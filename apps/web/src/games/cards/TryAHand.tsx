import { roomClient } from '@flipnight/client/room-client';
import { COLOURS, PICTURES } from '@flipnight/protocol/limits';
import type { Match } from '@flipnight/protocol/match/state';
import { settingsFor } from '@flipnight/protocol/match/state';
import { memberOf } from '@flipnight/protocol/people/state';
import type { Settings, State } from '@flipnight/rules/cards/state';
import { USUAL_TARGET } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import { use, useEffect, useState } from 'react';
import { noteSeen, useMemory } from '../../device/memory.ts';
import { ClientContext, useRoom } from '../../session/client.ts';
import { useLearning } from '../../session/learning.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import type { Words } from './deck.ts';
import { useWords } from './deck.ts';
import { LessonContext } from './lesson-context.ts';
import type { Script } from './lesson-link.ts';
import { lessonLink } from './lesson-link.ts';
import { Table } from './Table.tsx';
import css from './TryAHand.module.css';

/** On any less, somebody would win before the lesson was over. */
const LEAST_TARGET = 25;

function LiveTable(): ReactNode {
  const match = useRoom((room) => room.match as Match<State> | null);
  return match && <Table match={match} seat={0} seats={[0]} />;
}

interface LessonProps {
  readonly script: Script;
  lines(w: Words, target: number): readonly string[];
}

function Hand({ script, lines, onDone }: LessonProps & { readonly onDone: () => void }): ReactNode {
  const w = useWords();
  const me = use(ClientContext)?.store.getState();
  const { target = USUAL_TARGET }: Partial<Settings> = me?.room ? settingsFor(me.room, script.game) : {};
  const [step, setStep] = useState(0);
  const [client] = useState(() => {
    const profile = (me?.room && memberOf(me.room, me.you)) ?? useMemory.getState().profile;
    const players = [
      { ...profile, id: 'learner', bot: null },
      {
        id: 'tutor',
        name: w.table.tutor,
        colour: (profile.colour + 1) % COLOURS,
        picture: (profile.picture + 4) % PICTURES,
        bot: 1 as const,
      },
    ];
    return roomClient(lessonLink({ ...script, target: Math.max(LEAST_TARGET, target) }, players, setStep));
  });
  useLearning();
  useEffect(() => {
    void client.visit();
    return client.close;
  }, [client]);
  const wanted = script.steps[step];
  const isDone = wanted === undefined;
  useEffect(() => void (isDone && noteSeen(script.game)), [isDone, script]);
  return (
    <>
      <div className={`row ${css.coach}`}>
        <p key={step} className="display grow" role="status">
          {lines(w, target)[step]}
        </p>
        {isDone && (
          <button type="button" className="primary" data-next onClick={onDone}>
            {w.start.gotIt}
          </button>
        )}
      </div>
      <div className="stack" style={{ minHeight: 0 }}>
        <ClientContext value={client}>
          <LessonContext value={{ only: wanted === 'hit' || wanted === 'stay' ? wanted : undefined }}>
            <LiveTable />
          </LessonContext>
        </ClientContext>
      </div>
    </>
  );
}

/** Under a minute on the real table, with stacked cards. */
export function TryAHand({ className, ...lesson }: LessonProps & { readonly className?: string }): ReactNode {
  return (
    <Sheet label={useWords().table.tryHand} className={className} isWhole>
      {(close) => <Hand {...lesson} onDone={close} />}
    </Sheet>
  );
}
