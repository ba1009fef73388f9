import { type ReactNode, useId, useState } from 'react';
import css from './Field.module.css';

interface FieldProps<Value> {
  readonly label: string;
  readonly help?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => unknown;
}

function Field({
  id,
  label,
  help,
  children,
}: {
  id: string;
  label: string;
  help?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={css.field} data-part="field">
      <label htmlFor={id} className="display">
        {label}
      </label>
      {children}
      {help && (
        <p id={`${id}-help`} className="soft">
          {help}
        </p>
      )}
    </div>
  );
}

/** Shows a choice at once, and goes back to the true value when whoever decides has answered. */
export function useChoice<Value>({ value, onChange }: FieldProps<Value>): [Value, (chosen: Value) => Promise<void>] {
  const [hoped, setHoped] = useState<{ readonly value: Value } | null>(null);
  async function choose(chosen: Value): Promise<void> {
    setHoped({ value: chosen });
    await onChange(chosen);
    setHoped(null);
  }
  return [hoped ? hoped.value : value, choose];
}

export function Switch(props: FieldProps<boolean> & { readonly role?: 'switch' }): ReactNode {
  const id = useId();
  const [value, choose] = useChoice(props);
  return (
    <Field id={id} label={props.label} help={props.help}>
      <input
        id={id}
        type="checkbox"
        role={props.role}
        checked={value}
        aria-describedby={props.help && `${id}-help`}
        onChange={({ target }) => choose(target.checked)}
      />
    </Field>
  );
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly options: readonly Value[];
  readonly name: (option: Value) => string;
}

export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const id = useId();
  const [value, choose] = useChoice(props);
  const options = props.options.includes(value) ? props.options : [value, ...props.options];
  return (
    <Field id={id} label={props.label} help={props.help}>
      <select
        id={id}
        value={value}
        aria-describedby={props.help && `${id}-help`}
        onChange={({ target }) => choose(options[target.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {props.name(option)}
          </option>
        ))}
      </select>
    </Field>
  );
}
