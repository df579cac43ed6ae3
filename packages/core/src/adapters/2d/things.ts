import { data, flag, listOf, text, vector, whole } from '../../fields/checks.js';
import { id } from '../../fields/units.js';
import { checkState, checkThing } from '../../senses/things/settings.js';
import { THING, THING_SIGNAL, type Thing, type Things } from '../../senses/things/things.js';
import { AGENT } from '../../state/member.js';
import { Face } from './face/face.js';
import { defineFace, fixed, iterating, method } from './face/members.js';

class ThingFace extends Face<Thing & { toJSON(): object }> {}
class ThingsFace extends Face<Things> {}

defineFace(ThingFace, 'thing', {
  id: fixed(id),
  state: checkState,
  position: vector,
  tag: text,
  options: checkThing,
  data,
  removed: flag,
  update: method({ options: checkThing }),
  stateKnownTo: method({ agent: AGENT }),
  tell: method({ who: AGENT }),
  toJSON: method({}, data),
});

export const THINGS = defineFace(ThingsFace, 'things', {
  size: whole,
  signals: listOf(THING_SIGNAL),
  add: method({ options: checkThing }, THING),
  get: method({ id }, THING),
  remove: method({ thing: THING }),
  [Symbol.iterator]: iterating(THING),
});
