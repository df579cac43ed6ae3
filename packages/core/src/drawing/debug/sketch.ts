import { listOf, optional, record, text, vector } from '../../fields/checks.js';
import { metres } from '../../fields/units.js';
import type { Vector } from '../../math/vector.js';
import type { Line } from '../../state/attachment.js';
import { AGENT } from '../../state/member.js';
import type { Agent } from '../../world/agent.js';

/** What a shape stands for, to choose its colour by. */
export type DebugRole =
  | 'view'
  | 'zone'
  | 'dim-view'
  | 'proximity'
  | 'hearing'
  | 'communicator'
  | 'clear-ray'
  | 'blocked-ray'
  | 'ray-hit'
  | 'meter'
  | 'suspicion'
  | 'memory'
  | 'noise'
  | 'signal'
  | 'lamp'
  | 'unlit-lamp'
  | 'light'
  | 'thing'
  | 'unnoticed-thing'
  | 'discovery'
  | 'cover'
  | 'awaited-turn'
  | 'turn'
  | 'aim'
  | 'line-of-fire'
  | Line['role'];

/** A line or a sphere to draw. The `agent` of a lamp or a thing is the nearest of those that are drawn. */
export type DebugShape = {
  /** What it stands for. */
  role: DebugRole;
  /** Whose it is. */
  agent: Agent;
} & (
  | {
      /** Which shape it is. */
      kind: 'line';
      /** The points that a line joins, in order. */
      points: Vector[];
    }
  | {
      kind: 'sphere';
      /** The middle of a sphere. */
      center: Vector;
      /** The radius of a sphere, in metres. */
      radius: number;
    }
);

export const DEBUG_SHAPE = record({
  role: text,
  agent: AGENT,
  kind: text,
  points: optional(listOf(vector)),
  center: optional(vector),
  radius: optional(metres),
});

/** Adds one agent's shapes to a list. */
export class Sketch {
  constructor(
    private readonly shapes: DebugShape[],
    readonly agent: Agent,
  ) {}

  line(role: DebugRole, points: Vector[]): void {
    this.shapes.push({ kind: 'line', role, agent: this.agent, points });
  }

  sphere(role: DebugRole, center: Vector, radius: number): void {
    this.shapes.push({ kind: 'sphere', role, agent: this.agent, center, radius });
  }

  /** A line from the eye, with a sphere at its end. */
  pointAt(role: DebugRole, place: Vector, radius: number): void {
    this.line(role, [this.agent.eye, place]);
    this.sphere(role, place, radius);
  }
}
