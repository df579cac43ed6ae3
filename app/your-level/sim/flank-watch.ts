import { distance, RADIANS_PER_DEGREE, type Vector } from '@packhunt/core/math';

/** Two soldiers whose bearings from the player are this many degrees apart have it flanked. */
const LEAST_ANGLE = 60;
/** A soldier holds the player's attention for so long after it has fired, s. */
const ATTENTION = 6;
/** A player who has gone farther than this since then has not been outflanked, but has moved, m. */
const SAME_SPOT = 3;

interface Soldier {
  name: string;
  feet: Vector;
  agent: { id: number };
}

export interface Flank {
  time: number;
  /** The id of the soldier who came round. */
  agent: number;
  flanker: string;
  /** The soldier who kept the player busy. */
  decoy: string;
  degrees: number;
}

function degreesBetween(a: Vector, b: Vector, seenFrom: Vector): number {
  const [first, second] = [a, b].map(({ x, z }) => Math.atan2(x - seenFrom.x, z - seenFrom.z));
  return Math.acos(Math.cos(first - second)) / RADIANS_PER_DEGREE;
}

/** Tells from where the shots came whether the player was flanked, whatever the soldiers meant to do. */
export class FlankWatch {
  /** Oldest first. */
  readonly all: Flank[] = [];
  /** Each soldier's last attack: from where, and where the player stood. */
  private readonly attacks = new Map<Soldier, { from: Vector; spot: Vector; time: number }>();
  private lastHitAt = -Infinity;

  noteAttack(soldier: Soldier, spot: Vector, time: number): void {
    this.attacks.set(soldier, { from: soldier.feet, spot, time });
  }

  /** Returns whether this hit begins a flank. Those that follow in the same crossfire are part of it. */
  noteHit(soldier: Soldier, spot: Vector, time: number): boolean {
    const [widest] = [...this.attacks]
      .filter(
        ([other, attack]) =>
          other !== soldier && time - attack.time < ATTENTION && distance(attack.spot, spot) < SAME_SPOT,
      )
      .map(([{ name }, { from }]) => ({ decoy: name, degrees: degreesBetween(from, soldier.feet, spot) }))
      .sort((a, b) => b.degrees - a.degrees);
    if (!widest || widest.degrees < LEAST_ANGLE) return false;
    const isNew = time - this.lastHitAt > ATTENTION;
    this.lastHitAt = time;
    if (isNew) this.all.push({ time, agent: soldier.agent.id, flanker: soldier.name, ...widest });
    return isNew;
  }
}
