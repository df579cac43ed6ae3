import { Box3, CircleGeometry, Color, Group, Mesh, MeshLambertMaterial, MOUSE, PolarGridHelper, Sphere } from 'three';
import { DEFAULT_STEERING, type Design, speciesOf } from '../../../src/creatures/internal.js';
import { figureOf } from '../../creatures/figure.js';
import { Herd } from '../../creatures/herd.js';
import { Puppet } from '../../creatures/puppet.js';
import { PALETTE } from '../../stage/palette.js';
import type { Stage } from '../../stage/stage.js';
import { worldPlaceOf } from './drag.js';
import type { Shaper } from './shaper.js';

/** From the front and a little aside, so that a drag from the spine pulls a leg out sideways. Degrees. */
const FIRST_VIEW = { yaw: -54, pitch: 24 };
/** The least that is framed, m: room to pull legs out of a bare spine. */
const LEAST_RADIUS = 2.3;
/** The floor lies at least this far under the highest joint, and a foot's thickness under the lowest, m. */
const FLOOR = { depth: 1.3, clearance: 0.22 };
/** A joint nearer than this to the view's edge, px, has the camera frame the body anew. */
const MARGIN = 24;

const placesOf = (design: Design) => design.parts.map((_, part) => worldPlaceOf(design, part));

function puppetOf(design: Design): Puppet {
  const species = speciesOf({ name: '', genotype: '', ...DEFAULT_STEERING }, undefined, { ...design, neurons: [] });
  const puppet = new Puppet(figureOf(species), 'player');
  puppet.pose.set(placesOf(design).flatMap((place) => place.toArray()));
  return puppet;
}

/** A disc of radius 1. It hides nothing, so a leg can be pulled through it. */
function turntable(): Group {
  const sand = new MeshLambertMaterial({ color: PALETTE.sand, depthWrite: false });
  const disc = Object.assign(new Mesh(new CircleGeometry(1, 64).rotateX(-Math.PI / 2), sand), {
    receiveShadow: true,
    renderOrder: -2,
  });
  const line = new Color(PALETTE.sand).lerp(new Color(PALETTE.wood), 0.55);
  const grid = Object.assign(new PolarGridHelper(1, 4, 3, 64, line, line), { renderOrder: -1 });
  Object.assign(grid.material, { depthWrite: false });
  return new Group().add(disc, grid);
}

/** The body that is being shaped, held still in the model's own place. */
export class ShapeScene {
  private readonly herd = new Herd();
  private readonly floor = turntable();
  private readonly stops: (() => void)[];
  private shown: { design: Design; puppet: Puppet } | undefined;
  private framed: Sphere | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly shaper: Shaper,
  ) {
    stage.scene.add(this.herd, this.floor);
    // Joints take their own drags, so any other turns the view.
    stage.orbit.mouseButtons.LEFT = MOUSE.ROTATE;
    stage.look(FIRST_VIEW);
    this.stops = [
      stage.onFrame((seconds) => this.draw(seconds)),
      shaper.preview.watch(() => stage.invalidate()),
      shaper.design.watch(() => this.settle()),
    ];
    this.settle();
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  /** The camera stays put between small edits, so that the next joint is still where the hand expects it. */
  private settle(): void {
    const design = this.shaper.design.get();
    if (!design) return;
    const { stage, framed } = this;
    const places = placesOf(design);
    const box = new Box3().setFromPoints(places);
    box.min.y = Math.min(box.min.y - FLOOR.clearance, box.max.y - FLOOR.depth);
    const bounds = box.getBoundingSphere(new Sphere());
    bounds.radius = Math.max(LEAST_RADIUS, bounds.radius);
    this.floor.position.copy(bounds.center).setY(box.min.y);
    this.floor.scale.setScalar(1.25 * bounds.radius);

    const { left, right, top, bottom } = stage.element.getBoundingClientRect();
    const isInView = places
      .map((place) => stage.pagePointOf(place))
      .every(({ clientX: x, clientY: y }) => Math.min(x - left, right - x, y - top, bottom - y) > MARGIN);
    const isAlike =
      framed && Math.abs(framed.radius - bounds.radius) + framed.center.distanceTo(bounds.center) < 0.4 * framed.radius;
    if (!isInView || !isAlike) {
      this.framed = bounds;
      stage.look({ target: bounds.center, distance: 3.7 * bounds.radius });
    }
    stage.invalidate();
  }

  private draw(seconds: number): boolean {
    const design = this.shaper.preview.get() ?? this.shaper.design.get();
    if (!design) return false;
    if (this.shown?.design !== design) this.shown = { design, puppet: puppetOf(design) };
    // With no ground to lie on, each part is drawn just where its handle is.
    return this.herd.draw([this.shown.puppet], seconds, () => Number.NEGATIVE_INFINITY);
  }
}
