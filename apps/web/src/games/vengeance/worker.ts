import { coach } from '@flipnight/rules/vengeance/coach';
import { vengeance } from '@flipnight/rules/vengeance/game';
import { expose } from 'comlink';
import { analyst } from '../cards/coach/analyst.ts';

expose(analyst(vengeance, coach));
