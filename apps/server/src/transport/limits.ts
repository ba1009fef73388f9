import type { Limits } from '@flipnight/room/hosting/admission';
import type { Settings } from '../settings.ts';
import { passwordCheck } from './password.ts';
import { Quota } from './rate-limit.ts';

export const limitsOf = ({ guessesPerMinute, roomsPerHour, maxWatchers, hostPassword }: Settings): Limits => ({
  guesses: new Quota(guessesPerMinute, 60),
  openings: new Quota(roomsPerHour, 3600),
  watchers: maxWatchers,
  password: hostPassword ? passwordCheck(hostPassword) : undefined,
});
