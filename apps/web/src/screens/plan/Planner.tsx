import { GAME_IDS, titleOf } from '@flipnight/protocol/game-list';
import { isPlaying } from '@flipnight/protocol/match/state';
import { canPlan, partInPlan } from '@flipnight/protocol/plan/state';
import { item, range } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Choice } from '../../ui/Field.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { reveal } from '../../ui/motion.ts';
import { usePartyWords } from '../../words/party/words.ts';
import css from './Planner.module.css';

const LENGTHS = [30, 60, 90];

/** For the host: how long the night is, and its programme. */
export function Planner(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const room = useRoom((whole) => whole);
  const { plan } = room;
  const games = GAME_IDS.filter(canPlan);
  const first = (plan?.played ?? 0) + Number(isPlaying(room));
  return (
    <>
      <p className="display">{w.plan.howLong}</p>
      <fieldset className="row" aria-label={w.plan.howLong} disabled={isPlaying(room)}>
        {LENGTHS.map((minutes) => (
          <button
            key={minutes}
            type="button"
            className="grow"
            aria-pressed={plan?.minutes === minutes}
            onClick={() => send({ type: 'plan', minutes })}
          >
            {w.start.minutes(minutes)}
          </button>
        ))}
      </fieldset>
      <p className="soft">{w.plan.help}</p>
      <ol key={plan?.minutes} ref={reveal} className={`stack ${css.programme}`}>
        {range(plan?.games.length ?? 0).map((index) => {
          const { game, minutes } = item(plan?.games ?? [], index);
          const part = partInPlan(room, index);
          const label = part === 'game' ? w.plan.game(index + 1) : w.plan[part];
          return (
            <li key={index}>
              <fieldset className="row" disabled={index < first}>
                <div className="grow">
                  <Choice
                    label={label}
                    help={w.start.minutes(Math.max(1, Math.round(minutes)))}
                    value={game}
                    options={games}
                    name={(id) => titleOf(id, w.tag)}
                    onChange={(id) => send({ type: 'replan', index, game: id })}
                  />
                </div>
                <IconButton
                  icon="close"
                  label={w.plan.drop(label)}
                  onClick={() => send({ type: 'replan', index, game: null })}
                />
              </fieldset>
            </li>
          );
        })}
      </ol>
      {plan && !isPlaying(room) && (
        <button type="button" onClick={() => send({ type: 'plan', minutes: 0 })}>
          {w.plan.none}
        </button>
      )}
    </>
  );
}
