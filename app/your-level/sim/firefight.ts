import { add, distance, length, scale, subtract, type Vector } from '@packhunt/core/math';
import type { Agent } from 'packhunt';
import { hasLineOfFire } from 'packhunt/tactics';
import { BODY, type Level } from '../level.js';
import { FlankWatch } from './flank-watch.js';
import { Game, type Outcome } from './game.js';
import type { Guard } from './guard.js';
import type { Person } from './person.js';
import { type Rules, STEP_SECONDS, TO_CENTRE } from './setup.js';
import type { Orders } from './thief.js';

/** Health is a percentage. Times are in seconds, and lengths in metres. */
export const GUNS = {
  soldier: { damage: 3, reload: 0.25 },
  player: { damage: 15, reload: 0.4 },
  bulletSpeed: 24,
  range: 30,
  loudness: 2.5,
  /** A soldier whose health falls below this is told that it is hurt, once: at every hit, fights would drag. */
  hurtBelow: 50,
};
export const BITE_DAMAGE = 10;
export const GRENADE = { count: 3, reach: 12, fuse: 2, radius: 4, damage: 70 };
/** What a bullet can hit: so far from someone's middle, and up to these heights. */
export const TARGET = { radius: 0.4, standing: BODY.height, crouched: 0.75 };
/** A grenade clears a hedge or a crate, and passes under a lintel, m. */
const LOB_HEIGHT = 2.2;
/** From the player's position to its gun. */
const TO_MUZZLE = { x: 0, y: 0.6, z: 0 };

export interface Bullet {
  shooter: Person;
  from: Vector;
  position: Vector;
  /** Of length 1. */
  way: Vector;
}

/** Down every soldier. Their mind is the library's: this only flies bullets and deals damage. */
export class Firefight extends Game {
  readonly mode = 'firefight';
  readonly flanks = new FlankWatch();
  bullets: Bullet[] = [];
  /** On the ground, with its fuse burning. */
  grenade: { position: Vector; burstsAt: number } | undefined;
  grenadesLeft = GRENADE.count;
  /** Whoever hurt the player last. Without one, that was the player's own grenade. */
  private assailant: Guard | undefined;

  constructor(level: Level, rules: Rules) {
    super(level, rules);
    this.squad.on('barked', ({ agent, what }) => {
      this.guardOf(agent).bark = { what, time: this.world.time };
    });
    this.squad.on('aimed', ({ agent }) => this.events.push({ type: 'aim', position: agent.position }));
    this.squad.on('attacked', ({ agent }) => {
      const guard = this.guardOf(agent);
      if (guard.bites) this.strike(guard, this.thief, agent.position, BITE_DAMAGE);
    });
    this.raiseAlarm();
  }

  get muzzle(): Vector {
    return add(this.thief.agent.position, TO_MUZZLE);
  }

  /** The nearest soldier that a shot would reach. */
  get easiestMark(): Guard | undefined {
    return this.nearestFirst().find((guard) => this.canHit(guard));
  }

  /** The point of a soldier to shoot at: its chest, unless only its head shows. */
  markOn(guard: Guard): Vector {
    const [chest, head] = [0.6, 0.92].map((share) => add(guard.feet, { x: 0, y: share * heightOf(guard), z: 0 }));
    return hasLineOfFire(this.world, { from: this.muzzle, to: chest }) ? chest : head;
  }

  /** Where a grenade would land that is thrown at the nearest soldier, of those at whom it would not hurt the player. */
  get safeThrow(): Vector | undefined {
    return this.nearestFirst()
      .map(({ feet }) => this.lobbedAt(feet))
      .find((landing) => distance(landing, this.thief.feet) > GRENADE.radius);
  }

  get hasGrenadeReady(): boolean {
    return this.grenadesLeft > 0 && !this.thrown && !this.grenade && !this.outcome;
  }

  /** With no point, it is the `safeThrow`, if there is one. */
  throwGrenade(toward?: Vector): void {
    const to = toward ? this.lobbedAt(toward) : this.safeThrow;
    if (!to || !this.hasGrenadeReady) return;
    this.grenadesLeft--;
    this.thrown = { from: this.muzzle, to, flown: 0 };
  }

  protected landed(position: Vector): void {
    this.grenade = { position, burstsAt: this.world.time + GRENADE.fuse };
    this.squad.markDanger({ position, radius: GRENADE.radius, seconds: GRENADE.fuse });
    this.events.push({ type: 'stone', position: add(position, TO_CENTRE) });
  }

