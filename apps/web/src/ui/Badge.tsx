import type { ReactNode } from 'react';
import css from './Badge.module.css';

/** How many things wait behind a button, on its corner. */
export const Badge = ({ count }: { readonly count: number }): ReactNode =>
  count > 0 && <span className={css.badge}>{count}</span>;
