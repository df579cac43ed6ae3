import { SIGHT } from './city.js';
import type { Actor } from './scenes.js';

/** Told the ray as x, y, z, a unit direction and a length. */
export type IsBlocked = (ray: Float64Array) => boolean;

/**
 * What the ray libraries lack: a counting-sort grid in typed arrays that finds the foes in range and in view.
 * Viewers go in cell order, which keeps the ray library's own data in cache. Returns a step.
 */
export function gridStep(actors: Actor[], isBlocked: IsBlocked): () => number {
  const { range } = SIGHT;
  const leastCosine = Math.cos((SIGHT.fov * Math.PI) / 360);
  const teams = Uint8Array.from(actors, ({ team }) => (team === 'red' ? 1 : 0));
  const low = (axis: 'x' | 'z'): number => actors.reduce((least, { position }) => Math.min(least, position[axis]), 0);
  const high = (axis: 'x' | 'z'): number => actors.reduce((most, { position }) => Math.max(most, position[axis]), 0);
  const [left, top] = [low('x') - 2 * range, low('z') - 2 * range];
  const [columns, rows] = [high('x') - left, high('z') - top].map((span) => Math.ceil(span / range) + 2);
  const perTeam = columns * rows;
  const starts = new Int32Array(2 * perTeam + 1);
  const cells = new Int32Array(actors.length);
  const sortedCells = new Int32Array(actors.length);
  const places = new Float64Array(3 * actors.length);
  const headings = new Float64Array(3 * actors.length);
  const ray = new Float64Array(7);

  function sort(): void {
    starts.fill(0);
    for (let i = 0; i < actors.length; i++) {
      const { x, z } = actors[i].position;
      cells[i] = teams[i] * perTeam + Math.floor((z - top) / range) * columns + Math.floor((x - left) / range);
      starts[cells[i]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let i = 0; i < actors.length; i++) {
      const { position, forward } = actors[i];
      const rank = --starts[cells[i]];
      sortedCells[rank] = cells[i];
      places[3 * rank] = position.x;
      places[3 * rank + 1] = position.y;
      places[3 * rank + 2] = position.z;
      headings[3 * rank] = forward.x;
      headings[3 * rank + 1] = forward.y;
      headings[3 * rank + 2] = forward.z;
    }
  }

  return () => {
    sort();
    let sightings = 0;
    for (let at = 0; at < places.length; at += 3) {
      const foeCell = (sortedCells[at / 3] + perTeam) % (2 * perTeam);
      for (let middle = foeCell - columns; middle <= foeCell + columns; middle += columns) {
        for (let other = 3 * starts[middle - 1]; other < 3 * starts[middle + 2]; other += 3) {
          const dx = places[other] - places[at];
          const dy = places[other + 1] - places[at + 1];
          const dz = places[other + 2] - places[at + 2];
          const squared = dx * dx + dy * dy + dz * dz;
          if (squared > range * range) continue;
          const length = Math.sqrt(squared);
          if (dx * headings[at] + dy * headings[at + 1] + dz * headings[at + 2] < leastCosine * length) continue;
          for (let axis = 0; axis < 3; axis++) ray[axis] = places[at + axis];
          ray[3] = dx / length;
          ray[4] = dy / length;
          ray[5] = dz / length;
          ray[6] = length;
          if (!isBlocked(ray)) sightings++;
        }
      }
    }
    return sightings;
  };
}
