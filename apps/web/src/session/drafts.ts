import { useKeptDraft } from '../device/drafts.ts';
import { useRoom } from './client.ts';

/** A draft that belongs to this game alone. */
export const useDraft = <Draft>(name: string): ReturnType<typeof useKeptDraft<Draft>> =>
  useKeptDraft(useRoom(({ id, match }) => `${id} ${match?.number} ${name}`));
