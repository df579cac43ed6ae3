import { type Vector, World } from 'packhunt';
import { Crowd, type Floor, Squad } from 'packhunt/tactics';
import type { BattleEvent, Battleground, Shell } from './battleground.js';
import { Enemy } from './enemy.js';
import { type Field, floorOf, layOut, TANK_RADIUS } from './field.js';
import { distance } from './ground.js';
import { MEADOW } from './meadow.js';
import { type EnemyModel, PLAYER, WAVES } from './models.js';
import { type Orders, obey } from './player.js';
import { PIN_TIME, SQUAD } from './senses.js';
import { fly } from './shells.js';
import { Tank } from './tank.js';

/** Seconds. */
export const STEP = 1 / 60;
const BREAK_SECONDS = 3;
/** The armour that the player gets back after a wave. */
const REPAIR = 3;
export const POINTS = { destroyed: 100, ambush: 50, armourLeft: 50 };

export interface BattleOptions {
  seed?: number;
  field?: Field;
  waves?: EnemyModel[][];
  firstWave?: number;
}

/** The whole game, with no screen and no clock. */
export class Battle implements Battleground<Tank> {
  readonly world: World<Tank>;
  readonly field: Field;
  readonly floor: Floor;
  readonly crowd: Crowd<Tank>;
  readonly squad: Squad<Tank>;
  readonly waves: EnemyModel[][];
  readonly player: Tank;
  enemies: Enemy[] = [];
  shells: Shell<Tank>[] = [];
  events: BattleEvent<Tank>[] = [];
  status: 'playing' | 'won' | 'lost' = 'playing';
  /** Counted from 1. */
  wave: number;
  score = 0;
  private nextWaveAt: number | undefined;

  constructor({ seed = 1, field = MEADOW, waves = WAVES, firstWave = 1 }: BattleOptions = {}) {
    this.world = new World({ seed });
    this.field = field;
    this.waves = waves;
    this.wave = firstWave - 1;
    layOut(this.world, field);
    this.floor = floorOf(this.world);
    this.crowd = new Crowd(this.world, this.floor);
    this.squad = new Squad(this.world, this.floor, { ...SQUAD, seed, crowd: this.crowd });
    this.squad.tune('soldier', { pinTime: PIN_TIME });
    this.player = new Tank(this, PLAYER, { team: 'player', position: field.start, forward: { x: 0, y: 0, z: -1 } });
    this.sendWave();
  }

  step(orders: Orders = {}): void {
    this.events = [];
    const tanks = this.enemies.map(({ tank }) => tank);
    if (this.status === 'playing') obey(this.player, orders, tanks, STEP);
    for (const enemy of this.enemies) enemy.act(STEP);
    this.shells = this.shells.filter((shell) => fly(this, shell, STEP));
    this.enemies = this.enemies.filter(({ tank }) => tank.armour > 0);
    for (const event of this.events) {
      if (event.type === 'struck') this.enemies.find(({ tank }) => tank === event.tank)?.flinch();
    }
    this.world.step(STEP);
    this.squad.update(STEP);
    this.crowd.update(STEP);
    if (this.status === 'playing') this.judge();
  }

  private judge(): void {
    const { player, world } = this;
    for (const event of this.events) {
      if (event.type === 'struck' && event.isAmbush) this.score += POINTS.ambush;
      if (event.type === 'destroyed' && event.tank !== player) this.score += POINTS.destroyed;
    }
    if (player.armour === 0) this.end('lost');
    else if (this.enemies.length > 0) return;
    else if (this.nextWaveAt === undefined) this.clearWave();
    else if (world.time >= this.nextWaveAt) this.sendWave();
  }

  private clearWave(): void {
    const { player } = this;
    this.score += POINTS.armourLeft * player.armour;
    if (this.wave === this.waves.length) {
      this.end('won');
      return;
    }
    player.armour = Math.min(PLAYER.armour, player.armour + REPAIR);
    this.nextWaveAt = this.world.time + BREAK_SECONDS;
    this.events.push({ type: 'cleared' });
  }

  private end(status: 'won' | 'lost'): void {
    this.status = status;
    this.shells = [];
    this.events.push({ type: status });
  }

  /** Each tank joins its round at the point farthest from the player, of those where no other stands. */
  private sendWave(): void {
    const { rounds } = this.field;
    const away = (point: Vector): number =>
      this.world.within(point, 2 * TANK_RADIUS).length > 0 ? 0 : distance(point, this.player.position);
    this.enemies = this.waves[this.wave++].map((model, index) => {
      const round = rounds[index % rounds.length];
      const first = round.indexOf(round.reduce((a, b) => (away(b) > away(a) ? b : a)));
      return new Enemy(this, model, [...round.slice(first), ...round.slice(0, first)]);
    });
    this.nextWaveAt = undefined;
    this.events.push({ type: 'wave' });
  }
}
