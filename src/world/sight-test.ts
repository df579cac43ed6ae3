// One agent's sight of another, with every setting, written plainly. The look phase has a fast path for simple cases.
import { copy } from '../math/directions.js';
import { dot, length, subtract, type Vector } from '../math/vector.js';
import { fill, fillRate } from '../senses/awareness.js';
import { angleBetween, isInView } from '../senses/field-of-view.js';
import { pointsOn } from '../senses/raycast-sensor.js';
import { HEADING } from '../space/poses.js';
import type { Member } from './member.js';
import type { SightSettings } from './settings.js';
import type { State } from './state.js';

export function eyeOf(state: State, member: Member): Vector {
  const eye = member.settings.sight?.eye;
  return eye ? pointsOn(state.poseOf(member), [eye])[0] : state.positionOf(member);
}

export const pointsOf = (state: State, member: Member): Vector[] =>
  pointsOn(state.poseOf(member), member.settings.body?.points);

export const rangeFor = (sight: SightSettings, wasSeen: boolean): number =>
  wasSeen ? (sight.loseRange ?? sight.range) : sight.range;

export const isInRange = (offset: Vector, range: number): boolean => dot(offset, offset) <= range * range;

export const isAhead = (state: State, { slot, settings }: Member, offset: Vector): boolean =>
  isInView(settings.sight as SightSettings, state.poses.read(slot, HEADING), settings.up, offset);

export const isExposed = ({ minExposure }: SightSettings, exposure: number): boolean =>
  exposure > 0 && exposure >= minExposure;

export function exposureOf(state: State, viewer: Member, eye: Vector, target: Member): number {
  const { layers } = viewer.settings.sight as SightSettings;
  const points = pointsOf(state, target);
  let sum = 0;
  for (const point of points) sum += state.rays.transmission(eye, point, 'passes', layers, viewer.agent, target.agent);
  return (sum / points.length) * target.settings.visibility;
}

/** Fills the viewer's meter for a target that shows for `seconds`, and says whether the meter is full. */
export function notice(state: State, viewer: Member, eye: Vector, target: Member, seconds: number): boolean {
  const sight = viewer.settings.sight as SightSettings;
  const position = state.positionOf(target);
  const offset = subtract(position, eye);
  viewer.meters ??= new Map();
  const meter = viewer.meters.get(target) ?? { level: 0, position, suspicious: false };
  viewer.meters.set(target, meter);
  meter.position = position;
  const angle = angleBetween(state.poses.read(viewer.slot, HEADING), offset);
  const rate = fillRate(sight, length(offset) / sight.range || 0, (2 * angle) / sight.fov || 0);
  if (seconds === Infinity) meter.level = 1;
  else fill(meter, sight, seconds * rate);
  if (!meter.suspicious && meter.level >= sight.suspiciousAt) {
    meter.suspicious = true;
    state.events.emit('suspicious', { agent: viewer.agent, target: target.agent, position: copy(position) });
  }
  return meter.level === 1;
}
