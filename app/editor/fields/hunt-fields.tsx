import type { JSX } from 'preact';
import * as z from 'zod';
import { HUNT_FIELDS, type HuntSettings, huntSettingsOf } from '../../../src/framsbots/hunt/settings.js';
import { Button } from '../../ui/button.js';
import { Section } from '../../ui/page.js';
import { routeFields } from '../routes.js';
import type { FieldsProps } from './basic-fields.js';
import { NumberField } from './number-field.js';

type Name = Exclude<keyof HuntSettings, 'routes'>;

const SECTIONS = ['Senses', 'Alarm', 'Thrown noise', 'Patrols'] as const;

/** Ranges, units and meanings come from the validator. The type makes sure that no setting is left out. */
const PLACES: Record<Name, [section: (typeof SECTIONS)[number], label: string]> = {
  sightRange: ['Senses', 'Sight'],
  fov: ['Senses', 'View angle'],
  noticeTime: ['Senses', 'Notice time'],
  hearingRange: ['Senses', 'Hearing'],
  searchTime: ['Senses', 'Search time'],
  alarmRange: ['Alarm', 'Alarm range'],
  alarmSignals: ['Alarm', 'Signals'],
  alarmHops: ['Alarm', 'Hops'],
  alarmInterval: ['Alarm', 'Interval'],
  signalSpeed: ['Alarm', 'Signal speed'],
  throwRange: ['Thrown noise', 'Throw range'],
  throwCooldown: ['Thrown noise', 'Cooldown'],
  noiseRange: ['Thrown noise', 'Noise range'],
  patrolRange: ['Patrols', 'Patrol range'],
  patrolPause: ['Patrols', 'Pause'],
};

const SCHEMAS = z.toJSONSchema(HUNT_FIELDS, { unrepresentable: 'any' }).properties as Record<
  Name,
  { type: string; minimum: number; maximum: number; description: string }
>;

export function HuntFields({ level, edit }: FieldsProps): JSX.Element {
  const settings = huntSettingsOf(level);
  const field = (name: Name): JSX.Element => {
    const { type, minimum, maximum, description } = SCHEMAS[name];
    const [ending, unit] = /(?:, (\S+))?\.$/.exec(description) ?? [''];
    return (
      <NumberField
        key={name}
        label={PLACES[name][1]}
        unit={unit}
        help={description.slice(0, description.length - ending.length)}
        value={settings[name]}
        least={minimum}
        most={maximum}
        whole={type === 'integer'}
        onChange={(value) => edit({ hunt: { ...level.hunt, [name]: value } }, name)}
      />
    );
  };
  return (
    <>
      {SECTIONS.map((title) => (
        <Section key={title} title={title}>
          <div class="pair">
            {(Object.keys(PLACES) as Name[]).filter((name) => PLACES[name][0] === title).map(field)}
          </div>
          {title === 'Patrols' &&
            (settings.routes?.length ? (
              <Button onClick={() => edit(routeFields(level, []))}>Clear the routes</Button>
            ) : (
              <p class="muted">To say where an enemy starts and walks, use the Route tool on the map.</p>
            ))}
        </Section>
      ))}
    </>
  );
}
