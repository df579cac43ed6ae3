import {
  anything,
  data,
  direction,
  either,
  listOf,
  record,
  text,
  vector,
  type WritableArray,
} from '../../fields/checks.js';
import { id, velocity } from '../../fields/units.js';
import { SUSPICION } from '../../knowledge/awareness/events.js';
import { MEMORY } from '../../knowledge/memory/memory.js';
import type { Vector } from '../../math/vector.js';
import { NOISE } from '../../senses/hearing/sound.js';
import { checkSettings } from '../../senses/settings.js';
import { THING_EXPLANATION } from '../../senses/things/explain.js';
import { DISCOVERY } from '../../senses/things/things.js';
import { AGENT } from '../../state/member.js';
import type { Agent } from '../../world/agent.js';
import { EXPLANATION } from '../../world/explain.js';
import { NEWS } from '../../world/handle.js';
import { LiftedList } from './bulk.js';
import { CORE, Face, UNITS } from './face/face.js';
import { frozen } from './face/forms.js';
import { byHand, defineFace, fixed, method, only3D } from './face/members.js';
import { forwardOf, type Heading, rotationOf, type Units, type Vector2D } from './units.js';

const askedPoints = new LiftedList();

const forwardIfAny = (rotation: Heading | undefined): Vector | undefined =>
  rotation === undefined ? undefined : forwardOf(rotation, 'rotation');

const velocityIfAny = (units: Units, given: Vector2D | undefined): Vector | undefined =>
  given === undefined ? undefined : units.level(given, 'velocity');

class AgentFace extends Face<Agent> {
  get position(): Vector2D {
    return this[UNITS].flatten(this[CORE].position);
  }

  get rotation(): number {
    return rotationOf(this[CORE].forward);
  }

  place(position: Vector2D, rotation?: Heading, given?: Vector2D): void {
    const units = this[UNITS];
    this[CORE].place(units.point(position, 'position'), forwardIfAny(rotation), velocityIfAny(units, given));
  }

  teleport(position: Vector2D, rotation?: Heading, given?: Vector2D): void {
    const units = this[UNITS];
    this[CORE].teleport(units.point(position, 'position'), forwardIfAny(rotation), velocityIfAny(units, given));
  }

  sees(other: unknown): boolean {
    return this[CORE].sees(other instanceof AgentFace ? other[CORE] : (other as Agent));
  }

  canSeeMany(points: ArrayLike<number>, results: WritableArray): number {
    const lifted = askedPoints.points(this[UNITS], points, 'points', 1);
    const count = this[CORE].canSeeMany(lifted, results);
    askedPoints.release(lifted);
    return count;
  }
}

const AGENTS = listOf(AGENT);
export const AGENT_EXPLANATION = record(EXPLANATION);

export const AGENT_FACE = defineFace(AgentFace, 'agent', {
  id: fixed(id),
  data,
  removed: anything,
  team: text,
  settings: frozen(checkSettings),
  position: byHand,
  forward: direction,
  up: only3D,
  velocity,
  eye: vector,
  light: anything,
  place: byHand,
  teleport: byHand,
  configure: method({ options: checkSettings }),
  sees: byHand,
  canSee: method({ point: vector }),
  canSeeMany: byHand,
  visible: AGENTS,
  nearby: AGENTS,
  awareness: method({ other: AGENT }),
  suspicion: SUSPICION,
  noise: record(NOISE),
  discovery: record(DISCOVERY),
  explain: method(
    { other: AGENT },
    either((answer) => ('believes' in (answer as object) ? THING_EXPLANATION : AGENT_EXPLANATION)),
  ),
  recall: method({ other: AGENT }, MEMORY),
  known: AGENTS,
  remember: method({ other: AGENT, news: NEWS }),
  forget: method({ other: AGENT }),
  target: AGENT,
  restartAlarm: method(),
});
