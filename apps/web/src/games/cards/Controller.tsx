import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { remembered } from '../../device/remembered.ts';
import { useLive } from '../../session/client.ts';
import { Switch } from '../../ui/Field.tsx';
import { useMedia } from '../../ui/media.ts';
import css from './Controller.module.css';
import { useWords } from './deck.ts';

const { use: useChoice, remember } = remembered({ controller: false, controllerOffered: false });

const HANDHELD = '(max-width: 899px), (max-height: 499px)';
/** An offer that is left this long has been declined. */
const OFFER_MS = 15_000;

const useHasScreen = (): boolean => useLive(({ audience }) => audience.hasScreen ?? false);

/** With a big screen in the room, a phone can show only its own hand and choice. Without one it is a table again. */
export function useController(): 'on' | 'off' | 'toOffer' {
  const { controller, controllerOffered } = useChoice();
  const isHandheld = useMedia(HANDHELD);
  if (!useHasScreen()) return 'off';
  return controller ? 'on' : isHandheld && !controllerOffered ? 'toOffer' : 'off';
}

export function ControllerOffer(): ReactNode {
  const say = useWords().table.controller;
  useEffect(() => {
    const timer = setTimeout(remember, OFFER_MS, { controllerOffered: true });
    return () => clearTimeout(timer);
  }, []);
  return (
    <fieldset className={css.offer} aria-label={say.label}>
      <p>{say.offer}</p>
      <button type="button" onClick={() => remember({ controller: true, controllerOffered: true })}>
        {say.yes}
      </button>
      <button type="button" onClick={() => remember({ controllerOffered: true })}>
        {say.no}
      </button>
    </fieldset>
  );
}

/** For the menu. */
export function ControllerSwitch(): ReactNode {
  const { label, help } = useWords().table.controller;
  const isOn = useChoice(({ controller }) => controller);
  return (
    useHasScreen() && (
      <Switch
        label={label}
        help={help}
        value={isOn}
        onChange={(controller) => remember({ controller, controllerOffered: true })}
      />
    )
  );
}
