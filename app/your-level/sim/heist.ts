import { add, distance, scale, subtract, type Vector } from '@packhunt/core/math';
import type { Level } from '../level.js';
import { Game, type Outcome } from './game.js';
import { heistSetup, type Rules, STEP_SECONDS, TO_CENTRE } from './setup.js';

/** Metres. */
export const REACH = { gem: 0.9, exit: 1, arrest: 1.1, stone: 9 };
const STONE_FLIGHT_SECONDS = 0.6;

/** Take the gems, and get back to the start. */
export class Heist extends Game {
  /** Those not yet taken. */
  readonly gems: Set<Vector>;
  stone: { from: Vector; to: Vector; flown: number } | undefined;

  constructor(level: Level, rules: Rules) {
    super(level, rules, heistSetup(rules));
    this.gems = new Set(level.gems);
  }

  /** It flies the way that the thief faces, and drops short of the first wall. */
  throwStone(): void {
    if (this.stone || this.outcome) return;
    const { position: from, forward } = this.thief.agent;
    const clear = this.world.raycast(from, add(from, scale(forward, REACH.stone)))?.distance ?? REACH.stone;
    const end = add(from, scale(forward, Math.max(0, clear - 0.4)));
    const drop = this.world.raycast(end, subtract(end, { x: 0, y: 10, z: 0 }))?.point;
    this.stone = { from, to: drop ?? subtract(end, TO_CENTRE), flown: 0 };
  }

  protected beforeSensing(): void {
    this.flyStone();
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

  private flyStone(): void {
    if (!this.stone) return;
    this.stone.flown += STEP_SECONDS / STONE_FLIGHT_SECONDS;
    if (this.stone.flown < 1) return;
    this.makeNoise('stone', add(this.stone.to, TO_CENTRE));
    this.stone = undefined;
  }
}
