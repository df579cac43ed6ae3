import {
  AdditiveBlending,
  type BufferGeometry,
  CircleGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  Matrix4,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  Quaternion,
  Vector3,
} from 'three';
import type { Spot } from '../../../src/creatures/internal.js';
import { Instances } from '../../stage/instances.js';
import { PALETTE } from '../../stage/palette.js';
import type { HeightAt } from '../../stage/pick.js';
import { prefersReducedMotion } from '../../ui/motion.js';
import type { Performer } from './cast.js';
import { GroundRings } from './ground-rings.js';

const RED = new Color(0xe8202a);
const WHITE = new Color(0xffffff);
const INK = new Color(PALETTE.ink);
const UP = new Vector3(0, 1, 0);
/** A trail has a dot every so many ticks. They shrink for twice the second that steers a creature. */
const TRAIL = { spacing: 16, ticks: 200, radius: 0.2 };
const RIPPLE_SECONDS = 0.7;

const matrix = new Matrix4();
const tilt = new Quaternion();
const place = new Vector3();
const scale = new Vector3();
const tint = new Color();

function flat(geometry: BufferGeometry, look: MeshBasicMaterialParameters = {}): Instances {
  const material = new MeshBasicMaterial({ depthWrite: false, transparent: true, ...look });
  return new Instances(geometry.rotateX(-Math.PI / 2), material);
}

function softDisc(): BufferGeometry {
  const disc = new CircleGeometry(1, 12);
  const colors = Array.from({ length: disc.attributes.position.count }, (_, at) => [1, 1, 1, at === 0 ? 0.45 : 0]);
  return disc.setAttribute('color', new Float32BufferAttribute(colors.flat(), 4));
}

/** What is drawn on the ground: trails, the goal, the player's ring and ripples. */
export class Marks extends Group {
  private readonly shades = flat(softDisc(), { vertexColors: true });
  private readonly dots = flat(new CircleGeometry(1, 10));
  private readonly rings: GroundRings;
  private readonly glows: GroundRings;
  private trail: (Spot & { tick: number })[] = [];
  private lastDots = 0;
  private ripples: { spot: Spot; radius: number; color: number; age: number }[] = [];

  constructor(
    private readonly heightAt: HeightAt,
    isHilly: boolean,
  ) {
    super();
    this.rings = new GroundRings(heightAt, isHilly, 0.86, { opacity: 0.9 });
    this.glows = new GroundRings(heightAt, isHilly, 0.9, { blending: AdditiveBlending, fog: false });
    this.add(this.shades, this.dots, this.rings, this.glows);
  }

  /** A ring that spreads to `radius` and fades. */
  ripple({ x, z }: Spot, radius: number, color: number): void {
    this.ripples.push({ spot: { x, z }, radius, color, age: 0 });
  }

  forgetTrails(): void {
    this.trail = [];
    this.lastDots = 0;
  }

  /** Returns whether a ripple is still spreading. */
  update(cast: Performer[], clock: number, goal: Spot | undefined, seconds: number, hasShadows: boolean): boolean {
    const isStill = prefersReducedMotion();
    for (const layer of [this.shades, this.dots, this.rings, this.glows]) layer.reset();
    this.drawTrails(cast, clock);
    for (const { position, figure, size } of hasShadows ? [] : cast) {
      if (size > 0.1) this.lay(this.shades, position, 1.1 * figure.radius, INK);
    }
    const [player] = cast;
    this.rings.put(player.position, player.figure.radius + 0.4, WHITE);

    if (goal) this.rings.put(goal, 1, WHITE);

    this.ripples = this.ripples.filter((ripple) => {
      ripple.age += seconds / RIPPLE_SECONDS;
      const left = Math.max(0, 1 - ripple.age);
      const spread = isStill ? 1 : 1 - left * left * left;
      this.glows.put(ripple.spot, ripple.radius * spread, tint.set(ripple.color).multiplyScalar(0.8 * left));
      return left > 0;
    });
    return this.ripples.length > 0;
  }

  private drawTrails(cast: Performer[], clock: number): void {
    if (clock - this.lastDots >= TRAIL.spacing) {
      this.lastDots = clock;
      this.trail = this.trail.filter(({ tick }) => clock - tick < TRAIL.ticks);
      for (const { position, state } of cast) {
        if (state === 'alive') this.trail.push({ x: position.x, z: position.z, tick: clock });
      }
    }
    for (const dot of this.trail) {
      const left = 1 - (clock - dot.tick) / TRAIL.ticks;
      if (left > 0) this.lay(this.dots, dot, TRAIL.radius * Math.min(1, 2 * left), RED);
    }
  }

  private lay(layer: Instances, { x, z }: Spot, radius: number, color: Color): void {
    const { heightAt } = this;
    const reach = 0.4;
    place.set(
      heightAt(x - reach, z) - heightAt(x + reach, z),
      2 * reach,
      heightAt(x, z - reach) - heightAt(x, z + reach),
    );
    // Beside a wall, the ground is level and no slope.
    tilt.setFromUnitVectors(UP, place.normalize().y > 0.88 ? place : UP);
    layer.put(matrix.compose(place.set(x, heightAt(x, z) + 0.06, z), tilt, scale.setScalar(radius)), color);
  }
}
