import type { JSX } from 'preact';
import { LEVEL_LIMITS, type Level, MODES } from '../../../src/framsbots/internal.js';
import { FILE_LIMITS } from '../../../src/input/internal.js';
import { Choices, TextField } from '../../ui/fields.js';
import { Section } from '../../ui/page.js';
import { sizeFields } from '../routes.js';
import { NumberField } from './number-field.js';

export interface FieldsProps {
  level: Level;
  /** See `Desk.edit`. */
  edit(change: Partial<Level>, gesture?: string): void;
}

export const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);

interface WordFieldProps<Word> {
  label: string;
  value: Word;
  words: readonly Word[];
  /** What the chosen word means. */
  help?: string;
  onChange(word: Word): void;
}

/** One of the words that a field of the level file takes. */
export function WordField<Word extends string>({ words, help, ...choice }: WordFieldProps<Word>): JSX.Element {
  return (
    <div class="field word-field">
      <div class="field-label" aria-hidden>
        {choice.label}
      </div>
      <Choices {...choice} options={words.map((value) => ({ value, label: capitalised(value) }))} />
      <span class="field-help muted">{help}</span>
    </div>
  );
}

const HELP: Record<string, string> = {
  classic: 'Enemies always know where you are.',
  hunt: 'Enemies must see, hear or be told of you.',
  fence: 'Nobody gets out.',
  teleport: 'Leave by one side and come in by the other.',
  open: 'The land goes on.',
  freeze: 'Bodies stay, and drain whoever touches them.',
  kill: 'Bodies vanish.',
};

export function LevelFields({ level: { name, hint = '', mode }, edit }: FieldsProps): JSX.Element {
  return (
    <Section title="Level">
      <TextField
        label="Name"
        name="name"
        value={name}
        maxLength={FILE_LIMITS.nameCharacters}
        onChange={(name) => edit({ name }, 'name')}
      />
      <TextField
        label="Hint"
        name="hint"
        value={hint}
        maxLength={LEVEL_LIMITS.hintCharacters}
        onChange={(hint) => edit({ hint: hint || undefined }, 'hint')}
      />
      <WordField label="Mode" value={mode} words={MODES} help={HELP[mode]} onChange={(mode) => edit({ mode })} />
    </Section>
  );
}

export function WorldFields({ level, edit }: FieldsProps): JSX.Element {
  const { size, enemies, edge, dead, hunt } = level;
  return (
    <Section title="World">
      <div class="pair">
        <NumberField
          label="Size"
          unit="m"
          value={size}
          least={LEVEL_LIMITS.smallestSize}
          most={LEVEL_LIMITS.size}
          patient={hunt?.routes !== undefined}
          onChange={(size) => edit(sizeFields(level, size), 'size')}
        />
        <NumberField
          label="Enemies"
          value={enemies}
          least={1}
          most={LEVEL_LIMITS.enemies}
          whole
          onChange={(enemies) => edit({ enemies }, 'enemies')}
        />
      </div>
      <WordField
        label="Edge"
        value={edge}
        words={['fence', 'teleport', 'open']}
        help={HELP[edge]}
        onChange={(edge) => edit({ edge })}
      />
      <WordField
        label="Dead enemies"
        value={dead}
        words={['freeze', 'kill']}
        help={HELP[dead]}
        onChange={(dead) => edit({ dead })}
      />
    </Section>
  );
}
