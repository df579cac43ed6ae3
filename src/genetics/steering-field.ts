import { readNumber, writeNumber } from './numbers.js';

// Framsticks keeps a creature's `info` when it saves a file again, and drops the fields that it does not know.
export const STEERING_FIELD = 'info';

const HEADING = 'Packhunt steering:';
const SETTINGS = ['bend', 'distanceWeight', 'smoothing'] as const;

/** A creature's steering settings, as far as they are given. They are not checked against its brain. */
export interface GenSteering {
  bend?: number;
  distanceWeight?: number;
  smoothing?: number;
}

/** The value of the field, unless there is no setting to keep. */
export function writeSteering(steering: GenSteering): string | undefined {
  const given = SETTINGS.flatMap((name) =>
    steering[name] === undefined ? [] : `${name}=${writeNumber(steering[name])}`,
  );
  return given.length > 0 ? `${HEADING} ${given.join(', ')}` : undefined;
}

/** The settings may stand on any line of the field, among a person's own notes. A value that is no number is `NaN`. */
export function readSteering(info = ''): GenSteering | undefined {
  const [, after] = info.split(HEADING, 2);
  if (after === undefined) return undefined;
  const steering: GenSteering = {};
  for (const item of after.split('\n', 1)[0].split(',')) {
    const [key, value = ''] = item.split('=');
    const name = SETTINGS.find((setting) => setting === key.trim());
    if (name) steering[name] = readNumber(value) ?? Number.NaN;
  }
  return steering;
}
