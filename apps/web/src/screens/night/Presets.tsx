import type { Options } from '@flipnight/protocol/night/state';
import { PRESETS } from '@flipnight/rules/game';
import type { ReactNode } from 'react';
import { useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Choice, Switch, useChoice } from '../../ui/Field.tsx';
import radioCss from '../../ui/radio.module.css';
import { usePartyWords } from '../../words/party/words.ts';
import css from './Presets.module.css';

/** The host's choice of a night. */
export function PresetChoice(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const value = useRoom(({ options }) => options.night);
  const hasLinks = useRoom(({ links }) => links !== null);
  const [chosen, choose] = useChoice({
    label: w.night.kind,
    value,
    onChange: (night) => send({ type: 'night', night }),
  });
  return (
    <>
      <fieldset className={css.nights} aria-label={w.night.kind}>
        {PRESETS.filter((night) => hasLinks || night !== 'stream').map((night) => (
          <label key={night} className="display" data-current={night === chosen}>
            <input
              type="radio"
              className={radioCss.whole}
              name="night"
              checked={night === chosen}
              onChange={() => choose(night)}
            />
            <span>{w.night.names[night]}</span>
          </label>
        ))}
      </fieldset>
      {chosen !== 'classic' && <p className="soft">{w.night.changes[chosen]}</p>}
    </>
  );
}

/** The house rules that belong to the room, whichever the game. */
export function HouseRules(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const { readyCheck, teams, minutes, evenUp } = useRoom((room) => room.options);
  const set = (options: Partial<Options>): unknown => send({ type: 'options', options });
  const say = w.night.settings;
  return (
    <>
      <Choice
        {...say.ready}
        value={readyCheck}
        options={['off', 'first', 'each'] as const}
        name={(when) => say.readyWhen[when]}
        onChange={(when) => set({ readyCheck: when })}
      />
      <Switch {...say.evenUp} value={evenUp} onChange={(on) => set({ evenUp: on })} />
      <Choice
        {...say.teams}
        value={teams}
        options={[0, 2, 3, 4]}
        name={(count) => (count ? String(count) : w.duration(0))}
        onChange={(count) => set({ teams: count })}
      />
      <Choice
        {...say.minutes}
        value={minutes}
        options={[0, 5, 10, 15, 20, 30, 45]}
        name={(length) => w.duration(length * 60)}
        onChange={(length) => set({ minutes: length })}
      />
    </>
  );
}
