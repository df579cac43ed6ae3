export interface Model {
  name: 'player' | 'gunner' | 'scout' | 'heavy';
  /** The hits that it takes to destroy. */
  armour: number;
  /** m/s */
  speed: number;
  /** Degrees a second. */
  hullTurn: number;
  turretTurn: number;
  /** Seconds between shots. */
  reload: number;
  /** m/s */
  shellSpeed: number;
}

export interface EnemyModel extends Model {
  sight: { range: number; fov: number };
  /** How many allies it tells. */
  signals: number;
  /** The share of the target's motion that it aims ahead for. */
  lead: number;
}

export const PLAYER: Model = {
  name: 'player',
  armour: 7,
  speed: 8.5,
  hullTurn: 480,
  turretTurn: 1080,
  reload: 0.7,
  shellSpeed: 32,
};

export const GUNNER: EnemyModel = {
  name: 'gunner',
  armour: 4,
  speed: 5.5,
  hullTurn: 200,
  turretTurn: 160,
  reload: 1.6,
  shellSpeed: 17,
  sight: { range: 17, fov: 80 },
  signals: 1,
  lead: 0.5,
};

/** Sees far and tells everyone. */
const SCOUT: EnemyModel = {
  ...GUNNER,
  name: 'scout',
  armour: 3,
  speed: 7.5,
  reload: 2.2,
  sight: { range: 21, fov: 55 },
  signals: 3,
  lead: 0,
};

const HEAVY: EnemyModel = {
  ...GUNNER,
  name: 'heavy',
  armour: 6,
  speed: 4,
  turretTurn: 110,
  reload: 1.5,
  shellSpeed: 21,
  sight: { range: 16, fov: 110 },
  lead: 1,
};

export const WAVES: EnemyModel[][] = [
  [GUNNER, GUNNER],
  [GUNNER, SCOUT, GUNNER],
  [HEAVY, GUNNER, SCOUT, GUNNER],
  [GUNNER, HEAVY, GUNNER, SCOUT, SCOUT],
  [HEAVY, HEAVY, GUNNER, GUNNER, SCOUT, GUNNER],
];
