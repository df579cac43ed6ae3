// A plain player of a pack level, who shows itself, runs for the nearest cover and keeps still. It knows only what the
// screen shows: the ground, the lamps, and where the enemies are and look.
import type { Vector } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import type { Floor } from '@packhunt/core/tactics';
import { TICKS_PER_SECOND } from '../../src/creatures/physics.js';
import { DistanceField } from '../../src/framsbots/bot/distance-field.js';
import { Lookout } from '../../src/framsbots/hunt/lookout.js';
import { floorOf } from '../../src/framsbots/hunt/pack/floor-of.js';
import { PathFollower } from '../../src/framsbots/hunt/pack/path-follower.js';
import type { Watcher } from '../../src/framsbots/hunt/view.js';
import type { Game, HuntView, Spot } from '../../src/framsbots/index.js';
import { direction, evenDirections, groundDistance, MIDDLE, pointAlong } from '../../src/framsbots/spots.js';

const TICKS_PER_DECISION = TICKS_PER_SECOND / 2;
/** It shows itself no nearer to an enemy than this, m, and no farther than this share of their sight range. */
const SHOWN_AT = { least: 10, ofRange: 0.9 };
/** A place is in view, or in cover, if all within this distance of it is, m. */
const MARGIN = 1.5;
/** Kept between its body and a wall, since legs catch on corners, m. */
const BERTH = 0.8;
const ROUND_ABOUT = evenDirections(4);
/** The search that counts: so many members at once, for so long without a break, s. */
export const SEARCH = { members: 2, seconds: 5 };
/** It stands at the start for up to this long, s, so that each seed finds the patrols somewhere else. */
const LONGEST_DELAY = 12;
/** For being seen, and from then for the search, s. */
const TIME_LIMIT = { seen: 60, search: 30 };

const isSeenIn = ({ watchers }: HuntView): boolean => watchers.some(({ conduct }) => conduct === 'chase');

const allRound =
  (holds: (spot: Spot) => boolean) =>
  (place: Spot): boolean =>
    holds(place) && ROUND_ABOUT.every((way) => holds(pointAlong(place, way, MARGIN)));

class Hider {
  /** Whether it has stopped in cover. */
  isHidden = false;
  private readonly floor: Floor;
  private readonly places: Vector[];
  private readonly field: DistanceField;
  private readonly follower: PathFollower;
  private readonly lookout: Lookout;
  private stage: Vector | undefined;
  private cover: Vector | undefined;

  constructor(private readonly game: Game) {
    const { level, ground, player, setup } = game;
    this.floor = floorOf(level, ground, player.walker.body.radius + BERTH);
    this.places = this.floor.places().filter((place) => this.floor.path(player.position, place));
    this.field = new DistanceField(ground, level.size);
    this.follower = new PathFollower(this.floor);
    this.lookout = new Lookout(ground, setup.balance.eyeHeight, game.hunt as HuntView);
  }

  /** Walks to the nearest place that an enemy would see if it turned that way, and waits while that holds. */
  showItself(view: HuntView): void {
    const { watchers, settings } = view;
    this.lookout.follow(view);
    const gapTo = (place: Spot): number => Math.min(...watchers.map(({ eye }) => groundDistance(eye, place)));
    const isInView = allRound((spot) => watchers.some(({ eye }) => this.sees(eye, direction(eye, spot), spot)));
    const isStage = (place: Spot): boolean =>
      gapTo(place) >= SHOWN_AT.least && gapTo(place) <= SHOWN_AT.ofRange * settings.sightRange && isInView(place);
    if (!this.stage || (this.isAt(this.stage) && !isInView(this.stage))) this.stage = this.nearestFirst().find(isStage);
    this.walkTo(this.stage ?? this.onFloor(watchers[0].eye));
  }

