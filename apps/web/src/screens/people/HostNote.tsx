import { ownerOf } from '@flipnight/protocol/people/identity';
import { type ReactNode, useEffect, useState } from 'react';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { Note } from '../../ui/Note.tsx';
import { explain } from '../../ui/notify.ts';
import { usePartyWords } from '../../words/party/words.ts';

/** For whoever finds that they have the host's buttons. In a game it only passes by, so as to move nothing. */
export function HostNote(): ReactNode {
  const w = usePartyWords();
  const isHost = useIsHost();
  const [wasOwner] = useState(useLive(({ room, you }) => room !== null && ownerOf(room) === you));
  const away = useRoom(({ people, standsInFor }) => people.find(({ id }) => id === standsInFor));
  const isKept = useRoom(({ keeping }) => Boolean(keeping));
  const hasGame = useRoom(({ match }) => match !== null);
  const gained = away ? w.keeping.standingIn(nameOf(away, w)) : isKept ? w.keeping.nowOwner : w.keeping.nowHost;
  const news = isHost && (away || !wasOwner) ? gained : null;
  const [told, setTold] = useState<string | null>(null);
  useEffect(() => {
    if (news && news !== told && hasGame) explain(news);
    setTold(news);
  }, [news, told, hasGame]);
  return (
    news && (
      <div hidden={hasGame} style={{ flex: 'none' }}>
        <Note key={news}>{news}</Note>
      </div>
    )
  );
}
