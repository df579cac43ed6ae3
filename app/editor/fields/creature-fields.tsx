import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { BUILT_IN_CREATURES, storedCreature, writeCreature } from '../../../src/creatures/internal.js';
import { type CreatureChoice, LEVEL_LIMITS, RANDOM } from '../../../src/framsbots/internal.js';
import { hrefOf } from '../../shell/route.js';
import { keptCreatures } from '../../store/kept-creatures.js';
import { useValue } from '../../store/value.js';
import { Button } from '../../ui/button.js';
import { type Option, Select } from '../../ui/fields.js';
import { Section } from '../../ui/page.js';
import type { FieldsProps } from './basic-fields.js';

const USUAL = BUILT_IN_CREATURES[0].name;

const keyOf = (choice: CreatureChoice): string =>
  typeof choice === 'string' ? choice.trim().toLowerCase() : writeCreature(choice);

export function CreatureFields({ level, edit }: FieldsProps): JSX.Element {
  const player = level.playerCreature ?? USUAL;
  const kinds = [level.enemyCreature ?? USUAL].flat();
  const options = new Map<string, Option<CreatureChoice>>();
  const offer = (value: CreatureChoice, label: string): void => {
    if (!options.has(keyOf(value))) options.set(keyOf(value), { value, label });
  };
  for (const { name } of BUILT_IN_CREATURES) offer(name, name);
  offer(RANDOM, 'A random one');
  for (const kept of useValue(keptCreatures)) {
    offer(storedCreature(kept), `${kept.name} (yours${kept.bend === undefined ? ', untrained' : ''})`);
  }
  for (const each of [player, ...kinds]) offer(each, typeof each === 'string' ? each : `${each.name} (in this level)`);

  const select = (label: string, choice: CreatureChoice, onChange: (choice: CreatureChoice) => void): JSX.Element => (
    <Select
      label={label}
      value={options.get(keyOf(choice))?.value ?? choice}
      options={[...options.values()]}
      onChange={onChange}
    />
  );
  const setKinds = (list: CreatureChoice[]): void => edit({ enemyCreature: list.length === 1 ? list[0] : list });
  const unused = BUILT_IN_CREATURES.find(({ name }) => !kinds.map(keyOf).includes(keyOf(name)))?.name ?? USUAL;
  return (
    <Section title="Creatures">
      {select('Player', player, (playerCreature) => edit({ playerCreature }))}
      {kinds.map((kind, at) => (
        <div key={at} class="enemy-kind">
          {select(kinds.length > 1 ? `Enemy ${at + 1}` : 'Enemy', kind, (choice) => setKinds(kinds.with(at, choice)))}
          {kinds.length > 1 && (
            <Button
              kind="quiet"
              icon={X}
              label={`Remove enemy ${at + 1}`}
              onClick={() => setKinds(kinds.toSpliced(at, 1))}
            />
          )}
        </div>
      ))}
      <div class="row">
        <Button
          icon={Plus}
          disabled={kinds.length >= LEVEL_LIMITS.creatures}
          onClick={() => setKinds([...kinds, unused])}
        >
          Another kind of enemy
        </Button>
      </div>
      <p class="muted">
        Kinds are dealt out in turn. A creature that you keep in the <a href={hrefOf('workshop')}>workshop</a> can be
        chosen too, and travels in the level’s file.
      </p>
    </Section>
  );
}
