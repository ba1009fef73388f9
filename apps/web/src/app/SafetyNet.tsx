import { Component, type ReactNode } from 'react';
import { useIsCutOff } from '../device/release.ts';
import { DeadEnd } from '../screens/parts/DeadEnd.tsx';
import { LastingNotice } from '../ui/Notices.tsx';
import { Waiting } from '../ui/Waiting.tsx';

function Broken(): ReactNode {
  if (!useIsCutOff()) return <DeadEnd code="broken" />;
  return (
    <>
      <Waiting />
      <LastingNotice code="reconnecting" />
    </>
  );
}

/** If the page itself breaks, it says so and offers a reload, which returns to the same seat. */
export class SafetyNet extends Component<{ readonly children: ReactNode }, { readonly broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError(): { broken: boolean } {
    return { broken: true };
  }

  override render(): ReactNode {
    return this.state.broken ? <Broken /> : this.props.children;
  }
}
