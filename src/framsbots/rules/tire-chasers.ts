import type { Spot } from '../../creatures/ground.js';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Arena, Rule } from '../arena.js';
import type { Pursuit } from '../pursuit.js';
import { groundDistance } from '../spots.js';

interface Progress {
  last: Spot;
  /**
   * Ground gained by its own moves since it last made headway, m. A goal that flees takes none away, while circling
   * one that stands, however widely, adds up to nothing.
   */
  gained: number;
  headwayTick: number;
}

/** Keeps a level from stalling. A chaser tires when it is the last, makes no headway, or no one has died for long. */
export function tireChasers({ actors }: Arena, pursuit: Pursuit): Rule {
  const progresses = actors.map((actor): Progress => ({ last: actor.position, gained: 0, headwayTick: 0 }));
  let lullStart = 0;
  let lastCount = 0;
  return ({ living, balance, tick, events }: Arena) => {
    if (living.length !== lastCount || !living.some((enemy) => pursuit.isChasing(enemy))) lullStart = tick;
    lastCount = living.length;
    const allTire = living.length === 1 || tick - lullStart > balance.longestLull * TICKS_PER_SECOND;
    for (const enemy of living) {
      const { position, goal, index } = enemy.walker;
      const progress = progresses[index];
      const chasing = pursuit.isChasing(enemy);
      if (goal) progress.gained += groundDistance(progress.last, goal) - groundDistance(position, goal);
      progress.last.x = position.x;
      progress.last.z = position.z;
      if (progress.gained >= balance.headway || !chasing) {
        progress.gained = 0;
        progress.headwayTick = tick;
      }
      const tiring = chasing && (allTire || tick - progress.headwayTick > balance.patience * TICKS_PER_SECOND);
      if (tiring && !enemy.tiring) events.push({ type: 'tiring', actor: index, position: enemy.position });
      if (tiring) enemy.walker.energy -= balance.tiringDrain / TICKS_PER_SECOND;
      enemy.tiring = tiring;
    }
  };
}
