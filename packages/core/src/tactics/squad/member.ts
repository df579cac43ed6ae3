import type { Vector } from '../../math/vector.js';

export const SQUAD_STATES = [
  'patrol',
  'wonder',
  'investigate',
  'chase',
  'cut-off',
  'search',
  'give-up',
  'return',
] as const;
export type SquadState = 'patrol' | 'wonder' | 'investigate' | 'chase' | 'cut-off' | 'search' | 'give-up' | 'return';

export interface SquadOrder {
  state: SquadState;
  /** A point on the floor that the member can walk to. To stand still, it is where the member is. */
  goal: Vector;
  lookAt: Vector;
  /** Why, in a few words that follow its name, such as "heard a noise". */
  reason: string;
}

/** One member's mind. Never written to, so that keeping it is keeping the moment. */
export interface Member extends Readonly<SquadOrder> {
  readonly id: number;
  /** Its round, which for a sentry is one point, the stop that is next, and the way that a sentry faces. */
  readonly route: readonly Vector[];
  readonly leg: number;
  readonly facing: Vector;
  /** The world's time at which its state began, and at which it reached what it is investigating. */
  readonly since: number;
  readonly arrivedAt: number | undefined;
  /** Where it would go if it could. `goal` is the nearest that it can. */
  readonly wanted: Vector;
  /** What it wonders about or investigates, and where that seemed to come from. */
  readonly interest: Vector;
  readonly seemsFrom: Vector;
  /** The last lead, noise, glimpse and discovery that it acted on. */
  readonly leadTime: number | undefined;
  readonly noiseTime: number | undefined;
  readonly glimpse: Vector | undefined;
  readonly discoveryTime: number | undefined;
}

export const isHunting = ({ state }: Member): boolean => state === 'chase' || state === 'cut-off' || state === 'search';
