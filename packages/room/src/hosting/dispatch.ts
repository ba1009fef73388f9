import type { Command } from '@flipnight/protocol/commands';
import { LIMITS } from '@flipnight/protocol/limits';
import type { Outcome } from '@flipnight/protocol/messages';
import { refuse } from '@flipnight/rules/game';
import type { AccessNeeds } from '../access/feature.ts';
import { reserveAudienceCode, reserveLinks } from '../access/links.ts';
import { personOf } from '../access/seat-keys.ts';
import type { AudienceNeeds } from '../audience/feature.ts';
import type { ChatNeeds } from '../chat/feature.ts';
import { decide, forbidden, historyLength } from '../core/decide.ts';
import { FEATURES } from '../features.ts';
import type { HistoryNeeds } from '../history/feature.ts';
import type { PeopleNeeds } from '../people/feature.ts';
import type { LiveRoom } from './live-room.ts';
import type { Platform } from './platform.ts';
import type { Visitor } from './visitors.ts';

export interface Place {
  readonly live: LiveRoom;
  readonly visitor: Visitor;
}

/** `announced` says that a commit with the command's id has just gone to its sender. */
export type Answering = (outcome: Outcome, announced?: boolean) => void;

const needsOf = (
  { live: { id, crowd, visitors, history }, visitor: { pass, dismiss } }: Place,
  { store, dice, digest }: Platform,
): AccessNeeds & AudienceNeeds & ChatNeeds & HistoryNeeds & PeopleNeeds => ({
  react: (reaction) => crowd.react({ reaction, by: pass.as === 'member' ? pass.person : null }),
  predict: (question, option) => crowd.predictions.predict(pass.device, question, option),
  nameWatcher: (name) => crowd.predictions.name(pass.device, name),
  isWatching: (watcher) => crowd.isWatching(watcher),
  dismissIfSeatElsewhere() {
    const isElsewhere = visitors.isSeatElsewhere(pass);
    if (isElsewhere) dismiss('left');
    return isElsewhere;
  },
  results: () => history.results?.results ?? [],
  hashOf: (key) => personOf(digest, key),
  screens: () => visitors.screens(),
  reserveLinks: () => reserveLinks(store, id, dice),
  reserveAudienceCode: () => reserveAudienceCode(store, id, dice),
});

/** Takes a command from its sender to its answer. One whose sender `isWaiting` is never held for others. */
export function dispatch(
  place: Place,
  platform: Platform,
  command: Command,
  isWaiting: boolean,
  answer: Answering,
): void {
  const { live } = place;
  const { room } = live;
  const { as, person, device } = place.visitor.pass;
  const by = as === 'member' ? person : device;
  const { who, needsLinks, prepare, isRoutine } = FEATURES.routes[command.type];
  function submit(prepared: object): void {
    if ('seq' in prepared || 'refused' in prepared) answer(prepared as Outcome);
    // Strangers must not use up the history that the players need.
    else if (as !== 'member' && historyLength(room) > LIMITS.commits / 2) answer(refuse('historyFull'));
    else
      live.submit(
        (latest, context) => decide(FEATURES, latest, by, prepare ? { ...command, ...prepared } : command, context),
        // A watcher is never told whose command a commit answers.
        (outcome, announced) => answer(outcome, announced && as === 'member'),
        { by, id: command.id, routine: !isWaiting && isRoutine?.(room, command) ? 'move' : undefined },
      );
  }
  if (needsLinks && !room.links) answer(refuse('switchedOff'));
  else if (who === 'watcher' && as !== 'watcher') answer(refuse('notYours'));
  else if (who !== 'watcher' && who !== 'anybody' && as !== 'member') answer(refuse('watching'));
  else if (!prepare) submit({});
  else {
    const prepared =
      (who === 'member' ? null : forbidden(room, by, who)) ?? prepare(room, command, needsOf(place, platform));
    if (prepared instanceof Promise) prepared.then(submit, () => answer(refuse('storeDown')));
    else submit(prepared);
  }
}
