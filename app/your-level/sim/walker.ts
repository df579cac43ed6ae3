import { add, distance, scale, subtract, type Vector } from '@packhunt/core/math';
import { type Agent, turnToward } from 'packhunt';
import type { Floor } from 'packhunt/tactics';

/** From the feet to an agent's position. */
export const TO_CENTRE = { x: 0, y: 0.9, z: 0 };

/** A goal that has moved less than this keeps its path, m. */
const SAME_GOAL = 0.4;
/** Radians off the wanted way that are tried in turn, to slide along a wall. */
const SWERVES = [0, 0.5, -0.5, 1, -1, 1.3, -1.3];
/** One stride never goes farther up or down than this, so nobody walks off a ledge, m. */
const MOST_RISE = 1;

/** Moves an agent over the floor, which a squad leaves to the game. */
export class Walker {
  /** The corners still ahead. */
  path: Vector[] = [];
  private goal: Vector | undefined;

  constructor(
    readonly agent: Agent,
    private readonly floor: Floor,
  ) {}

  get feet(): Vector {
    return subtract(this.agent.position, TO_CENTRE);
  }

  headFor(goal: Vector): void {
    if (this.goal && distance(goal, this.goal) < SAME_GOAL) return;
    this.goal = goal;
    this.path = this.floor.path(this.feet, goal)?.slice(1) ?? [];
  }

  stop(): void {
    this.goal = undefined;
    this.path = [];
  }

  /** Goes so far along its path. */
  advance(metres: number): void {
    let { feet } = this;
    for (let left = metres; left > 0 && this.path.length > 0; ) {
      const gap = distance(feet, this.path[0]);
      feet = gap <= left ? (this.path.shift() as Vector) : add(feet, scale(subtract(this.path[0], feet), left / gap));
      left -= gap;
    }
    this.agent.place(add(feet, TO_CENTRE));
  }

  /** Takes a level stride, or as much of it as the walls allow. */
  slide(stride: Vector): void {
    const { feet, floor } = this;
    for (const swerve of SWERVES) {
      const [along, across] = [Math.cos(swerve), Math.sin(swerve)];
      const turned = { x: stride.x * along - stride.z * across, y: 0, z: stride.z * along + stride.x * across };
      const landing = floor.nearest(add(feet, scale(turned, along)), 0);
      if (landing && Math.abs(landing.y - feet.y) <= MOST_RISE) {
        this.agent.place(add(landing, TO_CENTRE));
        return;
      }
    }
  }

  turn({ x, z }: Vector, degrees: number): void {
    const { agent } = this;
    agent.place(agent.position, turnToward(agent.forward, { x, y: 0, z }, degrees));
  }
}
