import type { Vector } from '../../math/vector.js';
import type { Member, State } from '../state.js';
import { pointsOn } from './line-of-sight.js';

export function eyeOf(state: State, member: Member): Vector {
  const eye = member.settings.sight?.eye;
  return pointsOn(state.poseOf(member), eye && [eye])[0];
}
