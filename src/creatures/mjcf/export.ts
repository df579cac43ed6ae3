import { tidyCreature } from '../creature-file.js';
import { FLAT_GROUND } from '../ground.js';
import { type Creature, speciesOf } from '../species.js';
import { bodyXml } from './body.js';
import { sceneXml } from './scene.js';

/**
 * The creature's body standing on a floor, as MJCF for MuJoCo's other tools. The brain does not carry over: each muscle
 * is a position actuator named after its neuron. Throws an `InputError` if the creature cannot be built.
 */
export function toMjcf(creature: Creature): string {
  const { model, skeleton, physics, partRadii } = speciesOf(tidyCreature(creature));
  const lowest = Math.min(...model.parts.map((part, index) => part.position.z - partRadii[index]));
  const { pivot } = skeleton.links[0];
  const body = bodyXml(model, skeleton, physics, 0, { ...pivot, z: pivot.z - lowest });
  return `${sceneXml({ name: creature.name, physics, ground: FLAT_GROUND, bodies: [body] })}\n`;
}
