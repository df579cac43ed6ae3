import type { JSX } from 'preact';
import { BUILT_IN_CREATURES } from '../../src/creatures/internal.js';
import { type CreatureChoice, type Level, RANDOM } from '../../src/framsbots/internal.js';
import { keptCreatures } from '../store/kept-creatures.js';
import { useValue } from '../store/value.js';
import { Select } from '../ui/fields.js';

/** The creatures that the user chose, by name, in place of a level's own. It is part of the address. */
export type Casting = { player?: string; enemy?: string };

export function castingIn(query: URLSearchParams): Casting {
  return Object.fromEntries([...query].filter(([side, name]) => name && (side === 'player' || side === 'enemy')));
}

export const isRecast = (casting: Casting): boolean => Object.keys(casting).length > 0;

/** A kept creature comes before a built-in one of the same name. */
const choiceOf = (name: string): CreatureChoice => keptCreatures.get().find((kept) => kept.name === name) ?? name;

export function recast(level: Level, { player, enemy }: Casting): Level {
  return {
    ...level,
    ...(player && { playerCreature: choiceOf(player) }),
    ...(enemy && { enemyCreature: choiceOf(enemy) }),
  };
}

export function CastingFields({ value, onChange }: { value: Casting; onChange(casting: Casting): void }): JSX.Element {
  const labels = new Map([
    ['', 'Level’s own'],
    ...BUILT_IN_CREATURES.map(({ name }) => [name, name] as const),
    [RANDOM, 'A random one'],
    ...useValue(keptCreatures).map(({ name }) => [name, `${name} (yours)`] as const),
  ]);
  const field = (side: keyof Casting, label: string): JSX.Element => (
    <Select
      label={label}
      value={value[side] ?? ''}
      options={[...labels].map(([value, label]) => ({ value, label }))}
      onChange={(name) => onChange(castingIn(new URLSearchParams({ ...value, [side]: name })))}
    />
  );
  return (
    <div class="pair">
      {field('player', 'Play as')}
      {field('enemy', 'Play against')}
    </div>
  );
}
