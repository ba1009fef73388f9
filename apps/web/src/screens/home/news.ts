import type { ChallengeView } from '@flipnight/protocol/challenge/view';
import { type KnownChallenge, seenIn } from '../../device/challenges.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import type { PartyWords } from '../../words/party/words.ts';

const MOST_NAMED = 3;

/** What has happened since this browser last showed a challenge. `view` is of the day that it showed. */
export function newsOf(
  view: ChallengeView,
  known: readonly KnownChallenge[],
  w: PartyWords,
): { readonly text: string; readonly isNew: boolean } {
  const say = w.apart.news;
  const [now, seen] = [seenIn(view), known.find(({ id }) => id === view.id)?.seen];
  const { people = [], rematch } = view.inside ?? {};
  const passers = people.filter(({ id }) => seen && now?.ahead.includes(id) && !seen.ahead.includes(id));
  const fresh = now && seen ? now.runs - seen.runs : 0;
  const isToPlay = view.day < view.today || view.own === 'none';
  const news = [
    view.open.length > 0 ? say.toFinish : isToPlay && (seen ? say.newDeal : say.toPlay),
    passers.length > 0
      ? say.passed(passers.slice(0, MOST_NAMED).map((player) => nameOf(player, w)))
      : fresh > 0 && say.runs(fresh),
    rematch && known.every(({ link }) => link !== rematch) && say.rematch,
  ].filter(Boolean);
  const place = now ? w.apart.place(now.ahead.length + 1, now.runs) : '';
  return { text: news.join(' · ') || place, isNew: news.length > 0 };
}
