import type { Agent, Obstacle, Thing, Vector, World } from '@packhunt/core';
import type { Arena } from '../arena.js';
import type { Hunter } from './hunter.js';
import type { Lantern } from './night.js';
import { isHunting } from './view.js';

const ZERO: Vector = { x: 0, y: 0, z: 0 };

/** What enemies make of a frozen packmate or a dark lamp, once the library says that they have noticed it. */
export class Evidence {
  /** Noticed in the last step of the world. */
  private finds: { agent: Agent; thing: Thing }[] = [];
  /** By dark lamp, those who have set out for it. Each tries once, so that one out of reach holds no one for ever. */
  private readonly errands = new Map<Lantern, Set<Hunter>>();

  constructor(
    private readonly arena: Arena,
    private readonly world: World,
    private readonly playerAgent: Agent,
    private readonly lanterns: readonly Lantern[],
  ) {
    world.on('noticed', ({ agent, thing }) => thing.tag === 'body' && this.finds.push({ agent, thing }));
  }

  addBody(position: Vector, obstacle: Obstacle): void {
    this.world.things.add({ tag: 'body', position, obstacle, state: 'frozen', expected: null });
  }

  /** After the world's step. */
  update(hunters: readonly Hunter[]): void {
    for (const { agent, thing } of this.finds) {
      const finder = hunters.find((hunter) => hunter.agent === agent);
      if (finder && !thing.removed && !isHunting(finder.mind.conduct)) this.raiseAlarm(finder, thing);
    }
    this.finds = [];
    for (const lantern of this.lanterns) {
      if (lantern.isLit) this.errands.delete(lantern);
      else this.sendTo(lantern, hunters);
    }
  }

  /** A body starts one hunt at most. To one who is hunting already, it is no news. */
  private raiseAlarm({ agent, actor }: Hunter, body: Thing): void {
    const { position } = body;
    agent.remember(this.playerAgent, { position, velocity: ZERO, source: 'body' });
    this.arena.events.push({ type: 'found-body', actor: actor.walker.index, position: { ...position } });
    this.world.things.remove(body);
  }

  private sendTo(lantern: Lantern, hunters: readonly Hunter[]): void {
    const sent = this.errands.get(lantern) ?? new Set();
    this.errands.set(lantern, sent);
    for (const hunter of hunters) {
      const { agent, mind } = hunter;
      if (isHunting(mind.conduct)) sent.delete(hunter);
      if (mind.conduct !== 'patrol' || sent.has(hunter) || lantern.thing.stateKnownTo(agent) !== 'out') continue;
      sent.add(hunter);
      mind.investigate(lantern.position);
    }
  }
}
