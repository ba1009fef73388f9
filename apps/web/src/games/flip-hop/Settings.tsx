import type { Settings as Chosen } from '@flipnight/rules/flip-hop/state';
import { cardsToWin, MOST_CARDS } from '@flipnight/rules/flip-hop/state';
import { range } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { nameOf } from '../../ui/Avatar.tsx';
import { Choice, Switch } from '../../ui/Field.tsx';
import type { SettingsProps } from '../game.ts';
import { ForfeitSettings } from './HouseRules.tsx';
import { useWords } from './words/words.ts';

export function Settings({ settings, players, change }: SettingsProps<Chosen>): ReactNode {
  const w = useWords();
  const say = w.hop.settings;
  const { easyFor } = settings;
  const names = new Map(players.map((player) => [player.id, nameOf(player, w)]));
  const starter = settings.starter && names.has(settings.starter) ? settings.starter : (players[0]?.id ?? '');
  return (
    <>
      {settings.mode !== 'race' && <Switch {...say.together} value={false} onChange={() => change({ mode: 'race' })} />}
      <Choice
        {...say.forfeits}
        value={settings.forfeits}
        options={['onScreen', 'inPerson', 'off'] as const}
        name={(mode) => say.modes[mode]}
        onChange={(forfeits) => change({ forfeits })}
      />
      {settings.forfeits !== 'off' && <ForfeitSettings settings={settings} players={players} change={change} />}
      <Choice
        {...say.cards}
        value={cardsToWin({ settings })}
        options={range(MOST_CARDS).map((below) => below + 1)}
        name={String}
        onChange={(cards) => change({ cards })}
      />
      <Switch {...say.hard} value={settings.hard} onChange={(hard) => change({ hard })} />
      <Switch {...say.easy} value={settings.easy} onChange={(easy) => change({ easy })} />
      {!settings.easy &&
        players
          .filter(({ bot }) => !bot)
          .map(({ id }) => (
            <div key={id} style={{ paddingLeft: '1rem' }}>
              <Switch
                label={say.easyFor(names.get(id) ?? '')}
                value={easyFor.includes(id)}
                onChange={(on) =>
                  change({
                    easyFor: [...names.keys()].filter((other) => (other === id ? on : easyFor.includes(other))),
                  })
                }
              />
            </div>
          ))}
      <Switch {...say.evenStart} value={settings.evenStart} onChange={(evenStart) => change({ evenStart })} />
      <Choice
        {...say.limit}
        value={settings.roundSeconds}
        options={[0, 30, 60, 120, 180, 300]}
        name={w.duration}
        onChange={(roundSeconds) => change({ roundSeconds })}
      />
      <Choice
        {...say.starter}
        value={starter}
        options={[...names.keys()]}
        name={(id) => names.get(id) ?? ''}
        onChange={(id) => change({ starter: id })}
      />
    </>
  );
}
