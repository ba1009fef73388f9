import { titleOf } from '@flipnight/protocol/game-list';
import { crowdedOut } from '@flipnight/protocol/match/seating';
import type { Person } from '@flipnight/protocol/people/state';
import { memberOf, onDeviceOf } from '@flipnight/protocol/people/state';
import { randomId } from '@flipnight/protocol/random-id';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { useClient, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { useMedia } from '../../ui/media.ts';
import { TextForm } from '../../ui/TextForm.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { KeyLink } from '../access/Invite.tsx';

/** A tablet has room for two to race, and a phone has not. */
const LARGE = '(min-width: 600px) and (min-height: 600px)';

/** Tells the room how large this screen is, while it is shared. */
export function useScreenSize(): void {
  const client = useClient();
  const large = useMedia(LARGE);
  const isUntold = useLive(({ room, you, online }) => {
    const [first, second] = room && online ? onDeviceOf(room, you) : [];
    return Boolean(first && second && room) && Boolean(room && memberOf(room, you)?.hasLargeScreen) !== large;
  });
  useEffect(() => {
    if (isUntold) void client.send({ type: 'screenSize', large });
  }, [client, isUntold, large]);
}

export function AddGuest(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {w.guests.add}
      </button>
      {isOpen && (
        <TextForm
          takesFocus
          label={w.guests.theirName}
          button={w.guests.addButton}
          onSubmit={(name) => send({ type: 'addGuest', profile: { name } })}
        />
      )}
    </>
  );
}

export function CrowdedOut(): ReactNode {
  const w = usePartyWords();
  const room = useRoom((whole) => whole);
  return crowdedOut(room).map((person) => {
    const isLarge = memberOf(room, person.keeper ?? person.id)?.hasLargeScreen;
    return (
      <p key={person.id} className="soft" role="status" style={{ overflowWrap: 'anywhere' }}>
        {(isLarge ? w.guests.twoAtMost : w.guests.tooSmall)(nameOf(person, w), titleOf(room.game, w.tag))}
      </p>
    );
  });
}

/** Makes a seat link for somebody who shares this device. */
export function MoveGuest({ guest }: { readonly guest: Person }): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const [key, setKey] = useState<string | null>(null);
  async function share(): Promise<void> {
    const made = randomId(22).slice(0, 43);
    if (await send({ type: 'shareSeat', person: guest.id, key: made })) setKey(made);
  }
  return key ? (
    <KeyLink seatKey={key} label={w.lobby.seatLink} />
  ) : (
    <button type="button" onClick={share}>
      {w.guests.move}
    </button>
  );
}
