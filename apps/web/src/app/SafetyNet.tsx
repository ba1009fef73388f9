import { Component, type ReactNode } from 'react';
import { DeadEnd } from '../screens/parts/DeadEnd.tsx';

/** If the page itself breaks, it says so and offers a reload, which returns to the same seat. */
export class SafetyNet extends Component<{ readonly children: ReactNode }, { readonly broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError(): { broken: boolean } {
    return { broken: true };
  }

  override render(): ReactNode {
    return this.state.broken ? <DeadEnd code="broken" /> : this.props.children;
  }
}
