import { turnToward } from '@packhunt/core/2d';

export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);
export const direction = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });

/** Moves an agent over a floor. Packhunt says where to go; moving is the game's own job. */
export class Walker {
  #goal;
  #path = [];

  constructor(agent, floor) {
    this.agent = agent;
    this.floor = floor;
  }

  /** Forgets its path, as it must when the agent has been put somewhere else. */
  stop() {
    this.#goal = undefined;
    this.#path = [];
  }

  /** A path is kept until the goal moves. */
  headFor(goal) {
    if (this.#goal && distance(goal, this.#goal) < 6) return;
    this.#goal = goal;
    this.#path = this.floor.path(this.agent.position, goal)?.slice(1) ?? [];
  }

  /** Walks `pixels` along the path, and turns by up to `radians` toward `lookAt`, or else the way that it goes. */
  advance(pixels, radians, lookAt) {
    const from = this.agent.position;
    let position = from;
    for (let left = pixels; left > 0 && this.#path.length > 0; ) {
      const [next] = this.#path;
      const gap = distance(position, next);
      const share = left / gap;
      const { x, y } = direction(position, next);
      position = gap <= left ? this.#path.shift() : { x: position.x + x * share, y: position.y + y * share };
      left -= gap;
    }
    this.agent.place(position, turnToward(this.agent.rotation, direction(from, lookAt ?? position), radians));
  }

  /** Steps `pixels` in a direction, and slides along whatever is in the way. */
  push(way, pixels, radians) {
    this.stop();
    const { position, rotation } = this.agent;
    const steps = [0, -Math.PI / 4, Math.PI / 4].map((swerve) => {
      const [angle, length] = [Math.atan2(way.y, way.x) + swerve, pixels * Math.cos(swerve)];
      return { x: position.x + length * Math.cos(angle), y: position.y + length * Math.sin(angle) };
    });
    // Where the body fits, the nearest point of its floor is the point itself.
    const free = steps.find((step) => distance(step, this.floor.nearest(step) ?? position) < 1e-6);
    this.agent.place(free ?? position, turnToward(rotation, way, radians));
  }
}
