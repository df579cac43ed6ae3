import { type Agent, World } from '@packhunt/core';
import type { Random } from '@packhunt/core/math';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Actor } from '../actor.js';
import type { Arena } from '../arena.js';
import type { Pursuit } from '../pursuit.js';
import { addGround } from './cover.js';
import { eyePosition } from './eye.js';
import { Hunter, syncAgent } from './hunter.js';
import { NoiseEmitter } from './noise-emitter.js';
import type { Post } from './posts.js';
import { type HuntSettings, huntSettingsOf } from './settings.js';
import type { Cover, HuntView } from './view.js';

/** Enemies sense and think twenty times a second. */
const TICKS_PER_AI_UPDATE = 5;

const actorIndexOf = (agent: Agent): number => agent.data as number;

/** The pursuit of hunt levels, in which enemies know only what the senses library tells them. */
export class Hunt implements Pursuit {
  readonly noiseEmitter: NoiseEmitter;
  private readonly settings: HuntSettings;
  private readonly world: World;
  private readonly playerAgent: Agent;
  /** The living. */
  private readonly hunters = new Map<Actor, Hunter>();
  private readonly covers: Cover[] = [];

  constructor(
    private readonly arena: Arena,
    posts: readonly Post[],
    random: Random,
  ) {
    const { level, ground, balance, player, enemies } = arena;
    this.settings = huntSettingsOf(level);
    this.world = new World({ seed: random.index(1e9) });
    addGround(this.world.obstacles, ground);
    this.playerAgent = this.world.add({ team: 'prey', position: eyePosition(player.walker.position, arena) });
    this.noiseEmitter = new NoiseEmitter(arena, this.world, this.settings);
    const context = { area: { ground, size: level.size }, settings: this.settings, balance, random };
    enemies.forEach((enemy, index) => {
      this.hunters.set(enemy, new Hunter(enemy, posts[index], this.world, this.playerAgent, arena, context));
    });
    this.forwardEvents();
  }

  get view(): HuntView {
    const { cooldown, noises, footstepRange } = this.noiseEmitter;
    return {
      settings: this.settings,
      watchers: this.arena.living.map((enemy) => (this.hunters.get(enemy) as Hunter).watcher),
      signals: this.world.signals.map(({ id, from, to, position }) => ({
        id,
        from: from && actorIndexOf(from),
        to: actorIndexOf(to),
        position,
      })),
      noises,
      covers: [...this.covers],
      cooldown,
      footstepRange,
    };
  }

  aim(): void {
    const { arena, world, playerAgent, hunters, noiseEmitter } = this;
    noiseEmitter.update();
    for (const hunter of hunters.values()) {
      const { state, touching } = hunter.actor.walker;
      if (state !== 'alive') this.removeHunter(hunter);
      // A touch counts as a hit, which tells the hunter where the player is, from any side.
      else if (touching.includes(arena.player.walker)) world.hit({ victim: hunter.agent, attacker: playerAgent });
      hunter.updateGaze();
    }
    if (arena.tick % TICKS_PER_AI_UPDATE !== 0) return;
    syncAgent(playerAgent, arena.player, arena);
    for (const hunter of hunters.values()) hunter.syncAgent();
    world.step(TICKS_PER_AI_UPDATE / TICKS_PER_SECOND);
    for (const hunter of hunters.values()) hunter.decide(world.time, noiseEmitter.isProvoking);
  }

  isChasing(enemy: Actor): boolean {
    return enemy.heedless && this.hunters.get(enemy)?.stateMachine.conduct !== 'search';
  }

  /** Takes a dead hunter out of the world. A frozen one stays as an obstacle to sight. */
  private removeHunter({ actor, agent }: Hunter): void {
    this.hunters.delete(actor);
    this.world.remove(agent);
    const { state, position, body } = actor.walker;
    const cover = { center: eyePosition(position, this.arena), radius: this.arena.balance.bodyCover * body.radius };
    if (state !== 'frozen' || cover.radius <= 0) return;
    this.covers.push(cover);
    // A body is small enough for sound to go round it.
    this.world.obstacles.addSphere({ ...cover, passesSound: 1 });
  }

  private forwardEvents(): void {
    const { world, arena } = this;
    const about = (agent: Agent) => ({
      actor: actorIndexOf(agent),
      position: arena.actors[actorIndexOf(agent)].position,
    });
    world.on('spotted', ({ agent }) => arena.events.push({ type: 'spotted', ...about(agent) }));
    // An agent that is removed loses sight of everything, which is no news to show.
    world.on('lost', ({ agent }) => agent.removed || arena.events.push({ type: 'lost-sight', ...about(agent) }));
    world.on('signalSent', ({ agent, signal }) =>
      arena.events.push({ type: 'signal', ...about(agent), other: actorIndexOf(signal.to) }),
    );
    world.on(
      'signalReceived',
      ({ agent, accepted }) => accepted && arena.events.push({ type: 'alerted', ...about(agent) }),
    );
  }
}
