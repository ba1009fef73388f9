import { memo, type ReactNode } from 'react';

const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6L6 18',
  tick: 'M4 13l5 5L20 6',
  chat: 'M5 5h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z',
  smile: 'M12 3a9 9 0 1 0 .01 0M8 14q4 4 8 0M9 9v1M15 9v1',
  sound: 'M4 9v6h4l5 4V5L8 9zM17 8q3 4 0 8',
  music: 'M9 18V5l11-2v13M9 18a3 3 0 1 1-3-3h3M20 16a3 3 0 1 1-3-3h3',
  voice: 'M9 4a3 3 0 0 1 6 0v7a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v4',
  picture: 'M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1',
  cup: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 6M17 6h4q0 5-4 6M12 15v5M8 20h8',
  help: 'M12 19V6M6 11l6-6 6 6',
  muted: 'M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6',
  eye: 'M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 1 0 .01 0',
  copy: 'M9 9h11v12H9zM5 15V4h11',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  more: 'M5 12h.5M12 12h.5M19 12h.5',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  home: 'M3 11l9-8 9 8M6 9v11h12V9',
  again: 'M20 12a8 8 0 1 1-3-6.2M18 2v5h-5',
  undo: 'M4 12a8 8 0 1 0 3-6.2M6 2v5h5',
  swap: 'M4 8h15l-4-4M20 16H5l4 4',
  flip: 'M4 4h16v9l-7 7H4zM20 13h-7v7',
  sheet: 'M5 3h14v18H5zM9 8h6M9 12h6M9 16h3',
  screen: 'M3 5h18v12H3zM8 21h8',
  stopwatch: 'M12 6a8 8 0 1 0 .01 0M9 2h6M12 14l3-4',
  strike: 'M12 3a9 9 0 1 0 .01 0M6 6l12 12',
  bot: 'M5 8h14v11H5zM12 8V4M9.5 12v1M14.5 12v1M10 16h4M2 12v3M22 12v3',
  puzzle: 'M4 7h4a3 3 0 1 1 5 0h4v4a3 3 0 1 1 0 5v5H4v-5a2.7 2.7 0 1 0 0-4z',
  question: 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 19v.5',
  plus: 'M12 5v14M5 12h14',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 3',
  calendar: 'M4 6h16v15H4zM4 11h16M8 3v5M16 3v5',
  lock: 'M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3',
  hand: 'M8 13V5.5a1.5 1.5 0 0 1 3 0V11 3.5a1.5 1.5 0 0 1 3 0V11 5a1.5 1.5 0 0 1 3 0v7-3.5a1.5 1.5 0 0 1 3 0V15a7 7 0 0 1-12.5 4L4 13.5a1.5 1.5 0 0 1 2.5-1.5L8 14',
} as const;

export type IconName = keyof typeof PATHS;

export const Icon = memo(function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
});

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** For a button that is pressed in a hurry. See `taps.ts`. */
  readonly everyTap?: boolean;
  readonly children?: ReactNode;
}

export function IconButton({
  icon,
  label,
  onClick,
  pressed,
  disabled,
  everyTap,
  children,
}: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="quiet"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      data-every-tap={everyTap}
      onClick={onClick}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}
