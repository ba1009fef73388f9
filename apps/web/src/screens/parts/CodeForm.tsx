import { parseLink } from '@flipnight/protocol/links';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { navigate, pathOf } from '../../device/address.ts';
import { notify } from '../../ui/notify.ts';
import { useWords } from '../../words/words.ts';

export function CodeForm(): ReactNode {
  const w = useWords();
  const [typed, setTyped] = useState('');
  function go(event: SubmitEvent): void {
    event.preventDefault();
    const link = parseLink(typed);
    if (link) navigate(pathOf(link));
    else notify('badCode');
  }
  return (
    <form className="profile" onSubmit={go}>
      <label htmlFor="room-code" className="display">
        {w.home.roomCode}
      </label>
      <div className="row">
        <input
          id="room-code"
          className="grow code-field"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="go"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button type="submit">{w.home.join}</button>
      </div>
    </form>
  );
}
