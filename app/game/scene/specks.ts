import type { Vector } from '@packhunt/core/math';
import { Color, Euler, IcosahedronGeometry, Matrix4, MeshLambertMaterial, Quaternion, Vector3 } from 'three';
import { Instances } from '../../stage/instances.js';
import { prefersReducedMotion } from '../../ui/motion.js';

export interface Burst {
  count: number;
  colors: readonly number[];
  /** Radius, m. */
  size: number;
  /** Outward, m/s. */
  speed: number;
  /** Upward, m/s. */
  lift: number;
  /** m/s² */
  gravity: number;
  seconds: number;
  /** Below 1 for flakes, above for shards. */
  stretch?: number;
}

interface Speck {
  burst: Burst;
  place: Vector3;
  velocity: Vector3;
  color: Color;
  /** From 0 to 1 over its life. */
  age: number;
  /** Sets it apart from the rest of its burst, from 0.6 to 1.4. */
  whim: number;
}

const MOST_SPECKS = 500;
const DRAG = 2.5;

const matrix = new Matrix4();
const turn = new Quaternion();
const angles = new Euler();
const size = new Vector3();

/** Dust, sparks, ice and confetti. */
export class Specks extends Instances {
  private specks: Speck[] = [];

  constructor() {
    super(new IcosahedronGeometry(1), new MeshLambertMaterial({ emissive: 0x333333 }));
  }

  emit(place: Vector, burst: Burst): void {
    if (prefersReducedMotion()) return;
    for (let i = 0; i < burst.count && this.specks.length < MOST_SPECKS; i++) {
      const velocity = new Vector3().randomDirection().multiplyScalar(burst.speed * (0.5 + Math.random()));
      velocity.y = 0.5 * Math.abs(velocity.y) + burst.lift;
      const color = new Color(burst.colors[i % burst.colors.length]);
      this.specks.push({
        burst,
        place: new Vector3().copy(place),
        velocity,
        color,
        age: 0,
        whim: 0.6 + 0.8 * Math.random(),
      });
    }
  }

  /** Returns whether any are left. */
  update(seconds: number): boolean {
    this.reset();
    this.specks = this.specks.filter((speck) => {
      const { burst, place, velocity, whim } = speck;
      speck.age += seconds / (burst.seconds * whim);
      if (speck.age >= 1) return false;
      velocity.multiplyScalar(Math.exp(-DRAG * seconds)).y -= burst.gravity * seconds;
      place.addScaledVector(velocity, seconds);
      const swell = Math.min(1, 0.4 + 6 * speck.age) * (1 - speck.age * speck.age);
      size.set(1, burst.stretch ?? 1, 1).multiplyScalar(burst.size * whim * swell);
      turn.setFromEuler(angles.set(9 * whim * speck.age, 40 * whim, 20 * whim + 5 * speck.age));
      this.put(matrix.compose(place, turn, size), speck.color);
      return true;
    });
    return this.specks.length > 0;
  }
}
