import type { RefusalCode } from '@flipnight/protocol/messages';
import { remember, useMemory } from '../device/memory.ts';

/** Just typed, and remembered only once the server has taken it. */
let typedPassword = '';

export function tryPassword(password: string): void {
  typedPassword = password;
}

/** Tries something for which the server may want its host password. Resolves to why it failed, if it did. */
export async function withPassword(
  attempt: (password: string | undefined) => Promise<RefusalCode | null>,
): Promise<RefusalCode | null> {
  const typed = typedPassword;
  typedPassword = '';
  const problem = await attempt(typed || useMemory.getState().hostPassword || undefined);
  if (problem === 'needPassword') remember({ hostPassword: '' });
  else if (!problem && typed) remember({ hostPassword: typed });
  if (problem === 'needPassword' && typed) return 'wrongPassword';
  return problem === 'tooManyGuesses' ? 'tooManyPasswords' : problem;
}
