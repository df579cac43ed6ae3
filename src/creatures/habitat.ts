import { hypot, Random } from '@packhunt/core/math';
import { Body } from './body.js';
import type { Engine } from './engine.js';
import { FLAT_GROUND, type Ground, type Spot } from './ground.js';
import { Simulation } from './simulation.js';
import type { Species } from './species.js';
import { bodiesTouch } from './touch.js';
import { type Scent, Walker } from './walker.js';

export interface Placement {
  species: Species;
  spot: Spot;
  /** How far it is turned left from its model's pose, radians. See `yawToFace`. */
  yaw: number;
}

export interface HabitatOptions {
  /** At least one. All share the same physics. */
  placements: readonly Placement[];
  ground?: Ground;
  /** Sets each brain's starting noise. */
  seed: number;
}

/** Bodies whose spheres are farther apart than this cannot meet in the next step, m. */
const NEAR = 1;

function areNear({ body: a }: Walker, { body: b }: Walker): boolean {
  return hypot(a.position.x - b.position.x, a.position.z - b.position.z) <= a.radius + b.radius + NEAR;
}

const leftEdge = ({ body }: Walker): number => body.position.x - body.radius;

/** Ground with creatures on it. It holds engine memory until `dispose`. */
export class Habitat {
  /** In the order of the placements. */
  readonly walkers: Walker[];
  /** The walkers, and whatever else the owner adds. */
  readonly scents = new Set<Scent>();
  private readonly simulation: Simulation;
  private readonly leftToRight: Walker[];
  /** By walker: 1 if it is near another, and one of the two is alive. */
  private readonly hasCompany: Uint8Array;

  constructor(engine: Engine, { placements, ground = FLAT_GROUND, seed }: HabitatOptions) {
    this.simulation = new Simulation(
      engine,
      ground,
      placements.map(({ species }) => species),
    );
    this.walkers = placements.map(({ species, spot, yaw }, index) => {
      const body = new Body(species, this.simulation, index, ground);
      body.setDown(spot, yaw);
      return new Walker(index, body, new Random(seed, index), this.scents);
    });
    this.simulation.updateShapes();
    for (const walker of this.walkers) {
      walker.body.read();
      this.scents.add(walker);
    }
    this.leftToRight = [...this.walkers];
    this.hasCompany = new Uint8Array(placements.length);
  }

  /** One tick. */
  step(): void {
    for (const walker of this.walkers) if (walker.state === 'alive') walker.act();
    this.simulation.step();
    for (const walker of this.walkers) {
      if (walker.state !== 'alive') continue;
      if (walker.body.isDiverging() || walker.body.hasSunk()) {
        walker.divergences++;
        this.setOnFeet(walker, 0);
      } else walker.follow();
    }
    this.findTouches();
    // So that a frozen body with no one near costs the engine next to nothing.
    for (const { state, body, index } of this.walkers)
      if (state === 'frozen') body.setSolid(this.hasCompany[index] === 1);
  }

  /** Sets a walker down in its model's pose, where it is unless told otherwise. */
  setOnFeet(walker: Walker, yaw: number, spot: Spot = walker.position): void {
    walker.body.setDown(spot, yaw);
    this.simulation.updateShapes();
    walker.body.read();
    walker.steering.forget();
  }

  dispose(): void {
    this.simulation.dispose();
  }

  /** A sweep along x. The order hardly changes in a tick, so insertion sort keeps it. */
  private findTouches(): void {
    const { leftToRight: order, hasCompany } = this;
    hasCompany.fill(0);
    let count = 0;
    for (const walker of order) {
      if (walker.touching.length > 0) walker.touching.length = 0;
      if (walker.state === 'gone') continue;
      const edge = leftEdge(walker);
      let at = count++;
      for (; at > 0 && leftEdge(order[at - 1]) > edge; at--) order[at] = order[at - 1];
      order[at] = walker;
    }
    if (count < order.length) order.length = count;
    for (let i = 0; i < count; i++) {
      const a = order[i];
      const reach = a.position.x + a.body.radius + NEAR;
      for (let j = i + 1; j < count && leftEdge(order[j]) <= reach; j++) {
        const b = order[j];
        if ((a.state !== 'alive' && b.state !== 'alive') || !areNear(a, b)) continue;
        hasCompany[a.index] = hasCompany[b.index] = 1;
        if (bodiesTouch(a.body, b.body)) {
          a.touching.push(b);
          b.touching.push(a);
        }
      }
    }
  }
}
