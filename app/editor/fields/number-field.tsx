import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../ui/fields.js';

interface NumberFieldProps {
  label: string;
  least: number;
  most: number;
  whole?: boolean;
  unit?: string;
  help?: string;
  value: number;
  /** Holds a change back until the field is left, for one that half-typed numbers would harm. */
  patient?: boolean;
  onChange(value: number): void;
}

/** Passes on only numbers in its range. It says what is wrong with any other text, and drops that when it is left. */
export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, unit, help, value, least, most, whole, patient, onChange } = props;
  const [typed, setTyped] = useState<{ text: string; isValid: boolean; leaves: number }>();
  // Undo may change the value from under what was typed.
  const shown = typed?.leaves === value ? typed : undefined;
  const take = ({ value: text, valueAsNumber: number }: HTMLInputElement, isDone: boolean): void => {
    const isInRange = number >= least && number <= most && (!whole || Number.isInteger(number));
    const isTaken = isInRange && (isDone || !patient);
    setTyped({ text, isValid: isInRange, leaves: isTaken ? number : value });
    if (isTaken) onChange(number);
  };
  const isFaulty = shown?.isValid === false;
  return (
    <Field label={label} reading={unit}>
      {(id) => (
        <>
          <input
            id={id}
            type="number"
            min={least}
            max={most}
            step={whole ? 1 : 'any'}
            value={shown?.text ?? value}
            aria-invalid={isFaulty}
            aria-describedby={`${id}-help`}
            onInput={({ currentTarget }) => take(currentTarget, false)}
            onChange={({ currentTarget }) => take(currentTarget, true)}
            onBlur={() => setTyped(undefined)}
          />
          <span id={`${id}-help`} class={`field-help muted ${isFaulty ? 'faulty' : ''}`}>
            {isFaulty ? `${whole ? 'A whole number from' : 'From'} ${least} to ${most}.` : help}
          </span>
        </>
      )}
    </Field>
  );
}
