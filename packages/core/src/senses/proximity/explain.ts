import type { Knowledge } from '../../knowledge/knowledge.js';
import { distance } from '../../math/vector.js';
import { attitudeMask } from '../../state/teams.js';
import { percent } from '../../state/words.js';
import type { Member, State } from '../state.js';
import { NEVER, type Proximity } from './proximity.js';
import { isWaiting, type ProximitySettings, type SensorSettings } from './settings.js';

/** What the proximity sensor, or one of your own, makes of the other. */
export interface SensorExplanation {
  /** `'proximity'`, or that of your sensor. */
  source: string;
  /**
   * The first test that failed, or else `detected`.
   * - `switched-off`, `ignored`, `out-of-range`: by `enabled`, `detects` or `range`.
   * - `blocked`: something stands between them.
   * - `skipped`: `detect` is not asked, since sight or an earlier sensor has found the other.
   * - `undetected`: it answered `false`, or with a strength that has not filled the meter, or was not asked yet.
   */
  reason: 'switched-off' | 'ignored' | 'out-of-range' | 'blocked' | 'skipped' | 'undetected' | 'detected';
  /** The reason as a sentence, with its figures. */
  text: string;
}

type Systems = Knowledge & { proximity: Proximity };
type Verdict = [SensorExplanation['reason'], string];

/** The tests that need no call of the user's `detect`, from where the two stand now. */
function whyUnasked(
  state: State<Systems>,
  member: Member,
  other: Member,
  sensor: ProximitySettings | SensorSettings,
): Verdict | undefined {
  const { enabled, detects, range } = sensor;
  if ('detect' in sensor && isWaiting(sensor))
    return ['switched-off', 'loaded, and not yet given its detect function again'];
  if (!enabled) return ['switched-off', 'switched off'];
  if (member === other || !(state.attitudeOf(member.slot, other.slot) & attitudeMask(detects)))
    return ['ignored', 'it heeds only others whose attitude is in its detects'];
  const away = distance(state.positionOf(member), state.positionOf(other));
  if (away <= range) return undefined;
  const [gap, reach] = state.unit.toldApart(away, range);
  return ['out-of-range', `${gap} away, and it ends at ${reach}`];
}

function feel({ systems }: State<Systems>, member: Member, other: Member, settings: ProximitySettings): Verdict {
  if (systems.proximity.feeler.reaches(member, other, settings)) return ['detected', 'within reach'];
  return ['blocked', `something ${settings.layers ? 'on proximity.layers ' : ''}stands between them`];
}

/** `detect` may have effects, and so is not called. This tells what its last answer was. */
function lastReading(state: State<Systems>, member: Member, other: Member, source: string, finder?: string): Verdict {
  const { proximity, awareness } = state.systems;
  const scan = proximity.scansOf(member.slot).find((each) => each.source === source);
  if (scan?.inside.includes(other)) return ['detected', 'detected when it was last asked'];
  if (finder) return ['skipped', `not asked, since ${finder} has found them`];
  if (!scan || scan.checkedAt === NEVER) return ['undetected', 'not asked yet'];
  const level = awareness.levelOf(member.slot, other.slot);
  return ['undetected', `not detected at its last check${level > 0 ? `, and the meter is at ${percent(level)}` : ''}`];
}

/** In the order in which they run. */
export function explainSensors(state: State<Systems>, member: Member, other: Member): SensorExplanation[] | undefined {
  const { proximity, sensors } = member.settings;
  if (!proximity && sensors.length === 0) return undefined;
  let finder = state.systems.awareness.sees(member.slot, other.slot) ? 'sight' : undefined;
  return (proximity ? [proximity, ...sensors] : sensors).map((sensor) => {
    const isOwn = 'detect' in sensor;
    const source = isOwn ? sensor.source : 'proximity';
    const [reason, why] =
      whyUnasked(state, member, other, sensor) ??
      (isOwn ? lastReading(state, member, other, source, finder) : feel(state, member, other, sensor));
    if (reason === 'detected') finder ??= source;
    return { source, reason, text: `By ${source}: ${why}.` };
  });
}
