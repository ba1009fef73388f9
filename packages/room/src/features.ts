import { access } from './access/feature.ts';
import { audience } from './audience/feature.ts';
import { challenge } from './challenge/feature.ts';
import { chat } from './chat/feature.ts';
import { combine } from './core/feature.ts';
import { history } from './history/feature.ts';
import { match } from './match/feature.ts';
import { night } from './night/feature.ts';
import { people } from './people/feature.ts';
import { plan } from './plan/feature.ts';
import { run } from './run/feature.ts';

/** Each may import those before it. */
export const FEATURES = combine([people, match, chat, audience, history, access, night, plan, run, challenge]);
