import { PARTICLES, type Particles } from './particles.js';

/** A power of two, with room to spare for a place for each particle. */
const SLOTS = 2048;

/** The places that hold particles. Many particles share a place, so this is a shorter list for each searcher to go through. */
class Census {
  size = 0;
  /** By entry: its place, the place's three coordinates, and how many particles are there. */
  readonly places = new Int32Array(PARTICLES);
  readonly points = new Float64Array(3 * PARTICLES);
  readonly counts = new Int32Array(PARTICLES);
  /** By particle, as they were numbered when counted. */
  readonly entryOf = new Int32Array(PARTICLES);
  /** The entries that `listNear` found. */
  readonly near = new Int32Array(PARTICLES);
  /** A hash table from place to entry, so that its size does not follow the floor's. */
  readonly #slots = new Int16Array(SLOTS);

  take(particles: Particles, floorPoints: Float64Array): void {
    const { places, points, counts, entryOf } = this;
    const slots = this.#slots.fill(-1);
    let size = 0;
    for (let particle = 0; particle < particles.count; particle++) {
      const place = particles.placeOf(particle);
      let slot = (Math.imul(place, 0x9e3779b1) >>> 16) & (SLOTS - 1);
      while (slots[slot] >= 0 && places[slots[slot]] !== place) slot = (slot + 1) & (SLOTS - 1);
      if (slots[slot] < 0) {
        slots[slot] = size;
        places[size] = place;
        counts[size] = 0;
        for (let axis = 0; axis < 3; axis++) points[3 * size + axis] = floorPoints[3 * place + axis];
        size++;
      }
      entryOf[particle] = slots[slot];
      counts[slots[slot]]++;
    }
    this.size = size;
  }

  /** Lists the entries that still hold particles, within `metres` of a point on the ground. Returns how many. */
  listNear(x: number, z: number, metres: number): number {
    const { points, counts, size, near } = this;
    let count = 0;
    for (let entry = 0; entry < size; entry++) {
      const dx = points[3 * entry] - x;
      const dz = points[3 * entry + 2] - z;
      if (dx * dx + dz * dz <= metres * metres && counts[entry] > 0) near[count++] = entry;
    }
    return count;
  }
}

/** That of the search whose beat is under way, as of its `ruleOut`. */
export const census = new Census();
