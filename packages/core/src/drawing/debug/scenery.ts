// Lamps and things to notice.
import { IS_BODY } from '../../kernel/layout/obstacles.js';
import { FORWARD } from '../../math/directions.js';
import type { Lamp } from '../../senses/light/lights.js';
import type { Member } from '../../senses/state.js';
import { ThingLook } from '../../senses/things/look.js';
import type { StoredThing } from '../../senses/things/stored-thing.js';
import type { WorldState } from '../../world/state.js';
import { cone, cutterFrom, raised, ring } from './outlines.js';
import { drawRay } from './senses.js';
import type { Sketch } from './sketch.js';

/** Metres. */
const LIGHT_GAUGE = { radius: 0.25, aboveEye: 0.5 };

export function drawLamp(sketch: Sketch, { rays }: WorldState, lamp: Lamp): void {
  const { position, range, direction, angle, layers, enabled, intensity } = lamp.options;
  const isLit = enabled && intensity > 0;
  sketch.sphere(isLit ? 'lamp' : 'unlit-lamp', position, 0.2);
  if (!isLit) return;
  const cut = cutterFrom(rays, position, { layers, skippedFlags: IS_BODY });
  const pose = { position, forward: direction ?? FORWARD, up: sketch.agent.up };
  const lines = direction ? cone(pose, { range, fov: angle, verticalFov: undefined }, cut) : [ring(pose, range, cut)];
  for (const points of lines) sketch.line('lamp', points);
}

/** How much light falls on an agent, as a sphere that fills a ring. */
export function drawLightOn(sketch: Sketch): void {
  const { eye, forward, up, light } = sketch.agent;
  const overhead = raised({ position: eye, forward, up }, LIGHT_GAUGE.aboveEye);
  sketch.line('light', ring(overhead, LIGHT_GAUGE.radius));
  if (light > 0) sketch.sphere('light', overhead.position, LIGHT_GAUGE.radius * light);
}

const canNotice = (member: Member, thing: StoredThing): boolean =>
  !!member.settings.sight?.enabled && thing.isHeededBy(member) && thing.believedBy(member) !== thing.state;

export function drawThing(sketch: Sketch, thing: StoredThing, members: Member[]): void {
  const isUnnoticed = members.some((member) => canNotice(member, thing));
  sketch.sphere(isUnnoticed ? 'unnoticed-thing' : 'thing', thing.position, 0.3);
}

/** The rays to each thing that it is wrong about, once range, view and light have passed. */
export function drawRaysToThings(sketch: Sketch, state: WorldState, member: Member): void {
  for (const thing of state.systems.things.listed) {
    if (!canNotice(member, thing)) continue;
    const look = new ThingLook(state, thing.contents.options);
    if (['hidden', 'shows'].includes(look.from(member))) for (const ray of look.raysFrom(member)) drawRay(sketch, ray);
  }
}
