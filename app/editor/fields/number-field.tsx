import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../ui/fields.js';

export interface NumberRange {
  least: number;
  most: number;
  whole?: boolean;
}

interface NumberFieldProps extends NumberRange {
  label: string;
  unit?: string;
  help?: string;
  value: number | undefined;
  /** Lets it be left empty, and is shown then. */
  placeholder?: string;
  /** Holds a change back until the field is left, for one that half-typed numbers would harm. */
  patient?: boolean;
  onChange(value: number): void;
  onClear?(): void;
}

/** Passes on only numbers in its range. It says what is wrong with any other text, and drops that when it is left. */
export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, unit, help, value, least, most, whole, placeholder, patient, onChange, onClear } = props;
  const [typed, setTyped] = useState<{ text: string; isValid: boolean; over: number | undefined }>();
  // Undo may change the value from under what was typed.
  const shown = typed && (typed.over === value || Number(typed.text) === value) ? typed : undefined;
  const take = ({ value: text, valueAsNumber: number, validity }: HTMLInputElement, isDone: boolean): void => {
    const isCleared = text === '' && !validity.badInput && onClear !== undefined;
    const isInRange = number >= least && number <= most && (!whole || Number.isInteger(number));
    setTyped({ text, isValid: isCleared || isInRange, over: value });
    if (isCleared && isDone) onClear();
    else if (isInRange && (isDone || !patient)) onChange(number);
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
            value={shown?.text ?? value ?? ''}
            placeholder={placeholder}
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
