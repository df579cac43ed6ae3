import { dot, length, subtract } from '../math/vector.js';
import { type LineOfSight, lineOfSight, pointsOn } from '../senses/line-of-sight.js';
import { angleBetween, isInView } from '../senses/view.js';
import { attitudeMask } from '../targeting/teams.js';
import type { Agent, Explanation, Reason } from './agent.js';
import { awarenessOf, sees } from './knowledge.js';
import type { Member } from './member.js';
import type { State } from './state.js';

const round = (value: number): number => Math.round(value * 10) / 10;
const percent = (share: number): string => `${Math.floor(share * 100 + 1e-6)}%`;

function nameIn(data: unknown): string {
  const name = (data as { name?: unknown })?.name ?? data;
  return typeof name === 'string' ? name : '';
}

export function explain(state: State, viewer: Member, target: Member): Explanation {
  const figures = { distance: 0, angle: 0, awareness: 0 };
  let line: LineOfSight<Agent> = { exposure: 0, blocker: undefined, rays: [] };
  const verdict = (reason: Reason, text: string): Explanation => ({
    seen: reason === 'seen',
    reason,
    text,
    ...figures,
    ...line,
  });
  if (viewer.removed || target.removed) return verdict('removed', 'One of the two was removed.');

  const { sight, team } = viewer.settings;
  const eye = state.eyeOf(viewer);
  const offset = subtract(state.positionOf(target), eye);
  figures.distance = length(offset);
  figures.angle = angleBetween(viewer.agent.forward, offset);
  figures.awareness = awarenessOf(state, viewer, target);
  const away = `${round(figures.distance)} m away`;
  if (!sight?.enabled) return verdict('blind', 'It has no sight, or that is switched off.');
  if (viewer === target) return verdict('ignored', 'An agent does not see itself.');
  if (!(state.regard(viewer.slot, target.slot) & attitudeMask(sight.detects))) {
    const attitude = state.teams.get(team, target.settings.team);
    return verdict('ignored', `The target is a ${attitude}, which is not in sight.detects.`);
  }
  const range = sees(state, viewer, target) ? (sight.loseRange ?? sight.range) : sight.range;
  if (dot(offset, offset) > range * range)
    return verdict('out-of-range', `Out of range: ${away}, and sight ends at ${round(range)} m.`);
  if (!isInView(sight, { ...state.poseOf(viewer), position: eye }, state.positionOf(target))) {
    const tall = sight.verticalFov === undefined ? '' : ` and ${round(sight.verticalFov)}° tall`;
    const text = `Out of view: ${round(figures.angle)}° off centre, and the view is ${round(sight.fov)}° wide${tall}.`;
    return verdict('out-of-view', text);
  }

  const points = pointsOn(state.poseOf(target), target.settings.body?.points);
  line = lineOfSight(state.rays, sight.layers, eye, points, viewer.agent, target.agent) as LineOfSight<Agent>;
  if (line.exposure === 0 && line.blocker) {
    const { obstacle, owner, distance, data } = line.blocker;
    const what = obstacle ? `${obstacle.shape} ${obstacle.id}` : owner ? `agent ${owner.id}` : 'something';
    return verdict('blocked', `Blocked by ${nameIn(data ?? owner?.data) || what}, ${round(distance)} m from the eye.`);
  }
  line.exposure *= target.settings.visibility;
  const shows = `${percent(line.exposure)} exposed`;
  if (line.exposure === 0 || line.exposure < sight.minExposure) {
    return verdict('too-faint', `Too faint: ${shows}, and it takes ${percent(sight.minExposure)}.`);
  }
  if (sight.noticeTime && figures.awareness < 1) {
    return verdict('noticing', `Noticing: ${shows}, and the meter is at ${percent(figures.awareness)}.`);
  }
  return verdict('seen', `Seen: ${away}, ${shows}.`);
}
