import { Vector3 } from 'three';
import { isHunting } from '../../../src/framsbots/internal.js';
import { Puppet } from '../../creatures/puppet.js';
import { FIELD, STATES } from '../frame.js';
import type { Opening } from '../protocol.js';
import type { Timeline } from '../timeline.js';

/** An actor as it is shown. */
export class Performer extends Puppet {
  readonly position = new Vector3();
  /** A share of its full energy. */
  energy = 1;
  tiring = false;
}

export const castOf = ({ figures }: Opening): Performer[] =>
  figures.map((figure, actor) => new Performer(figure, actor === 0 ? 'player' : 'enemy'));

/** The player keeps an eye on an enemy this near, m. */
const WARY_DISTANCE = 9;

/** Brings the performers to the timeline's clock. */
export function poseCast(cast: Performer[], { actors, offsets, shown }: Timeline): void {
  const [player] = cast;
  let nearest = WARY_DISTANCE;
  player.interest = undefined;
  cast.forEach((performer, actor) => {
    const at = offsets[actor];
    const { position, walk } = performer;
    position.fromArray(actors, at + FIELD.x);
    performer.pose.set(actors.subarray(at + FIELD.pose, offsets[actor + 1]));
    performer.energy = actors[at + FIELD.energy];
    performer.state = STATES[actors[at + FIELD.state]];
    performer.hurting = actors[at + FIELD.hurting] > 0 && !shown.finished;
    performer.tiring = actors[at + FIELD.tiring] > 0;
    performer.mood = performer.tiring ? 'weary' : 'keen';
    walk.x = actors[at + FIELD.walkX];
    walk.z = actors[at + FIELD.walkZ];
    // Before its first steps, a creature's head tells which way it faces.
    if (shown.tick < 30) {
      const head = at + FIELD.pose + 3 * performer.figure.head;
      walk.x = actors[head] - position.x;
      walk.z = actors[head + 2] - position.z;
    }
    if (performer === player) return;
    performer.interest = player.position;
    const away = position.distanceTo(player.position);
    if (performer.state === 'alive' && away < nearest) {
      nearest = away;
      player.interest = position;
    }
  });
  for (const { actor, look, conduct, belief } of shown.hunt?.watchers ?? []) {
    const hunter = cast[actor];
    Object.assign(hunter.walk, look);
    hunter.interest = belief;
    if (!hunter.tiring && !isHunting(conduct)) hunter.mood = conduct === 'patrol' ? 'calm' : 'startled';
  }
  if (shown.status === 'lost') player.state = 'frozen';
}
