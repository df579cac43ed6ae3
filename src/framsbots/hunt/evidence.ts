import type { Agent, Vector, World } from '@packhunt/core';
import type { Arena } from '../arena.js';
import { direction, dot, groundDistance } from '../spots.js';
import type { Hunter } from './hunter.js';
import type { Lantern } from './night.js';
import { isHunting } from './view.js';

const ZERO: Vector = { x: 0, y: 0, z: 0 };

/** What enemies make of a frozen packmate or a dark lamp. */
export class Evidence {
  private bodies: Vector[] = [];
  private readonly noticed = new Map<Lantern, Set<Hunter>>();

  constructor(
    private readonly arena: Arena,
    private readonly world: World,
    private readonly playerAgent: Agent,
    private readonly lanterns: readonly Lantern[],
  ) {}

  addBody(top: Vector): void {
    this.bodies.push(top);
  }

  update(hunters: readonly Hunter[]): void {
    const calm = hunters.filter(({ mind }) => !isHunting(mind.conduct));
    this.bodies = this.bodies.filter((position) => {
      const finder = calm.find(({ agent }) => agent.canSee(position));
      finder?.agent.remember(this.playerAgent, { position, velocity: ZERO, source: 'body' });
      if (finder) this.arena.events.push({ type: 'found-body', actor: finder.actor.walker.index, position });
      return !finder;
    });
    for (const lantern of this.lanterns) {
      if (lantern.isLit) {
        this.noticed.delete(lantern);
        continue;
      }
      const seen = this.noticed.get(lantern) ?? new Set();
      this.noticed.set(lantern, seen);
      for (const hunter of calm) {
        const { agent } = hunter;
        if (seen.has(hunter) || groundDistance(agent.position, lantern.position) > (agent.settings.sight?.range ?? 0))
          continue;
        if (
          dot(agent.forward, direction(agent.position, lantern.position)) < 0.6 ||
          !this.world.hasLineOfSight(agent.eye, lantern.position)
        )
          continue;
        seen.add(hunter);
        hunter.mind.investigate(lantern.position);
      }
    }
  }
}
