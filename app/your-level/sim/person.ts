import { subtract, type Vector } from '@packhunt/core/math';
import type { Agent } from 'packhunt';
import type { Floor } from 'packhunt/tactics';
import { TO_CENTRE } from './setup.js';

/** A guard or the thief. */
export abstract class Person {
  abstract readonly goal: Vector | undefined;
  abstract readonly isCrouched: boolean;
  /** A percentage. */
  health = 100;
  /** The time from which it may fire again. */
  loadedAt = 0;

  constructor(
    readonly agent: Agent,
    protected readonly floor: Floor,
  ) {}

  get isDown(): boolean {
    return this.health <= 0;
  }

  get feet(): Vector {
    return subtract(this.agent.position, TO_CENTRE);
  }

  /** The corners from its feet to its goal. */
  get path(): Vector[] {
    const { goal, floor, feet, agent } = this;
    return (goal && floor.path(feet, goal, { team: agent.team })) ?? [];
  }
}
