import type { Match } from '@flipnight/protocol/match/state';
import { isAlone } from '@flipnight/rules/cards/adviser/advise';
import type { Judged } from '@flipnight/rules/cards/adviser/judge';
import { judge } from '@flipnight/rules/cards/adviser/judge';
import type { Event, State } from '@flipnight/rules/cards/state';
import { coach } from '@flipnight/rules/flip7/coach';
import type { Seat } from '@flipnight/rules/game';
import { item, range } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { fetchReplay } from '../../session/replays.ts';
import { Scroller } from '../../ui/Scroller.tsx';
import { CardFace } from '../cards/CardFace.tsx';
import css from './Decisions.module.css';
import { useWords } from './words/words.ts';

export const isBest = (judged: Judged): boolean => judged.isBest;

/** A seat's own hits and stays that were not obvious, worked out from the game's replay a few at a time, so that the page stays free. Null until then. */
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
            coach,
            opening,
            events.flatMap((event) => (event.type === 'played' ? [event.event as Event] : [])),
            seat ?? 0,
          )
        : []) {
        if (typeof each.choice === 'string' && !each.isForced && !each.isObvious) all.push(each);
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
  const unit = say[judged.some(({ state }) => isAlone(state)) ? 'rounds' : 'chance'];
  return (
    <section className="panel">
      <h2>{say.title}</h2>
      <p>{say.summary(judged.filter(isBest).length, judged.length)}</p>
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
              const { state, seat, choice, loss, isBest: isRight } = item(judged, index);
              const { cards } = item(state.hands, seat);
              const [made, other] = choice === 'hit' ? [w.table.hit, w.table.stay] : [w.table.stay, w.table.hit];
              return (
                <tr key={index} data-best={isRight}>
                  <th scope="row">
                    <span className={css.hand}>
                      {range(cards.length).map((place) => (
                        <CardFace key={place} card={item(cards, place)} />
                      ))}
                    </span>
                  </th>
                  <td>{state.round}</td>
                  <td>{made}</td>
                  <td>{isRight ? made : other}</td>
                  <td className="display">{isRight ? '✓' : unit.cost(loss)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      <p className="soft">{unit.help}</p>
    </section>
  );
}
