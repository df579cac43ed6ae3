import type { Vector } from '@packhunt/core/math';
import { groundDistance, type Watcher } from '../../../src/framsbots/internal.js';
import type { Figure } from '../../creatures/figure.js';
import { Puppet } from '../../creatures/puppet.js';
import type { HeightAt } from '../../stage/pick.js';
import { GhostHerd } from '../scene/ghost-herd.js';

const MOST_GHOSTS = 6;
const GLOW = 0x8fa8f0;
/** Beliefs nearer each other than this share one mark, m. */
const SAME_PLACE = 3.5;

/** Those who hunt a ghost. A pack shares what it sees, so it has none while one of it sees the player. */
export const ghostHunters = (watchers: readonly Watcher[]): Watcher[] =>
  watchers.some(({ plan, conduct }) => plan && conduct === 'chase')
    ? []
    : watchers.filter(({ conduct }) => conduct === 'track' || conduct === 'search');

/** The places that some watchers have in mind, each once. */
export function beliefsOf(watchers: readonly Watcher[]): Vector[] {
  const places: Vector[] = [];
  for (const { belief } of watchers) {
    if (belief && places.every((place) => groundDistance(place, belief) > SAME_PLACE)) places.push(belief);
  }
  return places;
}

/** A pale likeness of the player wherever enemies that lost sight of it think it is. */
export class Ghosts extends GhostHerd {
  private readonly puppets: Puppet[];

  constructor(private readonly figure: Figure) {
    super(GLOW);
    this.puppets = Array.from({ length: MOST_GHOSTS }, () => new Puppet(figure, 'player'));
  }

  update(places: readonly Vector[], heightAt: HeightAt): void {
    const { restPose, parts } = this.figure;
    const shown = places.slice(0, MOST_GHOSTS).map(({ x, z }, index) => {
      const puppet = this.puppets[index];
      const offset = [x, heightAt(x, z) + 0.2, z];
      for (let at = 0; at < 3 * parts.length; at++) puppet.pose[at] = restPose[at] + offset[at % 3];
      Object.assign(puppet.walk, { x: restPose[3 * this.figure.head], z: restPose[3 * this.figure.head + 2] });
      puppet.snap();
      return puppet;
    });
    this.draw(shown, 0, heightAt);
  }
}
