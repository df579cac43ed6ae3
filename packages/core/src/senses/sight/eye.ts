import type { Vector } from '../../math/vector.js';
import type { Member, State } from '../state.js';
import { pointsOn } from './line-of-sight.js';

export function eyeOf(state: State, member: Member): Vector {
  const eye = member.settings.sight?.eye;
  return eye ? pointsOn(state.poseOf(member), [eye])[0] : state.poses.position(member.slot);
}
