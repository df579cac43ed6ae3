import { type Agent, type AgentOptions, type RayHit, turnToward, type Vector } from 'packhunt';
import type { Battleground } from './battleground.js';
import { LAYERS, SHOT, TANK_RADIUS } from './field.js';
import { along, dot, length, spot, way } from './ground.js';
import type { Model } from './models.js';

/** Others look at its middle and both flanks, so one that is half behind a wall is noticed more slowly. */
const BODY = {
  radius: TANK_RADIUS,
  layers: LAYERS.tanks,
  points: [-0.9, 0, 0.9].map((x) => ({ x, y: 0, z: 0 })),
};

/** The cosine of the angle within which a turret is on its mark: 3°. */
const ON_MARK = 0.9986;

/** Tracks and a turret, for the player and enemies alike. The agent faces the way that the turret does. */
export class Tank {
  readonly agent: Agent<Tank>;
  /** The way that the tracks point. */
  hull: Vector;
  armour: number;
  /** The world's time at which it can fire again. */
  loadedAt = 0;

  constructor(
    private readonly ground: Battleground<Tank>,
    readonly model: Model,
    options: AgentOptions,
  ) {
    this.agent = ground.world.add({ ...options, body: BODY, data: this });
    this.hull = this.agent.forward;
    this.armour = model.armour;
  }

  get position(): Vector {
    return this.agent.position;
  }

  turnHull(direction: Vector, seconds: number): void {
    this.hull = turnToward(this.hull, direction, this.model.hullTurn * seconds);
  }

  /** For the player: turns the hull toward a direction, and rolls as far as it points that way. `throttle` is up to 1. */
  drive(direction: Vector, throttle: number, seconds: number): void {
    const { world, floor } = this.ground;
    const { position } = this;
    if (length(direction) === 0) return;
    this.turnHull(direction, seconds);
    const grip = Math.max(0, dot(this.hull, direction) / length(direction));
    let next = along(position, this.hull, this.model.speed * throttle * grip * seconds);
    // It scrapes along another tank, and does not shove it.
    for (const other of world.within(next, 2 * TANK_RADIUS)) {
      const toward = way(position, other.position);
      const closing = dot(way(position, next), toward);
      if (closing > 0) next = along(next, toward, -closing / dot(toward, toward));
    }
    const { x, z } = floor.slide(position, next);
    this.agent.place(spot(x, z));
  }

  /** Turns the turret toward a direction. Returns whether it now points that way. */
  aim(direction: Vector, seconds: number): boolean {
    const forward = turnToward(this.agent.forward, direction, this.model.turretTurn * seconds);
    this.agent.place(this.position, forward);
    return dot(forward, direction) >= ON_MARK * length(direction);
  }

  /** What a shell would meet on its way to a spot. */
  lineOfFire(to: Vector): RayHit | undefined {
    return this.ground.world.raycast(this.position, to, { ignore: this.agent, ...SHOT });
  }

  /** Returns whether it was loaded. */
  fire(): boolean {
    const { world, shells, events } = this.ground;
    const { position, forward } = this.agent;
    if (world.time < this.loadedAt) return false;
    this.loadedAt = world.time + this.model.reload;
    shells.push({ gunner: this, origin: position, position, direction: forward });
    events.push({ type: 'fired', tank: this });
    return true;
  }
}
