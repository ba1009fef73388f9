import { devicesOf } from '@flipnight/protocol/access/state';
import type { GameId } from '@flipnight/protocol/game-list';
import { GAME_LIST } from '@flipnight/protocol/game-list';
import { isPlaying } from '@flipnight/protocol/match/state';
import { type ReactNode, Suspense, useState } from 'react';
import { BASE } from '../../device/address.ts';
import { remember, useMemory } from '../../device/memory.ts';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Switch } from '../../ui/Field.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { Invite, SeatLink } from '../access/Invite.tsx';
import { useGameView } from '../games.ts';
import { KeepRoom, LazyHistory, useKeepTitle, useMayKeep } from '../history/KeepRoom.tsx';
import { LogLines } from '../match/GameLog.tsx';
import { DateForm, NextDate } from '../night/NextDate.tsx';
import { RoomOptions } from '../night/RoomOptions.tsx';
import { Scoreboard } from '../night/Scoreboard.tsx';
import { LanguageChoice } from '../parts/LanguageChoice.tsx';
import { LargeText } from '../parts/LargeText.tsx';
import { GameRules } from '../parts/Learning.tsx';
import { OtherSeats } from '../parts/OtherSeats.tsx';
import { MusicSwitch } from '../parts/SoundSwitches.tsx';
import { People } from '../people/People.tsx';
import { ProfileForm } from '../people/ProfileForm.tsx';
import { Planner } from '../plan/Planner.tsx';

type Page =
  | 'rules'
  | 'log'
  | 'people'
  | 'invite'
  | 'scoreboard'
  | 'options'
  | 'profile'
  | 'moveSeat'
  | 'keeping'
  | 'history'
  | 'date'
  | 'plan';

function Preferences({ game }: { readonly game: GameId }): ReactNode {
  const view = useGameView(game);
  return view.Preferences && <view.Preferences />;
}

function Leave(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const isOwner = useLive(({ room, you }) => room?.keeping?.owner === you);
  const isShared = useLive(({ room, you }) => room !== null && devicesOf(room, you).length > 0);
  const { leave, leaveSharedWarning, leaveEverywhere } = w.room;
  const leaveWarning = isOwner ? w.keeping.ownerLeaves : w.room.leaveWarning;
  return (
    <>
      <Confirm
        label={leave}
        warning={isShared ? leaveSharedWarning : leaveWarning}
        onConfirm={() => send({ type: 'leave' })}
      />
      {isShared && (
        <Confirm
          label={leaveEverywhere}
          warning={leaveWarning}
          onConfirm={() => send({ type: 'leave', everywhere: true })}
        />
      )}
    </>
  );
}

export function Menu({ onClose }: { readonly onClose: () => void }): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const titles = { ...w.menu, keeping: useKeepTitle(), history: w.keeping.history, plan: w.plan.title };
  const isKept = useRoom(({ keeping }) => Boolean(keeping));
  const hasDate = useRoom(({ nextDate, at }) => nextDate !== null && nextDate > at);
  const mayKeep = useMayKeep();
  const tips = useMemory((memory) => memory.tips);
  const isInLobby = useRoom((room) => !room.match && !room.champions);
  const isPlanned = useRoom((room) => room.plan !== null);
  const isCorrection = useRoom((room) => room.match?.corrects !== undefined);
  const [page, setPage] = useState<Page | null>(null);
  const game = useRoom((room) => room.match?.game ?? room.game);
  const match = useRoom((room) => (isPlaying(room) ? room.match?.number : undefined));
  const isMember = useLive((live) => live.you !== null);
  const isHost = useIsHost();
  const isPaused = useRoom((room) => room.match?.paused ?? false);
  const code = useRoom((room) => room.links?.code);

  const pages: Record<Page, ReactNode> = {
    rules: <GameRules game={game} />,
    log: match && <LogLines />,
    people: !isInLobby && <People />,
    invite: !isInLobby && isMember && code && <Invite />,
    scoreboard: <Scoreboard />,
    options: isHost && code && <RoomOptions />,
    profile: isMember && <ProfileForm onSaved={onClose} />,
    moveSeat: isMember && <SeatLink />,
    plan: isHost && !isInLobby && isPlanned && <Planner />,
    date: code && (isHost || hasDate) && (
      <>
        {isHost && <DateForm />}
        <NextDate />
      </>
    ),
    keeping: mayKeep && <KeepRoom />,
    history: isKept && code && <LazyHistory />,
  };
  if (page && pages[page])
    return (
      <Dialog title={titles[page]} onClose={onClose}>
        {pages[page]}
      </Dialog>
    );

  return (
    <Dialog title={w.room.menu} onClose={onClose}>
      {isHost && match && (
        <button
          type="button"
          className="cream"
          onClick={() => send({ type: 'pause', match, paused: !isPaused }).then(onClose)}
        >
          {isPaused ? w.room.resume : w.room.pause}
        </button>
      )}
      <div className="pairs">
        {(Object.keys(pages) as Page[]).map(
          (name) =>
            pages[name] && (
              <button key={name} type="button" onClick={() => setPage(name)}>
                {titles[name]}
              </button>
            ),
        )}
      </div>
      <LanguageChoice />
      <MusicSwitch />
      <LargeText />
      {isMember && (
        <Switch label={w.start.tips} help={w.start.tipsHelp} value={tips} onChange={(on) => remember({ tips: on })} />
      )}
      {isMember && (
        <Suspense>
          <Preferences game={game} />
        </Suspense>
      )}
      {isHost && match && GAME_LIST[game].hasHouseRules && (
        <button type="button" onClick={() => send({ type: 'lastRound', match }).then(onClose)}>
          {w.night.lastRound}
        </button>
      )}
      {isHost && match && (
        <Confirm
          label={w.room.endGame}
          warning={isCorrection ? w.night.dropCorrections : w.room.endGameWarning}
          onConfirm={() => send({ type: 'end', match }).then(onClose)}
        />
      )}
      {isMember && code && <OtherSeats code={code} />}
      {isMember && code && <Leave />}
      <a className="button" href={`${BASE}/`}>
        {w.room.home}
      </a>
    </Dialog>
  );
}
