import { coach as flip7Coach } from '@flipnight/rules/flip7/coach';
import { flip7 } from '@flipnight/rules/flip7/game';
import { coach as vengeanceCoach } from '@flipnight/rules/vengeance/coach';
import { vengeance } from '@flipnight/rules/vengeance/game';
import { type Flags, measuringCommand, report } from '../report.ts';
import { calibration } from './calibration.ts';
import { flipHopArena } from './flip-hop.ts';
import { flip7Arena } from './flip7.ts';
import { houseRulesArena } from './house-rules.ts';
import { nightsArena } from './nights.ts';
import { vengeanceArena } from './vengeance.ts';

const flags = measuringCommand(
  'arena',
  'Measures the adviser, the bots, the forfeits and the fairness of claims, in seeded games',
)
  .parse()
  .opts<Flags>();

const selfPlayed = flags.quick ? 600 : 20_000;
const calibrations = {
  flip7: calibration(flip7, flip7Coach, selfPlayed),
  vengeance: calibration(vengeance, vengeanceCoach, selfPlayed),
};
const errors = Object.values(calibrations).flatMap((tables) => Object.values(tables).map(({ error }) => error));

report(
  {
    flip7: {
      ...flip7Arena(flags.quick ? 2000 : 20_000),
      calibrationError: Math.max(...errors),
      calibration: calibrations.flip7,
    },
    vengeance: { ...vengeanceArena(flags.quick ? 500 : 5000), calibration: calibrations.vengeance },
    flipHop: flipHopArena(flags.quick ? 60 : 300),
    nights: nightsArena(flags.quick ? 4 : 20),
    houseRules: houseRulesArena(flags.quick ? 60 : 400),
  },
  flags,
);
