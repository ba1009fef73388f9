import { titleOf } from '@flipnight/protocol/game-list';
import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { BASE, roomPath } from '../../device/address.ts';
import { useChallenges } from '../../device/challenges.ts';
import { useMemory } from '../../device/memory.ts';
import { forgetRoom } from '../../device/seats.ts';
import { Icon } from '../../ui/Icon.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { useWords } from '../../words/words.ts';
import { GameArt } from '../parts/Art.tsx';
import { YourChallenge } from './YourChallenge.tsx';
import css from './Yours.module.css';

/** A room can be deleted while this browser is elsewhere, so the server is asked whether each is still there. */
async function forgetDeleted(): Promise<void> {
  for (const {
    id,
    until,
    codes: [code = ''],
  } of useMemory.getState().rooms) {
    if (until < Date.now() || !navigator.onLine) continue;
    const answer = await fetch(`${BASE}/api/rooms/${id}`)
      .then((response) => response.json())
      .catch(() => null);
    if (answer?.isGone) forgetRoom(code);
  }
}

/** The rooms that this browser has a seat in, each a tap away. */
export function YourRooms(): ReactNode {
  const w = useWords();
  const { rooms, localRooms } = useMemory();
  const { challenges } = useChallenges();
  useEffect(() => void forgetDeleted(), []);
  const entries = [
    ...rooms
      .filter(({ seats, until }) => until > Date.now() && seats.some(({ hasLeft }) => !hasLeft))
      .map(({ id, game, host, title, isHidden, codes: [code = ''] }) => ({
        id,
        game,
        code,
        to: roomPath(code, isHidden, false),
        label: title || w.home.roomOf(titleOf(game, w.tag), host),
        tag: isHidden ? null : code,
      })),
    ...localRooms.map(({ id, game, at }) => ({
      id,
      game,
      code: undefined,
      to: `/here/${id}`,
      label: w.home.roomHere(titleOf(game, w.tag)),
      tag: at
        ? new Date(at).toLocaleString(w.tag, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' })
        : null,
    })),
  ];
  if (entries.length + challenges.length === 0) return null;
  return (
    <section className="stack">
      <h2>{w.home.yourRooms}</h2>
      <ul className={css.yourRooms} aria-label={w.home.yourRooms}>
        {challenges.map((known) => (
          <li key={known.id}>
            <YourChallenge known={known} />
          </li>
        ))}
        {entries.map(({ id, game, code, to, label, tag }) => (
          <li key={id}>
            <PageLink to={to} code={code} className="button">
              <GameArt game={game} />
              <span className="grow clip">{label}</span>
              {tag && <span className="tag">{tag}</span>}
              <Icon name="next" />
            </PageLink>
          </li>
        ))}
      </ul>
    </section>
  );
}
