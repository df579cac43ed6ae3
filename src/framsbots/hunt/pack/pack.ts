import type { Agent, Vector, World } from '@packhunt/core';
import type { Random } from '@packhunt/core/math';
import { type Floor, routeSound, Squad, type SquadOrder } from '@packhunt/core/tactics';
import type { Arena } from '../../arena.js';
import type { HuntSettings, PackSettings } from '../settings.js';
import type { PackView } from '../view.js';
import { floorOf } from './floor-of.js';

/** The pack rushes for this long after it last saw or heard anything, s. After that it searches with care. */
const RUSH_TIME = 6;
/** A goal this near is reached, m. Creatures turn too wide to hit a nearer mark. */
export const REACH = 2.5;
/** The least speed that the pack reckons with, m/s, since a creature may not walk at all. */
const SLOWEST = 0.1;

export const isOnTheHunt = (order: SquadOrder | undefined): boolean =>
  order?.state === 'chase' || order?.state === 'cut-off' || order?.state === 'search';

/** What the members of a pack share: a floor, the library's squad, and the freshest lead. */
export class Pack {
  readonly floor: Floor;
  readonly squad: Squad;
  /** Where and when a member last sensed the player, or took a sound for it. */
  private lead: { position: Vector; time: number } | undefined;

  constructor(
    { level, ground, player, enemies, balance }: Arena,
    private readonly world: World,
    private readonly playerAgent: Agent,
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
      behaviours: ['cut-off', 'chase', 'search', 'investigate', 'give-up', 'patrol'],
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
    return this.lead?.position;
  }

  /** Whether the trail is hot. */
  get isRushing(): boolean {
    return this.lead !== undefined && this.world.time - this.lead.time < RUSH_TIME;
  }

  get view(): PackView {
    return { chances: this.squad.chances() };
  }

  /** After the world's step. */
  update(seconds: number): void {
    this.squad.update(seconds);
    for (const agent of this.squad.members) {
      if (!isOnTheHunt(this.squad.orderFor(agent))) continue;
      for (const clue of [agent.noise, agent.recall(this.playerAgent)]) {
        if (clue && clue.time >= (this.lead?.time ?? 0)) this.lead = { position: clue.position, time: clue.time };
      }
    }
  }
}
