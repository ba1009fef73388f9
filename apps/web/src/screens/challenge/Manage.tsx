import type { Inside } from '@flipnight/protocol/challenge/view';
import { type ReactNode, useState } from 'react';
import { navigate } from '../../device/address.ts';
import { forgetChallenge } from '../../device/challenges.ts';
import { nameOf, Who } from '../../ui/Avatar.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Switch } from '../../ui/Field.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { dayInWords, SHORT } from '../run/dates.ts';
import { useRunWords } from '../run/words/words.ts';
import type { ChallengeProps } from './following.ts';

type ManageProps = ChallengeProps & { readonly inside: Inside };

function People({ view: { day, you }, challenge: { order }, inside: { people, played } }: ManageProps): ReactNode {
  const w = useRunWords();
  const say = w.challenge;
  const [chosen, choose] = useState<string | null>(null);
  return (
    <ul className="panel" aria-label={w.menu.people}>
      {people.map((player) => {
        const person = player.id;
        return (
          <li key={person} className="stack">
            <div className="row">
              <span className="grow">
                <Who of={player} />
              </span>
              <IconButton
                icon="more"
                label={w.lobby.manage(nameOf(player, w))}
                pressed={chosen === person}
                onClick={() => choose(chosen === person ? null : person)}
              />
            </div>
            {chosen === person && player.name && (
              <Confirm
                icon="strike"
                label={w.lobby.strikeName}
                warning={say.strikeWarning}
                onConfirm={() => order({ type: 'strikeName', person })}
              />
            )}
            {chosen === person && played.includes(person) && (
              <Confirm
                icon="close"
                label={day ? `${say.remove} (${dayInWords(day, w.tag, SHORT)})` : say.remove}
                warning={say.removeWarning}
                onConfirm={() => order({ type: 'removeRun', person, day })}
              />
            )}
            {chosen === person && person !== you && day && (
              <Confirm
                icon="close"
                label={say.removePerson}
                warning={say.removePersonWarning}
                onConfirm={() => order({ type: 'removeRun', person })}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** For the maker. */
export function Manage(props: ManageProps): ReactNode {
  const { view, challenge, inside } = props;
  const say = useRunWords().challenge;
  async function erase(): Promise<void> {
    await challenge.order({ type: 'delete' });
    if (challenge.store.getState().view) return;
    forgetChallenge(view.id);
    navigate('/');
  }
  return (
    <Sheet label={say.manage}>
      {(close) => (
        <>
          {inside.people.length > 0 && <People {...props} />}
          <Switch {...say.filter} value={inside.hasFilter} onChange={(on) => challenge.order({ type: 'filter', on })} />
          <Confirm
            icon="again"
            label={say.renew}
            warning={say.renewWarning}
            onConfirm={() => challenge.order({ type: 'renew' }).then((renewed) => renewed && close())}
          />
          <Confirm icon="close" label={say.delete} warning={say.deleteWarning} onConfirm={erase} />
        </>
      )}
    </Sheet>
  );
}
