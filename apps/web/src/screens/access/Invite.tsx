import { onDeviceOf } from '@flipnight/protocol/people/state';
import { type ReactNode, useId } from 'react';
import { BASE, roomPath } from '../../device/address.ts';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { copy } from '../../ui/clipboard.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { NetworkChoice } from '../parts/NetworkChoice.tsx';
import css from './Invite.module.css';
import { isLocal, useOrigin } from './links.ts';

const HIDDEN = '••••••';

export function LinkField({
  label,
  url,
  hidden,
  isBare,
}: {
  /** Its label is for screen readers alone. */ readonly isBare?: boolean;
  readonly label: string;
  readonly url: string;
  readonly hidden: boolean;
}): ReactNode {
  const w = usePartyWords();
  const id = useId();
  return (
    <div className={css.linkField}>
      <label htmlFor={id} className={isBare ? 'unseen' : 'soft'}>
        {label}
      </label>
      <div className="row">
        <input
          id={id}
          className="grow"
          readOnly
          value={hidden ? HIDDEN : url}
          onFocus={({ target }) => target.select()}
        />
        <IconButton icon="copy" label={w.lobby.copy(label)} onClick={() => copy(url)} />
        {'share' in navigator && (
          <IconButton
            icon="share"
            label={w.lobby.share(label)}
            onClick={() => navigator.share({ title: 'Flipnight', url }).catch(() => {})}
          />
        )}
      </div>
    </div>
  );
}

/** The one way in that most hosts need: a code to scan, to say or to send. */
export function InviteHead({ children }: { readonly children?: ReactNode }): ReactNode {
  const w = usePartyWords();
  const origin = useOrigin();
  const code = useRoom((room) => room.links?.code);
  const { hideCode, locked } = useRoom((room) => room.options);
  if (!code) return <p className="soft">{w.lobby.onThisDevice}</p>;
  const invite = `${origin}/r/${code}`;
  return (
    <div className={`row ${css.inviteHead}`}>
      {!hideCode && <Qr text={invite} label={w.lobby.qr} />}
      <div>
        <p className={`spelt ${css.code}`}>{hideCode ? HIDDEN : code}</p>
        {(locked || hideCode) && <p className="soft">{locked ? w.lobby.isLocked : w.lobby.isHidden}</p>}
        <LinkField isBare label={w.lobby.inviteLink} url={invite} hidden={hideCode} />
        {children}
      </div>
    </div>
  );
}

/** For the host. */
export function BigScreenLink({ className = 'button' }: { readonly className?: string }): ReactNode {
  const w = usePartyWords();
  const { links, options } = useRoom((room) => room);
  return (
    useIsHost() &&
    links && (
      <a
        className={className}
        href={BASE + roomPath(links.code, options.hideCode || options.audience, true)}
        target="_blank"
        rel="noreferrer"
      >
        <Icon name="screen" />
        {w.lobby.bigScreen}
      </a>
    )
  );
}

/** For a host at the server itself, where that is on more than one network. */
function AddressChoice(): ReactNode {
  const hosts = useLive(({ site }) => (site?.publicUrl ? undefined : site?.networkHosts));
  return <NetworkChoice hosts={hosts ?? []} />;
}

export function MoreWays(): ReactNode {
  const w = usePartyWords();
  const origin = useOrigin();
  const { links, options, audienceCode } = useRoom((room) => room);
  if (!links) return null;
  return (
    <>
      <LinkField label={w.lobby.watchLink} url={`${origin}/w/${links.watch}`} hidden={false} />
      {options.audience && audienceCode && (
        <LinkField label={w.audience.link} url={`${origin}/w/${audienceCode}`} hidden={false} />
      )}
      {isLocal(origin) && <p className="soft">{w.guests.localOnly}</p>}
      <AddressChoice />
    </>
  );
}

export const Invite = (): ReactNode => (
  <>
    <InviteHead />
    <BigScreenLink />
    <MoreWays />
  </>
);

/** A link that opens a seat, with its QR code. */
export function KeyLink({ seatKey, label }: { readonly seatKey: string; readonly label: string }): ReactNode {
  const origin = useOrigin();
  const hidden = useRoom((room) => room.options.hideCode);
  const url = useRoom(({ links }) => `${origin}/r/${links?.code}#seat=${seatKey}`);
  return (
    <>
      {!hidden && (
        <div className="row middle">
          <Qr text={url} label={label} />
        </div>
      )}
      <LinkField label={label} url={url} hidden={hidden} />
    </>
  );
}

export function SeatLink(): ReactNode {
  const w = usePartyWords();
  const key = useLive((live) => live.key);
  const sharers = useLive(({ room, you }) =>
    room
      ? new Intl.ListFormat(w.tag).format(
          onDeviceOf(room, you)
            .filter(({ id }) => id !== you)
            .map((person) => nameOf(person, w)),
        )
      : '',
  );
  if (!key) return <p>{w.guests.cannotMove}</p>;
  return (
    <>
      <p>{w.lobby.seatLinkHelp}</p>
      {sharers && (
        <p className="panel" role="note">
          {w.guests.goWithYou(sharers)}
        </p>
      )}
      <KeyLink seatKey={key} label={w.lobby.seatLink} />
    </>
  );
}
