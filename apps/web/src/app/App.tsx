import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useNavigations } from '../device/address.ts';
import { GamesContext, gameLoader } from '../screens/games.ts';
import { DeadEnd } from '../screens/parts/DeadEnd.tsx';
import { Visit } from '../screens/visit/Visit.tsx';
import { Notice } from '../ui/Notices.tsx';
import { Waiting } from '../ui/Waiting.tsx';
import { inLanguage } from '../words/words.ts';
import { BOXES } from './registry.ts';
import { currentRoute } from './routes.ts';
import { SafetyNet } from './SafetyNet.tsx';

// An invite link loads none of these.
const Home = lazy(() => inLanguage(import('../screens/home/Home.tsx')));
const Operator = lazy(() => inLanguage(import('../screens/operator/Operator.tsx')));
const Daily = lazy(() => inLanguage(import('../screens/daily/Daily.tsx')));
const Challenge = lazy(() => inLanguage(import('../screens/challenge/Challenge.tsx')));
const LocalVisit = lazy(() => inLanguage(import('../screens/visit/LocalVisit.tsx')));
const ReplayPage = lazy(() => inLanguage(import('../screens/watch/ReplayPage.tsx')));
const GamePage = lazy(() => inLanguage(import('../screens/home/GamePage.tsx')));
const RulesPage = lazy(() => inLanguage(import('../screens/home/RulesPage.tsx')));

function Screen(): ReactNode {
  const [route] = useState(currentRoute);
  switch (route.is) {
    case 'home':
      return <Home />;
    case 'room':
    case 'watch':
      return <Visit link={route} />;
    case 'admin':
      return <Operator />;
    case 'daily':
      return <Daily of={route.id} />;
    case 'challenge':
      return <Challenge link={route.id} />;
    case 'here':
      return <LocalVisit id={route.id} />;
    case 'replay':
      return <ReplayPage id={route.id} />;
    case 'rules':
      return <RulesPage game={route.game} />;
    case 'page':
      return <GamePage game={route.game} />;
    case 'lost':
      return <DeadEnd code="noPage" />;
  }
}

export function App(): ReactNode {
  const [games] = useState(() => gameLoader(BOXES));
  const navigations = useNavigations();
  return (
    <GamesContext value={games}>
      <SafetyNet>
        <Suspense fallback={<Waiting />}>
          <Screen key={navigations} />
        </Suspense>
        <Notice />
      </SafetyNet>
    </GamesContext>
  );
}
