import type { ReactNode } from 'react';
import { useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Switch } from '../../ui/Field.tsx';
import { useWords } from '../../words/words.ts';

export function RoomOptions(): ReactNode {
  const send = useSend();
  const w = useWords();
  const options = useRoom((room) => room.options);
  return (
    <>
      {(['locked', 'hideCode', 'chat', 'reactions'] as const).map((option) => (
        <Switch
          key={option}
          {...w.options[option]}
          value={options[option]}
          onChange={(on) => send({ type: 'options', options: { [option]: on } })}
        />
      ))}
      <Confirm label={w.lobby.renew} warning={w.lobby.renewWarning} onConfirm={() => send({ type: 'renewLinks' })} />
    </>
  );
}
