import { type Agent, World } from '@packhunt/core';
import type { Random } from '@packhunt/core/math';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Actor } from '../actor.js';
import type { Arena } from '../arena.js';
import type { Pursuit } from '../pursuit.js';
import { Commotion, eyeOver } from './commotion.js';
import { addGround } from './cover.js';
import { Hunter, keepUp } from './hunter.js';
import type { Post } from './posts.js';
import { type HuntSettings, huntSettingsOf } from './settings.js';
import type { Cover, HuntView } from './view.js';

/** Enemies sense and think twenty times a second. */
const TICKS_BETWEEN_THOUGHTS = 5;

const actorOf = (agent: Agent): number => agent.data as number;

/** The pursuit of hunt levels, in which enemies know only what the senses library tells them. */
export class Hunt implements Pursuit {
  readonly commotion: Commotion;
  private readonly settings: HuntSettings;
  private readonly world: World;
  private readonly prey: Agent;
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
    this.prey = this.world.add({ team: 'prey', position: eyeOver(player.walker.position, arena) });
    this.commotion = new Commotion(arena, this.world, this.settings);
    const surroundings = { land: { ground, size: level.size }, settings: this.settings, balance, random };
    enemies.forEach((enemy, index) => {
      this.hunters.set(enemy, new Hunter(enemy, posts[index], this.world, this.prey, arena, surroundings));
    });
    this.reportEvents();
  }

  get view(): HuntView {
    const { cooldown, noises, footstepRange } = this.commotion;
    return {
      settings: this.settings,
      watchers: this.arena.living.map((enemy) => (this.hunters.get(enemy) as Hunter).watcher),
      signals: this.world.signals.map(({ id, from, to, position }) => ({
        id,
        from: from && actorOf(from),
        to: actorOf(to),
        position,
      })),
      noises,
      covers: [...this.covers],
      cooldown,
      footstepRange,
    };
  }

  aim(): void {
    const { arena, world, prey, hunters, commotion } = this;
    commotion.sound();
    for (const hunter of hunters.values()) {
      const { state, touching } = hunter.actor.walker;
      if (state !== 'alive') this.retire(hunter);
      else if (touching.includes(arena.player.walker)) world.hit({ victim: hunter.agent, attacker: prey });
      hunter.gaze();
    }
    if (arena.tick % TICKS_BETWEEN_THOUGHTS !== 0) return;
    keepUp(prey, arena.player, arena);
    for (const hunter of hunters.values()) hunter.keepUp();
    world.step(TICKS_BETWEEN_THOUGHTS / TICKS_PER_SECOND);
    for (const hunter of hunters.values()) hunter.decide(world.time, commotion.provokes);
  }

  isChasing(enemy: Actor): boolean {
    return enemy.heedless && this.hunters.get(enemy)?.mind.conduct !== 'search';
  }

  private retire({ actor, agent }: Hunter): void {
    this.hunters.delete(actor);
    this.world.remove(agent);
    const { state, position, body } = actor.walker;
    const cover = { center: eyeOver(position, this.arena), radius: this.arena.balance.bodyCover * body.radius };
    if (state !== 'frozen' || cover.radius <= 0) return;
    this.covers.push(cover);
    this.world.obstacles.addSphere({ ...cover, passesSound: 1 });
  }

  private reportEvents(): void {
    const { world, arena } = this;
    const about = (agent: Agent) => ({ actor: actorOf(agent), position: arena.actors[actorOf(agent)].position });
    world.on('spotted', ({ agent }) => arena.events.push({ type: 'spotted', ...about(agent) }));
    world.on('lost', ({ agent }) => agent.removed || arena.events.push({ type: 'lost-sight', ...about(agent) }));
    world.on('signalSent', ({ agent, signal }) =>
      arena.events.push({ type: 'signal', ...about(agent), other: actorOf(signal.to) }),
    );
    world.on(
      'signalReceived',
      ({ agent, accepted }) => accepted && arena.events.push({ type: 'alerted', ...about(agent) }),
    );
  }
}
