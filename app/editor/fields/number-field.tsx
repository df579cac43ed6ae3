import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../ui/fields.js';
import { undoKeyOf } from '../../ui/undo-keys.js';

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

interface Typed {
  text: string;
  isValid: boolean;
  /** The value before this typing began. */
  original: number;
  /** The value that it has led to. */
  leaves: number;
  /** Whether the field was left with this text refused. */
  isAbandoned?: boolean;
}

/**
 * Passes on only numbers in its range. Any other text is refused as a whole: on the way to a 600 that is too much, the
 * 60 is taken back.
 */
export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, unit, help, value, least, most, whole, patient, onChange } = props;
  const [typed, setTyped] = useState<Typed>();
  // Undo may change the value from under what was typed.
  const current = typed?.leaves === value ? typed : undefined;
  const shown = current?.isAbandoned ? undefined : current;
  const take = ({ value: text, valueAsNumber: number }: HTMLInputElement, isDone: boolean): void => {
    const isValid = number >= least && number <= most && (!whole || Number.isInteger(number));
    const original = shown?.original ?? value;
    const leaves = isValid && (isDone || !patient) ? number : original;
    setTyped({ text, isValid, original: isDone ? leaves : original, leaves });
    if (leaves !== value) onChange(leaves);
  };
  // Text that was not taken is no step of the level's history, so Undo drops it here.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (undoKeyOf(event) !== 'undo' || !shown || (shown.isValid && Number(shown.text) === value)) return;
    event.preventDefault();
    event.stopPropagation();
    setTyped(undefined);
  };
  const isFaulty = current?.isValid === false;
  const range = `${whole ? 'A whole number from' : 'From'} ${least} to ${most}.`;
  // It reads the same once the field is left, so that nothing moves under the click that left it.
  const refusal = current?.text ? `${current.text} is not taken. ${range}` : range;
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
            aria-invalid={shown?.isValid === false}
            aria-describedby={`${id}-help`}
            onInput={({ currentTarget }) => take(currentTarget, false)}
            onChange={({ currentTarget }) => take(currentTarget, true)}
            onKeyDown={onKeyDown}
            onBlur={() =>
              setTyped((last) => (last?.text && !last.isValid ? { ...last, isAbandoned: true } : undefined))
            }
          />
          <span id={`${id}-help`} class={`field-help muted ${isFaulty ? 'faulty' : ''}`}>
            {isFaulty ? refusal : help}
          </span>
        </>
      )}
    </Field>
  );
}
