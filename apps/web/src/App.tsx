import { lazy, type ReactNode, Suspense } from 'react';
import { DeadEnd } from './home/DeadEnd.tsx';
import { Home } from './home/Home.tsx';
import { Visit } from './home/Visit.tsx';
import { pathOf, type Route, useRoute } from './routes.ts';
import { Notices } from './ui/Notices.tsx';
import { SafetyNet } from './ui/SafetyNet.tsx';
import { Waiting } from './ui/Waiting.tsx';

const ReplayPage = lazy(() => import('./watch/ReplayPage.tsx'));
const RulesPage = lazy(() => import('./home/RulesPage.tsx'));

function pageFor(route: Route): ReactNode {
  switch (route.is) {
    case 'home':
      return <Home />;
    case 'room':
    case 'watch':
      return <Visit key={pathOf(route)} link={route} />;
    case 'replay':
      return <ReplayPage id={route.id} />;
    case 'rules':
      return <RulesPage game={route.game} />;
    case 'lost':
      return <DeadEnd code="noPage" />;
  }
}

export function App(): ReactNode {
  const { route } = useRoute();
  return (
    <SafetyNet>
      <Suspense fallback={<Waiting />}>{pageFor(route)}</Suspense>
      <Notices />
    </SafetyNet>
  );
}
