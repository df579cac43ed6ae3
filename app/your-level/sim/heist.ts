import { add, distance, scale, type Vector } from '@packhunt/core/math';
import type { Level } from '../level.js';
import { Game, type Outcome } from './game.js';
import { type Rules, TO_CENTRE } from './setup.js';

/** Metres. */
export const REACH = { gem: 0.9, exit: 1, arrest: 1.1, stone: 8.6 };

/** Take the gems, and get back to the start. */
export class Heist extends Game {
  readonly mode = 'heist';
  /** Those not yet taken. */
  readonly gems: Set<Vector>;

  constructor(level: Level, rules: Rules) {
    super(level, rules);
    this.gems = new Set(level.gems);
  }

  /** It flies the way that the thief faces. */
  throwStone(): void {
    const { position: from, forward } = this.thief.agent;
    if (this.thrown || this.outcome) return;
    this.thrown = { from, to: this.landingOf(from, scale(forward, REACH.stone)), flown: 0 };
  }

  protected landed(ground: Vector): void {
    this.makeNoise('stone', add(ground, TO_CENTRE));
  }

  protected beforeSensing(): void {
    for (const gem of this.gems) {
      if (distance(gem, this.thief.feet) > REACH.gem) continue;
      this.gems.delete(gem);
      this.events.push({ type: 'gem', position: gem });
      this.raiseAlarm();
    }
  }

  protected judge(): Outcome | undefined {
    const { agent: thief, feet } = this.thief;
    const captor = this.guards.find(
      ({ agent }) => agent.sees(thief) && distance(agent.position, thief.position) < REACH.arrest,
    );
    if (captor && this.canLose) return { won: false, captor: captor.name };
    return this.gems.size === 0 && distance(feet, this.level.start) < REACH.exit ? { won: true } : undefined;
  }
}
