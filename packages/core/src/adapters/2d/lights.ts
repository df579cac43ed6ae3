import { data, flag, fraction, reference, vector, whole } from '../../fields/checks.js';
import { id } from '../../fields/units.js';
import { checkLamp, type Lamp, type Lights } from '../../senses/light/lights.js';
import { Face } from './face/face.js';
import { defineFace, fixed, iterating, method } from './face/members.js';

const LAMP = reference<Lamp>('lamp');

class LampFace extends Face<Lamp> {}
class LightsFace extends Face<Lights> {}

defineFace(LampFace, 'lamp', {
  id: fixed(id),
  options: checkLamp,
  data,
  removed: flag,
  update: method({ options: checkLamp }),
});

export const LIGHTS = defineFace(LightsFace, 'lights', {
  ambient: fraction,
  size: whole,
  add: method({ options: checkLamp }, LAMP),
  get: method({ id }, LAMP),
  remove: method({ lamp: LAMP }),
  at: method({ point: vector }),
  [Symbol.iterator]: iterating(LAMP),
});
