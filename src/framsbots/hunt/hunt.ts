import { type Agent, World } from '@packhunt/core';
import type { Random } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import { TICKS_PER_SECOND } from '../../creatures/physics.js';
import type { Actor } from '../actor.js';
import type { Arena } from '../arena.js';
import type { HuntPursuit, Post } from '../pursuit.js';
import { addGround } from './cover.js';
import { Evidence } from './evidence.js';
import { eyePosition } from './eye.js';
import { Hunter, syncAgent } from './hunter.js';
import { Night } from './night.js';
import { NoiseEmitter } from './noise-emitter.js';
import { Pack } from './pack/pack.js';
import { addCover, rangeInLight } from './senses.js';
import { type HuntSettings, huntSettingsOf } from './settings.js';
import type { Cover, HuntView, NightView } from './view.js';

/** Enemies sense and think twenty times a second. A pack, which thinks harder, does so ten times. */
const TICKS_PER_AI_UPDATE = { alone: 5, pack: 10 };

const actorIndexOf = (agent: Agent): number => agent.data as number;

/** The pursuit of hunt levels, in which enemies know only what the senses library tells them. */
export class Hunt implements HuntPursuit {
  private readonly noiseEmitter: NoiseEmitter;
  private readonly settings: HuntSettings;
  private readonly world: World;
  private readonly playerAgent: Agent;
  /** The living. */
  private readonly hunters = new Map<Actor, Hunter>();
  private readonly covers: Cover[] = [];
  private readonly pack: Pack | undefined;
  private readonly night: Night | undefined;
  private readonly evidence: Evidence | undefined;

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
    const { world, playerAgent, settings } = this;
    this.night = settings.night && new Night(arena, world, settings.night);
    this.pack = settings.pack && new Pack(arena, world, settings, settings.pack, random);
    if (this.pack || this.night) this.evidence = new Evidence(arena, world, playerAgent, this.night?.lanterns ?? []);
    this.noiseEmitter = new NoiseEmitter(arena, world, settings, (spot) => this.night?.snuffAt(spot));
    const context = { area: { ground, size: level.size }, settings, balance, random };
    enemies.forEach((enemy, index) => {
      this.hunters.set(enemy, new Hunter(enemy, posts[index], world, playerAgent, arena, context, this.pack));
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
      ...(this.pack && { pack: this.pack.view }),
      ...(this.night && { night: this.viewOf(this.night) }),
    };
  }

  private viewOf({ lamps }: Night): NightView {
    const { light } = this.playerAgent;
    return { lamps, light, seenWithin: rangeInLight(this.settings, light) };
  }

  onWalkOrder(): void {
    this.noiseEmitter.onWalkOrder();
  }

  throwAt(spot: Spot): boolean {
    return this.noiseEmitter.throwAt(spot);
  }

  aim(): void {
    const { arena, world, playerAgent, hunters, noiseEmitter, pack } = this;
    noiseEmitter.update();
    for (const hunter of hunters.values()) {
      const { state, touching } = hunter.actor.walker;
      if (state !== 'alive') this.removeHunter(hunter);
      // A touch counts as a hit, which tells the hunter where the player is, from any side.
      else if (touching.includes(arena.player.walker)) world.hit({ victim: hunter.agent, attacker: playerAgent });
      hunter.updateGaze();
    }
    const ticks = TICKS_PER_AI_UPDATE[pack ? 'pack' : 'alone'];
    if (arena.tick % ticks !== 0) return;
    const seconds = ticks / TICKS_PER_SECOND;
    const living = [...hunters.values()];
    syncAgent(playerAgent, arena.player, arena);
    for (const hunter of living) hunter.syncAgent(seconds);
    this.night?.update(living, seconds);
    world.step(seconds);
    this.evidence?.update(living);
    pack?.squad.update(seconds);
    for (const hunter of living) hunter.decide(world.time, noiseEmitter.isProvoking);
  }

  isChasing(enemy: Actor): boolean {
    // A member of a pack may stand in wait, which is not tiring.
    if (this.pack) return enemy.heedless && !enemy.walker.resting;
    return enemy.heedless && this.hunters.get(enemy)?.mind.conduct !== 'search';
  }

  /** Takes a dead hunter out of the world. A frozen one stays as an obstacle to sight. */
  private removeHunter({ actor, agent }: Hunter): void {
    this.hunters.delete(actor);
    this.world.remove(agent);
    const { state, position, body } = actor.walker;
    const cover = { center: eyePosition(position, this.arena), radius: this.arena.balance.bodyCover * body.radius };
    if (state !== 'frozen' || cover.radius <= 0) return;
    this.covers.push(cover);
    const obstacle = addCover(this.world, cover);
    this.evidence?.addBody(cover.center, obstacle);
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
