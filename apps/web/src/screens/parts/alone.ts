import { isPresent } from '@flipnight/protocol/people/state';
import { useRoom } from '../../session/client.ts';

/** One person, in a room that nobody else can reach. What is for an evening with others is then left out. */
export const useIsAlone = (): boolean =>
  useRoom(({ links, people }) => !links && people.filter((person) => !person.bot && isPresent(person)).length === 1);
