import { coach } from '@flipnight/rules/flip7/coach';
import { flip7 } from '@flipnight/rules/flip7/game';
import { expose } from 'comlink';
import { analyst } from '../cards/coach/analyst.ts';

expose(analyst(flip7, coach));
