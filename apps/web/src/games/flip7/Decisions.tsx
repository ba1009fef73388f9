import type { Match } from '@flipnight/protocol/match/state';
import type { Event, State } from '@flipnight/rules/cards/state';
import type { Judged } from '@flipnight/rules/flip7/best-play';
import { bestOf, judge, lossOf } from '@flipnight/rules/flip7/best-play';
import type { Seat } from '@flipnight/rules/game';
import { item, range, sum } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { fetchReplay } from '../../session/replays.ts';
import { Scroller } from '../../ui/Scroller.tsx';
import { CardFace } from '../cards/CardFace.tsx';
import css from './Decisions.module.css';
import { useWords } from './words/words.ts';

/** Less than this shows as nothing. */
const SLIGHT = 0.05;
export const isBest = (judged: Judged): boolean => lossOf(judged) < SLIGHT;

/** A seat's decisions, worked out from the game's replay a few at a time, so that the page stays free. Null until then. */
export function useJudged({ replay: id = '' }: Match, seat: Seat | null): readonly Judged[] | null {
  const [judged, setJudged] = useState<readonly Judged[] | null>(null);
  useEffect(() => {
    let isWanted = seat !== null;
    async function work(): Promise<void> {
      const replay = await fetchReplay(id);
      const events = typeof replay === 'string' ? [] : replay.commits.flatMap((commit) => commit.events);
      const opening = events.find((event) => event.type === 'started')?.match.state as State | undefined;
      const all: Judged[] = [];
      for (const each of opening
        ? judge(
            opening,
            events.flatMap((event) => (event.type === 'played' ? [event.event as Event] : [])),
            seat ?? 0,
          )
        : []) {
        all.push(each);
        await new Promise((resolve) => setTimeout(resolve));
        if (!isWanted) return;
      }
      setJudged(all);
    }
    if (isWanted) void work();
    return () => {
      isWanted = false;
    };
  }, [id, seat]);
  return judged;
}

export function Decisions({ judged }: { readonly judged: readonly Judged[] }): ReactNode {
  const w = useWords();
  const say = w.decisions;
  return (
    <section className="panel">
      <h2>{say.title}</h2>
      <p>{say.summary(judged.filter(isBest).length, judged.length, w.figure(sum(judged.map(lossOf))))}</p>
      <Scroller label={say.title} className={css.list}>
        <table className="figures">
          <thead>
            <tr>
              {[w.table.hand, ...say.columns].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {range(judged.length).map((index) => {
              const each = item(judged, index);
              return (
                <tr key={index} data-best={isBest(each)}>
                  <th scope="row">
                    <span className={css.hand}>
                      {range(each.cards.length).map((place) => (
                        <CardFace key={place} card={item(each.cards, place)} />
                      ))}
                    </span>
                  </th>
                  <td>{each.round}</td>
                  <td>{w.table[each.choice]}</td>
                  <td>{w.table[isBest(each) ? each.choice : bestOf(each)]}</td>
                  <td className="display">{isBest(each) ? '✓' : w.figure(-lossOf(each))}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      <p className="soft">{say.help}</p>
    </section>
  );
}
