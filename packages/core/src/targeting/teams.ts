import { oneOf, text } from '../validate/checks.js';

export type Attitude = 'friend' | 'neutral' | 'foe';

/** How teams regard each other. A team is its own friend and every other's foe, unless told otherwise. */
export interface Teams {
  /** Sets it both ways, or only how `team` regards `other` if `mutual` is false. Felt at the next step. */
  set(team: string, other: string, attitude: Attitude, options?: { mutual?: boolean }): void;
  /** How `team` regards `other`. */
  get(team: string, other: string): Attitude;
}

export const FRIEND = 1;
const NEUTRAL = 2;
export const FOE = 4;
const BITS = { friend: FRIEND, neutral: NEUTRAL, foe: FOE };

export const checkAttitude = oneOf<Attitude>('friend', 'neutral', 'foe');

export const attitudeMask = (attitudes: readonly Attitude[]): number =>
  attitudes.reduce((bits, attitude) => bits | BITS[attitude], 0);

/** Numbers the teams in use, so that a step compares integers. */
export class TeamTable implements Teams {
  readonly exceptions = new Map<string, Map<string, Attitude>>();
  /** Set by any change, for the world to clear. */
  changed = false;
  readonly #teams = new Map<string, { number: number; members: number }>();
  readonly #names: string[] = [];
  readonly #freeNumbers: number[] = [];

  set(team: string, other: string, attitude: Attitude, options?: { mutual?: boolean }): void {
    const row = this.exceptions.get(text(team, 'team')) ?? new Map();
    this.exceptions.set(team, row.set(text(other, 'other'), checkAttitude(attitude, 'attitude')));
    if (options?.mutual ?? true) this.set(other, team, attitude, { mutual: false });
    this.changed = true;
  }

  get(team: string, other: string): Attitude {
    return this.exceptions.get(team)?.get(other) ?? (team === other ? 'friend' : 'foe');
  }

  /** The attitude's bit, between numbered teams. */
  regard(team: number, other: number): number {
    if (this.exceptions.size === 0) return team === other ? FRIEND : FOE;
    return BITS[this.get(this.#names[team], this.#names[other])];
  }

  get count(): number {
    return this.#teams.size;
  }

  /** Returns the team's number. */
  join(name: string): number {
    const team = this.#teams.get(name) ?? { number: this.#freeNumbers.pop() ?? this.#names.length, members: 0 };
    this.#teams.set(name, team);
    this.#names[team.number] = name;
    team.members++;
    return team.number;
  }

  leave(name: string): void {
    const team = this.#teams.get(name);
    if (!team || --team.members > 0) return;
    this.#teams.delete(name);
    this.#freeNumbers.push(team.number);
  }
}