  protected beforeSensing({ fire }: Orders): void {
    const { thief, world } = this;
    if (fire) {
      const mark = fire === 'nearest' ? this.easiestMark : undefined;
      const ahead = add(this.muzzle, thief.agent.forward);
      const at = fire !== 'nearest' ? fire : mark ? this.markOn(mark) : ahead;
      thief.face(at);
      this.shoot(thief, this.muzzle, at, GUNS.player.reload);
    }
    for (const guard of this.guards) {
      const { attackAt } = guard.order;
      if (!attackAt || guard.bites) continue;
      this.flanks.noteAttack(guard, thief.feet, world.time);
      this.shoot(guard, guard.agent.eye, attackAt, GUNS.soldier.reload);
    }
    this.bullets = this.bullets.filter((bullet) => this.fly(bullet));
    if (this.grenade && world.time >= this.grenade.burstsAt) this.burst(this.grenade.position);
  }

  protected judge(): Outcome | undefined {
    if (this.thief.health <= 0) return { won: false, captor: this.assailant?.name };
    return this.guards.length === 0 ? { won: true } : undefined;
  }

  private lobbedAt(point: Vector): Vector {
    const overhead = add(this.thief.feet, { x: 0, y: LOB_HEIGHT, z: 0 });
    const from = this.world.raycast(this.muzzle, overhead) ? this.muzzle : overhead;
    const span = { ...subtract(point, from), y: 0 };
    return this.landingOf(from, scale(span, Math.min(1, GRENADE.reach / length(span))));
  }

  private guardOf(agent: Agent): Guard {
    return this.roster.find((guard) => guard.agent === agent) as Guard;
  }

  private nearestFirst(): Guard[] {
    const { feet } = this.thief;
    return this.guards.toSorted((a, b) => distance(a.feet, feet) - distance(b.feet, feet));
  }

  private canHit(guard: Guard): boolean {
    const [from, to] = [this.muzzle, this.markOn(guard)];
    return distance(from, to) < GUNS.range && hasLineOfFire(this.world, { from, to });
  }

  private shoot(shooter: Person, from: Vector, at: Vector, reload: number): void {
    const { world } = this;
    if (world.time < shooter.loadedAt || distance(from, at) === 0) return;
    shooter.loadedAt = world.time + reload;
    this.bullets.push({ shooter, from, position: from, way: scale(subtract(at, from), 1 / distance(from, at)) });
    const isPlayer = shooter === this.thief;
    if (isPlayer) world.sound({ position: from, loudness: GUNS.loudness, maker: shooter.agent, tag: 'shot' });
    this.events.push({ type: isPlayer ? 'shot' : 'volley', position: from });
  }

  /** Returns whether it flies on. */
  private fly(bullet: Bullet): boolean {
    const { shooter, from, position, way } = bullet;
    const next = add(position, scale(way, GUNS.bulletSpeed * STEP_SECONDS));
    bullet.position = next;
    if (this.world.raycast(position, next)) return false;
    const foes: Person[] = shooter === this.thief ? this.guards : [this.thief];
    const victim = foes.find((foe) => holds(foe, next));
    if (!victim) return distance(from, next) < GUNS.range;
    if (victim === this.thief && this.flanks.noteHit(shooter as Guard, victim.feet, this.world.time)) {
      this.recorder.note(victim.agent, 'Was flanked');
    }
    this.strike(shooter, victim, from, GUNS[shooter === this.thief ? 'player' : 'soldier'].damage);
    return false;
  }

  private burst(ground: Vector): void {
    const { world, thief } = this;
    const position = add(ground, { x: 0, y: 0.5, z: 0 });
    this.grenade = undefined;
    world.sound({ position, loudness: GUNS.loudness, tag: 'grenade' });
    this.events.push({ type: 'burst', position: ground });
    for (const person of [thief, ...this.guards]) {
      const isReached = distance(ground, person.feet) < GRENADE.radius;
      if (!isReached || !hasLineOfFire(world, { from: position, to: person.agent.position })) continue;
      this.strike(undefined, person, position, GRENADE.damage);
    }
  }

  /** A grenade has no attacker. */
  private strike(attacker: Person | undefined, victim: Person, position: Vector, damage: number): void {
    const isPlayer = victim === this.thief;
    if (isPlayer && !victim.isDown) this.assailant = attacker as Guard | undefined;
    this.world.hit({ victim: victim.agent, attacker: attacker?.agent, position });
    this.events.push({ type: isPlayer ? 'wound' : 'hit', position: victim.agent.position });
    if (isPlayer && !this.canLose) return;
    const wasWell = victim.health >= GUNS.hurtBelow;
    victim.health = Math.max(0, victim.health - damage);
    if (isPlayer) return;
    if (victim.isDown) this.world.remove(victim.agent);
    else if (wasWell && victim.health < GUNS.hurtBelow) this.squad.markHurt(victim.agent);
  }
}

const heightOf = ({ isCrouched }: Person): number => TARGET[isCrouched ? 'crouched' : 'standing'];

function holds(person: Person, point: Vector): boolean {
  const { x, y, z } = subtract(point, person.feet);
  return x * x + z * z < TARGET.radius ** 2 && y > 0 && y < heightOf(person);
}
