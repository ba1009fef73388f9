import type { Forfeit, Mechanism, Trigger } from '@flipnight/rules/flip-hop/forfeits';
import { mechanismOf } from '@flipnight/rules/flip-hop/forfeits';
import type { Settings } from '@flipnight/rules/flip-hop/state';
import { type ReactNode, use } from 'react';
import { ClientContext } from '../../session/client.ts';
import { Icon } from '../../ui/Icon.tsx';
import { OneFace } from './Faces.tsx';
import { ForfeitPicture } from './ForfeitPicture.tsx';
import css from './ForfeitSteps.module.css';
import { GesturePicture } from './GestureHints.tsx';

/** On a Family night, some players cannot read. The rules page has no room, and so no night. */
export const useIsFamilyNight = (): boolean => use(ClientContext)?.store.getState().room?.options.night === 'family';

const drawing = (path: string): ReactNode => (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

function causeOf(trigger: Trigger, { snail }: Forfeit): ReactNode {
  switch (trigger) {
    case 'swap':
    case 'rotate':
    case 'flip':
      return <GesturePicture gesture={trigger} />;
    case 'colour':
      return snail && <OneFace face={`${snail}0`} />;
    case 'start':
      return drawing('M5 22V3h14l-3 5 3 5H5');
    case 'move':
      return <Icon name="hand" />;
    case 'time':
      return <Icon name="stopwatch" />;
    case 'toll':
      return <Icon name="smile" />;
  }
}

const TWICE = (
  <>
    <Icon name="hand" />
    <Icon name="hand" />
  </>
);
const LIMITS = {
  anticlockwise: [<GesturePicture key="turn" gesture="rotate" />, <Icon key="back" name="undo" />],
  neighbours: [<GesturePicture key="swap" gesture="swap" />, drawing('M2 7h20v10H2zM12 7v10')],
  twice: [<Icon key="move" name="hand" />, TWICE],
};

/** When it comes, and what then happens. */
function stepsOf(mechanism: Mechanism, forfeit: Forfeit): readonly ReactNode[] {
  switch (mechanism.is) {
    case 'toll':
      return [
        causeOf(mechanism.trigger, forfeit),
        <>
          <ForfeitPicture kind={forfeit.kind} />
          <Icon name="hand" />
        </>,
      ];
    case 'lock':
      return [causeOf(mechanism.trigger, forfeit), <Icon key="wait" name="clock" />];
    case 'lift':
      return [<Icon key="move" name="hand" />, drawing('M7 2h10v10H7zM12 22v-7m-3 3l3-3 3 3')];
    case 'limit':
      return LIMITS[mechanism.to];
    case 'view':
      return [
        <Icon key="see" name="eye" />,
        drawing(mechanism.view === 'half' ? 'M3 3h18v18H3zM12 3v18M15 3v18M18 3v18' : 'M8 2l14 6-6 14-14-6z'),
      ];
    case 'honour':
      return [];
  }
}

/** What the screen asks for a forfeit, in pictures, on a Family night. */
export function ForfeitSteps({
  forfeit,
  mode,
}: {
  readonly forfeit: Forfeit;
  readonly mode: Settings['forfeits'];
}): ReactNode {
  const [cause, effect] = stepsOf(mechanismOf(forfeit), forfeit);
  if (!useIsFamilyNight() || mode !== 'onScreen' || !effect) return null;
  return (
    <span className={css.steps} data-part="steps" aria-hidden="true">
      {cause}
      <Icon name="next" />
      {effect}
    </span>
  );
}
