import { Group, Vector3 } from 'three';
import type { Spot } from '../../../src/creatures/ground.js';
import { type HuntView, isHunting } from '../../../src/framsbots/hunt/view.js';
import { orderableSpot } from '../../../src/framsbots/orders.js';
import { direction, groundDistance, pointAlong } from '../../../src/framsbots/spots.js';
import type { GroundDecals } from '../../scenery/ground-decals.js';
import type { HeightAt } from '../../stage/pick.js';
import type { Opening } from '../protocol.js';
import type { Performer } from '../scene/cast.js';
import { type Overlay, PAPER } from '../scene/overlay.js';
import { outlineCones } from './cone-outlines.js';
import { Cones } from './cones.js';
import { beliefsOf, Ghosts, hasLostSight } from './ghosts.js';
import { Signs } from './signs.js';

/** Only so many enemies, the nearest to the middle of the view, have their cones drawn. */
const MOST_CONES = 48;
const FAINT = 'rgb(255 249 236 / 0.5)';

/** All that a player can read of a hunt: cones, meters, signals, ghosts and noises. */
export class HuntLayer extends Group {
  /** While a throw is being aimed. It has no spot until there is something to point with. */
  aim: { spot?: Spot } | undefined;
  private readonly cones = new Cones();
  private readonly ghosts: Ghosts;
  private readonly signs: Signs;
  /** By id. A signal moves in hops of several ticks, and is shown gliding after itself. */
  private signals = new Map<number, Vector3>();

  constructor(
    private readonly opening: Opening,
    private readonly cast: Performer[],
    private readonly heightAt: HeightAt,
    overlay: Overlay,
    private readonly decals: GroundDecals,
  ) {
    super();
    this.ghosts = new Ghosts(opening.figures[0]);
    this.signs = new Signs(overlay, heightAt);
    this.add(this.ghosts);
    decals.scene.add(this.cones);
  }

  update(hunt: HuntView, focus: Spot, seconds: number): void {
    const { cast, signs, heightAt } = this;
    const { watchers, settings, covers } = hunt;
    const nearest = watchers.toSorted((a, b) => groundDistance(a.eye, focus) - groundDistance(b.eye, focus));
    const around = { heightAt, covers, eyeHeight: this.opening.eyeHeight };
    this.cones.update(outlineCones(nearest.slice(0, MOST_CONES), settings, around), settings.sightRange);
    this.decals.paint();

    const ghosts = beliefsOf(nearest.filter(hasLostSight));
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
  private drawAim({ settings }: HuntView, spot: Spot | undefined): void {
    const { position } = this.cast[0];
    this.signs.ring(position, settings.throwRange, FAINT, []);
    if (!spot) return;
    const away = Math.min(settings.throwRange, groundDistance(position, spot));
    const landing = pointAlong(position, direction(position, spot), away);
    this.signs.ring(landing, 0.8, PAPER, []);
    this.signs.ring(landing, settings.noiseRange, PAPER, [10, 9]);
  }
}