  /** Runs for the nearest cover that is no nearer to them. It runs on only if it is still seen when it gets there. */
  hide(view: HuntView): void {
    if (this.isHidden) return;
    const { position } = this.game.player;
    if (this.cover && this.isAt(this.cover)) {
      this.isHidden = !isSeenIn(view);
      if (!this.isHidden) this.cover = undefined;
    }
    if (!this.cover) {
      this.lookout.follow(view);
      const isCover = allRound((spot) => view.watchers.every((watcher) => this.isCovered(spot, watcher, view)));
      const walk = this.field.distancesTo(view.watchers.map(({ eye }) => eye));
      this.cover = this.nearestFirst().find((place) => walk(place) >= walk(position) && isCover(place));
    }
    if (this.cover) this.walkTo(this.cover);
  }

  /** Behind something or, at night, in darkness that is too far off for the enemy. Mere distance is cover from afar. */
  private isCovered(spot: Spot, { eye }: Watcher, { settings, night }: HuntView): boolean {
    const gap = groundDistance(eye, spot);
    if (gap > 1.5 * settings.sightRange) return true;
    if (!this.lookout.world.hasLineOfSight(eye, this.lookout.pointOver(spot))) return true;
    const look = direction(eye, spot);
    return !!night && !this.sees(pointAlong(eye, look, gap / 3), look, spot);
  }

  private sees(eye: Spot, look: Spot, spot: Spot): boolean {
    return this.lookout.enemyAt(eye, look).canSee(this.lookout.pointOver(spot));
  }

  private nearestFirst(): Vector[] {
    const walk = this.field.distancesTo([this.game.player.position]);
    return this.places.toSorted((a, b) => walk(a) - walk(b));
  }

  private isAt(spot: Spot): boolean {
    return groundDistance(this.game.player.position, spot) <= MARGIN;
  }

  private onFloor({ x, z }: Spot): Vector {
    return { x, y: this.game.ground.heightAt(x, z), z };
  }

  private walkTo(goal: Vector): void {
    const { game } = this;
    const { position } = game.player;
    // An order to a corner that is close by would let it rest there.
    const way = direction(position, this.follower.toward(goal, position, game.seconds));
    game.order(pointAlong(position, way, this.isAt(goal) ? 0 : groundDistance(position, goal)));
  }
}

export interface Escape {
  /** From setting off until it was first spotted, s. */
  seenAfter: number;
  /** The longest search, s. The game is stopped once that is long enough to count. */
  searched: number;
}

/** Plays one escape. It is over when the player is found in its cover: there is no second try. */
export function playEscape(game: Game): Escape {
  const hider = new Hider(game);
  const goesOn = (until: number): boolean => game.seconds < until && game.status !== 'won' && game.status !== 'lost';
  /** A tenth of a second. It gives what is then on screen. */
  const play = (act: (view: HuntView) => void, view: HuntView): HuntView => {
    if (game.tick % TICKS_PER_DECISION === 0) act(view);
    for (let tick = 0; tick < TICKS_PER_SECOND / 10; tick++) game.step();
    return game.hunt as HuntView;
  };
  let view = game.hunt as HuntView;
  const delay = new Random(game.setup.seed).between(0, LONGEST_DELAY);
  while (!isSeenIn(view) && goesOn(delay)) view = play(() => game.order(MIDDLE), view);
  const setOffAt = game.seconds;
  while (!isSeenIn(view) && goesOn(setOffAt + TIME_LIMIT.seen)) view = play((now) => hider.showItself(now), view);
  const seenAt = game.seconds;
  let [searched, since] = [0, game.tick];
  while (searched < SEARCH.seconds && goesOn(seenAt + TIME_LIMIT.search) && !(hider.isHidden && isSeenIn(view))) {
    view = play((now) => hider.hide(now), view);
    if (view.watchers.filter(({ conduct }) => conduct === 'search').length < SEARCH.members) since = game.tick;
    searched = Math.max(searched, (game.tick - since) / TICKS_PER_SECOND);
  }
  return { seenAfter: seenAt - setOffAt, searched };
}
