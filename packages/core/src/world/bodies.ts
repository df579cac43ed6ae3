import { StoredObstacle } from '../geometry/obstacles.js';
import { unit } from '../math/directions.js';
import { add, scale, subtract } from '../math/vector.js';
import type { Member } from './member.js';
import type { State } from './state.js';

/** Gives an agent the capsule that its settings call for, where it stands, or takes it away. */
export function fitBody(state: State, member: Member): void {
  const { body, up } = member.settings;
  if (member.removed || !body?.radius) {
    if (member.body) state.store.delete(member.body);
    member.body = undefined;
    return;
  }
  const { radius, layers } = body;
  const center = state.positionOf(member);
  const half = scale(unit(up), Math.max(0, body.height / 2 - radius));
  const capsule = {
    start: subtract(center, half),
    end: add(center, half),
    radius,
    layers,
    passes: 0,
    passesSound: 1,
    owner: member.agent,
  };
  // A negative id keeps it apart from the user's obstacles.
  member.body ??= new StoredObstacle(state.store, -member.id, 'capsule', undefined);
  member.body.assign(capsule);
}
