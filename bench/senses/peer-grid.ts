import { SIGHT } from './city.js';
import { EYE } from './guard.js';
import { guardSight, type IsBlocked, pointSight } from './peer-sight.js';
import type { Actor, Scene } from './scenes.js';

/** Metres that an actor may stray from the ground which all of them cover at the start. */
const MARGIN = 100;

function store(places: Float64Array, headings: Float64Array, at: number, { position, forward }: Actor): void {
  places[at] = position.x;
  places[at + 1] = position.y;
  places[at + 2] = position.z;
  headings[at] = forward.x;
  headings[at + 1] = forward.y;
  headings[at + 2] = forward.z;
}

/**
 * What the ray libraries lack: a counting-sort grid in typed arrays that finds the foes in range and in view.
 * Viewers go in cell order, which keeps the ray library's own data in cache. Returns a step.
 */
export function gridStep({ actors, hasGuards, intruders = 0, skipsGrid }: Scene, isBlocked: IsBlocked): () => number {
  const places = new Float64Array(3 * actors.length);
  const headings = new Float64Array(3 * actors.length);
  const countSeen = (hasGuards ? guardSight : pointSight)(places, headings, isBlocked);
  // Intruders come last, both in the scene and in the grid.
  const viewersEnd = 3 * (actors.length - intruders);
  if (skipsGrid) {
    return () => {
      for (let i = 0; i < actors.length; i++) store(places, headings, 3 * i, actors[i]);
      let sightings = 0;
      for (let at = 0; at < viewersEnd; at += 3) sightings += countSeen(at, viewersEnd, places.length);
      return sightings;
    };
  }

  const cellSize = SIGHT.range + (hasGuards ? EYE.z : 0);
  const teams = Uint8Array.from(actors, ({ team }) => (team === 'red' ? 0 : 1));
  const low = (axis: 'x' | 'z'): number => actors.reduce((least, { position }) => Math.min(least, position[axis]), 0);
  const high = (axis: 'x' | 'z'): number => actors.reduce((most, { position }) => Math.max(most, position[axis]), 0);
  const [left, top] = [low('x') - MARGIN - cellSize, low('z') - MARGIN - cellSize];
  const [columns, rows] = [high('x') - left, high('z') - top].map((span) => Math.ceil((span + MARGIN) / cellSize) + 1);
  const perTeam = columns * rows;
  const starts = new Int32Array(2 * perTeam + 1);
  const cells = new Int32Array(actors.length);
  const foeCells = new Int32Array(actors.length);

  function sort(): void {
    starts.fill(0);
    for (let i = 0; i < actors.length; i++) {
      const { x, z } = actors[i].position;
      cells[i] = teams[i] * perTeam + Math.floor((z - top) / cellSize) * columns + Math.floor((x - left) / cellSize);
      starts[cells[i]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let i = 0; i < actors.length; i++) {
      const rank = --starts[cells[i]];
      foeCells[rank] = cells[i] + (teams[i] ? -perTeam : perTeam);
      store(places, headings, 3 * rank, actors[i]);
    }
  }

  return () => {
    sort();
    let sightings = 0;
    for (let rank = 0; 3 * rank < viewersEnd; rank++) {
      for (let middle = foeCells[rank] - columns; middle <= foeCells[rank] + columns; middle += columns) {
        const first = starts[middle - 1];
        const end = starts[middle + 2];
        if (first < end) sightings += countSeen(3 * rank, 3 * first, 3 * end);
      }
    }
    return sightings;
  };
}
