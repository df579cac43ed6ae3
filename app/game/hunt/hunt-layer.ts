import { Group, Vector3 } from 'three';
import type { Spot } from '../../../src/creatures/internal.js';
import {
  direction,
  groundDistance,
  type HuntView,
  Lookout,
  MIDDLE,
  offsetBetween,
  pointAlong,
  type SignalInFlight,
  type Watcher,
} from '../../../src/framsbots/internal.js';
import type { Scenery } from '../../scenery/scenery.js';
import type { Opening } from '../protocol.js';
import { Cones } from './cones.js';
import { beliefsOf, Ghosts, ghostHunters } from './ghosts.js';
import { Lamplight } from './lamplight.js';
import { Mist } from './mist.js';
import { isOneStorey, sampledArea, visibleArea } from './seen-ground.js';

/** Only so many enemies, the nearest to the middle of the view, have their cones drawn. */
const MOST_CONES = { outlined: 48, sampled: 20 };

/** What a hunt adds to the 3D scene: cones, ghosts, belief and light. */
export class HuntLayer extends Group {
  private readonly cones: Cones;
  private readonly ghosts: Ghosts;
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
    this.add(this.ghosts);
    scenery.decals.scene.add(this.cones, ...[this.mist, this.lamplight].flatMap((layer) => layer?.sheet ?? []));
  }

  /** After a jump in time, nothing eases from how it was. */
  cut(): void {
    this.isAfterACut = true;
  }

  /** Returns the hunt as it is shown: the nearest enemies first, and the signals where they have glided to. */
  update(hunt: HuntView, focus: Spot, seconds: number): HuntView {
    const nearest = hunt.watchers.toSorted((a, b) => groundDistance(a.eye, focus) - groundDistance(b.eye, focus));
    this.paintGround(hunt, nearest, this.isAfterACut ? Infinity : seconds);
    this.isAfterACut = false;
    if (hunt.night) this.scenery.lanterns.show(hunt.night.lamps);
    this.ghosts.update(beliefsOf(ghostHunters(nearest)), this.scenery.heightAt);
    return { ...hunt, watchers: nearest, signals: this.glided(hunt.signals, seconds) };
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

  private glided(signals: SignalInFlight[], seconds: number): SignalInFlight[] {
    const before = this.signals;
    this.signals = new Map();
    return signals.map((signal) => {
      const { id, position } = signal;
      const place = (before.get(id) ?? new Vector3().copy(position)).lerp(position, 1 - Math.exp(-20 * seconds));
      this.signals.set(id, place);
      return { ...signal, position: place };
    });
  }
}
