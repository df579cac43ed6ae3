import type { Vector, World } from '@packhunt/core';
import type { Random } from '@packhunt/core/math';
import { type Floor, routeSound, Squad } from '@packhunt/core/tactics';
import type { Arena } from '../../arena.js';
import type { HuntSettings, PackSettings } from '../settings.js';
import type { PackView } from '../view.js';
import { dawdle, howl, type PackState, prowl, rush } from './behaviours.js';
import { floorOf } from './floor-of.js';

/** A goal this near is reached, m. Creatures turn too wide to hit a nearer mark. */
export const REACH = 2.5;
/** The least speed that the pack reckons with, m/s, since a creature may not walk at all. */
const SLOWEST = 0.1;

/** What the members of a pack share: a floor, and the library's squad. */
export class Pack {
  readonly floor: Floor;
  readonly squad: Squad<unknown, PackState>;

  constructor(
    { level, ground, player, enemies, balance }: Arena,
    world: World,
    { alarmRange, searchTime }: HuntSettings,
    { cutOffShare, thoroughness }: PackSettings,
    random: Random,
  ) {
    const { eyeHeight, stareTime, lingerTime } = balance;
    const radius = enemies.reduce((most, { walker }) => Math.max(most, walker.body.radius), 0);
    const meanSpeed = enemies.reduce((sum, { habit }) => sum + habit.speed, 0) / enemies.length;
    this.floor = floorOf(level, ground, radius);
    routeSound(world, this.floor);
    this.squad = new Squad(world, this.floor, {
      targetSpeed: Math.max(SLOWEST, player.habit.speed),
      searcherSpeed: Math.max(SLOWEST, meanSpeed),
      height: Math.max(0, eyeHeight),
      wonderTime: Math.max(0, stareTime),
      lookAroundTime: Math.max(0, lingerTime),
      giveUpAfter: searchTime,
      callRange: alarmRange,
      callsThroughWalls: true,
      behaviours: [howl, 'cut-off', rush, prowl, 'search', 'investigate', 'task', 'give-up', dawdle, 'patrol'],
      calmTime: 0,
      reach: REACH,
      // `Evidence` acts on things: a body starts a hunt, and a dark lamp is lit again.
      heedsThings: false,
      cutOffShare,
      thoroughness,
      seed: random.index(1e9),
    });
  }

  /** The last known place of the player. */
  get ghost(): Vector | undefined {
    return this.squad.hunts[0]?.position;
  }

  get view(): PackView {
    return { chances: this.squad.chances() };
  }
}
