import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from './button.js';
import { useTouchSlide } from './touch-slide.js';

interface Control<T> {
  label: string;
  value: T;
  onChange(value: T): void;
  disabled?: boolean;
}

export interface Option<T> {
  value: T;
  label: string;
}

interface FieldProps {
  label: string;
  /** Shown at the far end of the label's line. */
  reading?: string;
  children(id: string): ComponentChildren;
}

/** A label over any control, which must take the id that it is handed. */
export function Field({ label, reading, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <div class="field-label">
        <label for={id}>{label}</label>
        {reading !== undefined && <output aria-hidden>{reading}</output>}
      </div>
      {children(id)}
    </div>
  );
}

type SliderProps = Control<number> & { min: number; max: number; step?: number; unit?: string };

export function Slider({ label, onChange, unit = '', ...range }: SliderProps): JSX.Element {
  const reading = `${Number(range.value.toPrecision(5))} ${unit}`.trim();
  const handlers = useTouchSlide(range.value, onChange);
  return (
    <Field label={label} reading={reading}>
      {(id) => (
        <input
          id={id}
          type="range"
          min={range.min}
          max={range.max}
          step={range.step}
          value={range.value}
          disabled={range.disabled}
          aria-valuetext={reading}
          {...handlers}
        />
      )}
    </Field>
  );
}

/**
 * For a box whose text is not prose. With a small c, Preact would set the property `autocorrect`, for which "off" is
 * true.
 */
export const VERBATIM = { spellcheck: false, autocapitalize: 'off', autocomplete: 'off', autoCorrect: 'off' } as const;

interface TextFieldProps extends Control<string> {
  /** Of the field that it edits; see `listenToUndoKeys`. */
  name?: string;
  maxLength?: number;
  isVerbatim?: boolean;
}

export function TextField({ label, onChange, isVerbatim, ...rest }: TextFieldProps): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="text"
          {...(isVerbatim && VERBATIM)}
          {...rest}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

type ChoiceProps<T> = Control<T> & { options: readonly Option<T>[] };

export function Select<T>({ label, value, options, onChange, disabled }: ChoiceProps<T>): JSX.Element {
  return (
    <Field label={label}>
      {(id) => (
        <select
          id={id}
          disabled={disabled}
          value={options.findIndex((option) => option.value === value)}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}
        >
          {options.map((option, index) => (
            <option key={index} value={index}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options side by side, one of them pressed: tabs, tools, modes. */
export function Choices<T>({ label, value, options, onChange, disabled }: ChoiceProps<T>): JSX.Element {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset does not shrink inside a flexible row
    <div class="row" role="group" aria-label={label}>
      {options.map((option) => (
        <Button
          key={option.label}
          pressed={option.value === value}
          disabled={disabled}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </Button>
      ))}
    </div>
  );
}

export function Toggle({ label, value, onChange, disabled }: Control<boolean>): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
