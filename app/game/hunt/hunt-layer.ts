import { Group, Vector3 } from 'three';
import type { Spot } from '../../../src/creatures/internal.js';
import {
  direction,
  groundDistance,
  type HuntView,
  isHunting,
  Lookout,
  MIDDLE,
  type NightView,
  offsetBetween,
  orderableSpot,
  pointAlong,
  SNUFF_RADIUS,
  type Watcher,
} from '../../../src/framsbots/internal.js';
import type { Scenery } from '../../scenery/scenery.js';
import type { Opening } from '../protocol.js';
import type { Performer } from '../scene/cast.js';
import { type Overlay, PAPER } from '../scene/overlay.js';
import { Cones } from './cones.js';
import { beliefsOf, Ghosts, ghostHunters } from './ghosts.js';
import { Lamplight } from './lamplight.js';
import { Mist } from './mist.js';
import { isOneStorey, sampledArea, visibleArea } from './seen-ground.js';
import { Signs } from './signs.js';

/** Only so many enemies, the nearest to the middle of the view, have their cones drawn. */
const MOST_CONES = { outlined: 48, sampled: 20 };
const LAMPLIGHT = 'rgb(255 205 110 / 0.75)';
const FAINT = 'rgb(255 249 236 / 0.5)';

/** All that a player can read of a hunt: cones, meters, signals, ghosts, noises, plans, belief and light. */
export class HuntLayer extends Group {
  /** While a throw is being aimed. It has no spot until there is something to point with. */
  aim: { spot?: Spot } | undefined;
  private readonly cones: Cones;
  private readonly ghosts: Ghosts;
  private readonly signs: Signs;
  private readonly mist: Mist | undefined;
  private readonly lamplight: Lamplight | undefined;
  private readonly areaOf: typeof visibleArea;
  private lookout: Lookout;
  /** By id. A signal moves in hops of several ticks, and is shown gliding after itself. */
  private signals = new Map<number, Vector3>();
  /** By actor. A head in a pack turns in hops too. */
  private readonly looks = new Map<number, Spot>();
  private isAfterACut = false;

  constructor(
    private readonly opening: Opening,
    first: HuntView,
    private readonly cast: Performer[],
    overlay: Overlay,
    private readonly scenery: Scenery,
  ) {
    super();
    const { level, figures, eyeHeight } = opening;
    const { sightRange, pack, night } = first.settings;
    this.lookout = new Lookout(scenery.ground, eyeHeight, first);
    this.areaOf = isOneStorey(scenery.ground, eyeHeight) ? visibleArea : sampledArea;
    this.mist = pack && new Mist(level.size);
    this.lamplight = night && new Lamplight(level.size, night);
    this.cones = new Cones(
      sightRange,
      night && this.lamplight && { darkRange: night.darkRange, light: this.lamplight.map },
    );
    this.ghosts = new Ghosts(figures[0]);
    this.signs = new Signs(overlay, scenery.heightAt);
    this.add(this.ghosts);
    scenery.decals.scene.add(this.cones, ...[this.mist, this.lamplight].flatMap((layer) => layer?.sheet ?? []));
  }

  /** After a jump in time, nothing eases from how it was. */
  cut(): void {
    this.isAfterACut = true;
  }

  update(hunt: HuntView, focus: Spot, seconds: number): void {
    const { cast, signs } = this;
    const { heightAt } = this.scenery;
    const { watchers } = hunt;
    const nearest = watchers.toSorted((a, b) => groundDistance(a.eye, focus) - groundDistance(b.eye, focus));
    this.paintGround(hunt, nearest, this.isAfterACut ? Infinity : seconds);
    this.isAfterACut = false;
    if (hunt.night) this.drawNight(hunt.night);
    for (const watcher of watchers)
      if (watcher.plan && isHunting(watcher.conduct)) signs.plan(watcher.plan, watcher.eye);

    const ghosts = beliefsOf(ghostHunters(nearest));
    this.ghosts.update(ghosts, heightAt);
    for (const place of ghosts) signs.caption('Last seen', place, 2.2, 14);
    for (const place of beliefsOf(watchers.filter(({ conduct }) => !isHunting(conduct)))) {
      signs.ring(place, 1.2, FAINT, []);
      signs.caption('?', place, 0.3, 20);
    }
    if (hunt.footstepRange > 0) signs.ring(cast[0].position, hunt.footstepRange, FAINT, [1, 9]);
    for (const watcher of watchers) signs.meter(watcher, cast[watcher.actor].position);
    for (const noise of hunt.noises) signs.pebble(noise);
    this.drawSignals(hunt, seconds);
    if (this.aim) this.drawAim(hunt, this.aim.spot && orderableSpot(this.aim.spot, this.opening.level));
  }

  private paintGround(hunt: HuntView, nearest: Watcher[], seconds: number): void {
    const { ground, decals } = this.scenery;
    if (!this.lookout.canFollow(hunt)) this.lookout = new Lookout(ground, this.opening.eyeHeight, hunt);
    const { lookout, areaOf } = this;
    lookout.follow(hunt);
    this.lamplight?.update(hunt, lookout);
    if (hunt.pack) this.mist?.update(hunt.pack, seconds);
    const shown = nearest.slice(0, areaOf === visibleArea ? MOST_CONES.outlined : MOST_CONES.sampled);
    const watchers = hunt.pack ? shown.map((watcher) => this.withEasedLook(watcher, seconds)) : shown;
    this.cones.update(watchers.map((watcher) => ({ watcher, polygons: areaOf(lookout, watcher, hunt.settings) })));
    decals.paint();
  }

  private withEasedLook(watcher: Watcher, seconds: number): Watcher {
    const before = this.looks.get(watcher.actor) ?? watcher.look;
    const look = direction(
      MIDDLE,
      pointAlong(before, offsetBetween(before, watcher.look), 1 - Math.exp(-20 * seconds)),
    );
    this.looks.set(watcher.actor, look);
    return { ...watcher, look };
  }

  private drawNight({ lamps, seenWithin }: NightView): void {
    this.scenery.lanterns.show(lamps);
    for (const lamp of lamps) this.signs.lamp(lamp);
    this.signs.ring(this.cast[0].position, seenWithin, LAMPLIGHT, [12, 8]);
  }

  private drawSignals({ signals }: HuntView, seconds: number): void {
    const before = this.signals;
    this.signals = new Map();
    for (const { id, position, to } of signals) {
      const place = (before.get(id) ?? new Vector3().copy(position)).lerp(position, 1 - Math.exp(-20 * seconds));
      this.signals.set(id, place);
      this.signs.signal(place, this.cast[to].position);
    }
  }

  /** How far a throw can go, where it would land, and how far it would be heard. */
  private drawAim({ settings, night }: HuntView, spot: Spot | undefined): void {
    const { position } = this.cast[0];
    this.signs.ring(position, settings.throwRange, FAINT, []);
    if (!spot) return;
    const away = Math.min(settings.throwRange, groundDistance(position, spot));
    const landing = pointAlong(position, direction(position, spot), away);
    this.signs.ring(landing, 0.8, PAPER, []);
    this.signs.ring(landing, settings.noiseRange, PAPER, [10, 9]);
    for (const { position, isLit } of night?.lamps ?? []) {
      if (isLit && groundDistance(position, landing) <= SNUFF_RADIUS)
        this.signs.caption('Put it out', position, 4.2, 15);
    }
  }
}
