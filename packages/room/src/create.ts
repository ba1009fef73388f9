import type { Outcome } from '@flipnight/protocol/messages';
import { refuse } from '@flipnight/rules/game';
import { type Opening, open } from './decide.ts';
import { Ledger } from './ledger.ts';
import type { Services } from './services.ts';

/** Stores a new room's first commit. It rejects if the log is down. */
export function createRoom(opening: Opening, services: Services): Promise<Outcome> {
  const now = services.clock();
  let failure: unknown;
  const ledger = new Ledger(opening.id, services, {
    committed() {},
    replaced() {},
    threw: (error) => services.report('the rules threw', opening.id, error),
    failed(error) {
      failure = error;
    },
  });
  const context = { now, random: services.dice, roundTrip: () => 0 };
  return new Promise<Outcome>((done) =>
    ledger.submit({ now, done, decide: ({ seq }) => (seq ? refuse('fault') : open(opening, context)) }),
  ).then((outcome) => (failure ? Promise.reject(failure) : outcome));
}
