import type { JSX } from 'preact';
import * as z from 'zod';
import {
  HUNT_FIELDS,
  type HuntSettings,
  huntSettingsOf,
  type LevelHunt,
  NIGHT_FIELDS,
  type NightSettings,
  PACK_FIELDS,
  type PackSettings,
} from '../../../src/framsbots/internal.js';
import { Button } from '../../ui/button.js';
import { Toggle } from '../../ui/fields.js';
import { Section } from '../../ui/page.js';
import type { HuntPart } from '../drafts.js';
import { lampFields } from '../lamps.js';
import { routeFields } from '../routes.js';
import type { FieldsProps } from './basic-fields.js';
import { NumberField } from './number-field.js';

type Name = Exclude<keyof HuntSettings, 'routes' | 'pack' | 'night'>;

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

type PackName = keyof PackSettings;
type NightName = Exclude<keyof NightSettings, 'lamps'>;

const PACK_LABELS: Record<PackName, string> = { cutOffShare: 'Cut-off share', thoroughness: 'Thoroughness' };
const NIGHT_LABELS: Record<NightName, string> = {
  ambient: 'Moonlight',
  darkRange: 'Dark sight',
  lampRange: 'Lamp range',
};
/** A pack calls at once and by no signal, so these do nothing in one. */
const SIGNAL_NAMES: Name[] = ['alarmSignals', 'alarmHops', 'alarmInterval', 'signalSpeed'];

type Schemas = Record<string, { type: string; minimum: number; maximum: number; description: string }>;

const [HUNT_SCHEMAS, PACK_SCHEMAS, NIGHT_SCHEMAS] = [HUNT_FIELDS, PACK_FIELDS, NIGHT_FIELDS].map(
  (fields) => z.toJSONSchema(fields, { unrepresentable: 'any' }).properties as Schemas,
);

function fieldFor(
  label: string,
  schema: Schemas[string],
  value: number,
  onChange: (value: number) => void,
): JSX.Element {
  const { type, minimum, maximum, description } = schema;
  const [ending, unit] = /(?:, (\S+))?\.$/.exec(description) ?? [''];
  return (
    <NumberField
      key={label}
      label={label}
      unit={unit}
      help={description.slice(0, description.length - ending.length)}
      value={value}
      least={minimum}
      most={maximum}
      whole={type === 'integer'}
      onChange={onChange}
    />
  );
}

interface HuntFieldsProps extends FieldsProps {
  switchPart(part: HuntPart, isOn: boolean): void;
}

export function HuntFields({ level, edit, switchPart }: HuntFieldsProps): JSX.Element {
  const settings = huntSettingsOf(level);
  const { pack, night } = settings;
  const change = (fields: LevelHunt, gesture?: string): void => edit({ hunt: { ...level.hunt, ...fields } }, gesture);
  const namesIn = (title: string): Name[] =>
    (Object.keys(PLACES) as Name[]).filter(
      (name) => PLACES[name][0] === title && !(pack && SIGNAL_NAMES.includes(name)),
    );
  return (
    <>
      <Section title="Pack">
        <Toggle label="They hunt as a pack" value={!!pack} onChange={(isOn) => switchPart('pack', isOn)} />
        {pack ? (
          <div class="pair">
            {(Object.keys(PACK_LABELS) as PackName[]).map((name) =>
              fieldFor(PACK_LABELS[name], PACK_SCHEMAS[name], pack[name], (value) =>
                change({ pack: { ...pack, [name]: value } }, name),
              ),
            )}
          </div>
        ) : (
          <p class="muted">A pack finds its way round walls, shares a search, and cuts you off.</p>
        )}
      </Section>
      <Section title="Night">
        <Toggle label="It is night" value={!!night} onChange={(isOn) => switchPart('night', isOn)} />
        {night && (
          <div class="pair">
            {(Object.keys(NIGHT_LABELS) as NightName[]).map((name) =>
              fieldFor(NIGHT_LABELS[name], NIGHT_SCHEMAS[name], night[name], (value) =>
                change({ night: { ...night, [name]: value } }, name),
              ),
            )}
          </div>
        )}
        {night?.lamps.length ? (
          <Button onClick={() => edit(lampFields(level, []))}>Clear the lamps</Button>
        ) : (
          <p class="muted">To set lamps, use the Lamp tool on the map.</p>
        )}
      </Section>
      {SECTIONS.map((title) => (
        <Section key={title} title={title}>
          <div class="pair">
            {namesIn(title).map((name) =>
              fieldFor(PLACES[name][1], HUNT_SCHEMAS[name], settings[name], (value) => change({ [name]: value }, name)),
            )}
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
