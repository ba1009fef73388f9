import { isRunId } from '@flipnight/protocol/challenge/state';
import { roomOfResults } from '@flipnight/room/history/results';

/** Whether an operator would count it as a room. A challenge is one, and its runs are parts of it. */
export const isCounted = (id: string): boolean => !roomOfResults(id) && !isRunId(id);
