import type { Ground } from '../ground.js';
import { type Physics, TICKS_PER_SECOND } from '../physics.js';
import type { BodyXml } from './body.js';
import { groundXml } from './ground.js';
import { element } from './xml.js';

export interface Scene {
  name: string;
  physics: Physics;
  ground: Ground;
  bodies: BodyXml[];
  /** MuJoCo's scratch memory, bytes. Its own default when absent. */
  memory?: number;
}

export function sceneXml({ name, physics, ground, bodies, memory }: Scene): string {
  const { assets, geoms } = groundXml(ground);
  const option = {
    timestep: 1 / TICKS_PER_SECOND,
    gravity: [0, 0, -physics.gravity],
    integrator: 'implicitfast',
    // MuJoCo's default, a pyramid, is slicker along its diagonals, and weak steerers lock onto them.
    cone: 'elliptic',
    impratio: physics.grip,
  };
  return element('mujoco', { model: name }, [
    element('compiler', { angle: 'radian' }),
    // By default one diverging body would reset them all.
    element('option', option, [element('flag', { autoreset: 'disable', sleep: 'enable' })]),
    element('size', { memory }),
    element('default', {}, [element('geom', { solref: [physics.contactSoftness, 1] })]),
    element('asset', {}, assets),
    element('worldbody', {}, [element('light', { directional: 'true' }), ...geoms, ...bodies.map(({ body }) => body)]),
    element(
      'equality',
      {},
      bodies.flatMap(({ equalities }) => equalities),
    ),
    element(
      'actuator',
      {},
      bodies.flatMap(({ actuators }) => actuators),
    ),
  ]);
}
