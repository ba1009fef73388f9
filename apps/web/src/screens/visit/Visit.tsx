import type { RoomAddress } from '@flipnight/protocol/access/addresses';
import type { GameId } from '@flipnight/protocol/game-list';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { pathOf } from '../../device/address.ts';
import { arrivalAt } from '../../session/arrival.ts';
import { Waiting } from '../../ui/Waiting.tsx';
import { inLanguage } from '../../words/words.ts';
import { JoinForm } from '../access/JoinForm.tsx';
import { useGames } from '../games.ts';
import { DeadEnd } from '../parts/DeadEnd.tsx';

const loadVisiting = (): Promise<typeof import('./Visiting.tsx')> => inLanguage(import('./Visiting.tsx'));
const Visiting = lazy(loadVisiting);

/** The address of a room on the server. */
export function Visit({ link }: { readonly link: RoomAddress }): ReactNode {
  const games = useGames();
  const [arrival] = useState(() => arrivalAt(link));
  const { invitation, client, isNoRoom } = useStore(arrival.store);
  useEffect(arrival.arrive, []);
  if (isNoRoom) return <DeadEnd code="noRoom" />;

  // The room and its game load while the name is being typed.
  const prepare = (game: GameId): unknown =>
    Promise.all([
      arrival.connect(),
      loadVisiting().then(({ loadInside }) => loadInside()),
      games.abouts(),
      games.view(game),
    ]);
  const meanwhile = !invitation && <Waiting />;
  return (
    <>
      {invitation && (
        <JoinForm
          invitation={invitation}
          screen={link.is === 'room' ? pathOf({ ...link, key: null, big: true }) : null}
          onInterest={() => prepare(invitation.game)}
          onJoin={async (profile) => (await arrival.connect()).join(profile)}
          onClaim={async (person) => (await arrival.connect()).claim(person)}
        />
      )}
      <Suspense fallback={meanwhile}>
        {client ? <Visiting client={client} link={link} isAskingName={invitation !== null} /> : meanwhile}
      </Suspense>
    </>
  );
}
