import { Color, Group, Vector3 } from 'three';
import { PALETTE } from '../stage/palette.js';
import type { HeightAt } from '../stage/pick.js';
import { Blobs } from './blobs.js';
import { EYE, SKIN } from './paints.js';
import type { Puppet } from './puppet.js';
import { Solids } from './solids.js';

const HORN = new Color(0xfff1d6);
const STALK = new Color(0x2f9e5b);
const LEAF = new Color(0x4fe0a0);
const ICE = new Color(PALETTE.ice);
const SNOW = new Color(0xffffff);
const MOUTH = new Color(PALETTE.ink);
/** Where a limb leaves the trunk it is no thicker than this many times its other end. */
const SHOULDER = 1.25;
const SIDES = [-1, 1];

const from = new Vector3();
const to = new Vector3();

/** Draws any number of creatures, of any bodies, in a fixed number of draw calls. */
export class Herd extends Group {
  private readonly flesh: Blobs;
  private readonly eyes: Blobs;
  private readonly solids = new Solids();

  /** `sides` is how round a limb is. Lower it for a crowd. */
  constructor(sides = 16) {
    super();
    this.flesh = new Blobs(SKIN, sides);
    this.eyes = new Blobs(EYE, sides);
    this.add(this.flesh, this.eyes, this.solids);
  }

  /** Call it in every frame, with the seconds since the last. Returns whether anything is still easing. */
  draw(puppets: Iterable<Puppet>, seconds: number, heightAt: HeightAt = () => 0): boolean {
    let isEasing = false;
    this.flesh.reset();
    this.eyes.reset();
    this.solids.reset();
    for (const puppet of puppets) {
      isEasing = puppet.animate(seconds, heightAt) || isEasing;
      if (puppet.size < 0.03) continue;
      if (puppet.figure.parts[0].shape === 'ball') this.drawSticks(puppet);
      else this.solids.put(puppet);
      this.drawFace(puppet);
      if (puppet.frost > 0.05) this.drawIcicles(puppet);
    }
    return isEasing;
  }

  private drawSticks({ figure: { parts, joints, head }, places, tints, size, frost }: Puppet): void {
    const belly = 0.85 * (1 - frost);
    const girthAt = (part: number, other: number, isTrunk: boolean): number => {
      const { role, girth } = parts[part];
      if (role === 'foot') return 0.6 * girth;
      if (isTrunk) return part === head ? 0.75 * girth : girth;
      return role === 'trunk' ? Math.min(girth, SHOULDER * parts[other].girth) : girth;
    };
    for (const { from: a, to: b } of joints) {
      const isTrunk = parts[a].role === 'trunk' && parts[b].role === 'trunk';
      const [start, end] = [size * girthAt(a, b, isTrunk), size * girthAt(b, a, isTrunk)];
      this.flesh.put(places[a], start, places[b], end, tints[a], tints[b]);
      if (isTrunk) this.flesh.detail(2, belly, 0, 0);
    }
    parts.forEach(({ role, girth }, part) => {
      if (role !== 'foot' && part !== head) return;
      this.flesh.put(places[part], size * girth, places[part], size * girth, tints[part], tints[part]);
      if (part === head) this.flesh.detail(0, belly, 0, 0);
    });
  }

  private drawFace(puppet: Puppet): void {
    const { figure, head, facing, gaze, side, state, mood } = puppet;
    const { girth, shape } = figure.parts[figure.head];
    const unit = puppet.size * girth;
    const tint = puppet.tints[figure.head];
    // A box's corners reach past its girth.
    const reach = unit * (shape === 'cuboid' ? 1.35 : 1);
    const onHead = (target: Vector3, ahead: number, aside: number, up: number): Vector3 =>
      target
        .set(facing.x * ahead - facing.z * aside, up, facing.z * ahead + facing.x * aside)
        .multiplyScalar(reach)
        .add(head);
    const isPlayer = side === 'player';
    const eye = Math.max(0.12 * puppet.size, unit * (isPlayer ? 0.58 : 0.52));
    const scowl = mood === 'weary' ? -0.35 : mood === 'keen' && !isPlayer ? 0.55 : 0;

    for (const hand of SIDES) {
      onHead(from, 0.5, 0.52 * hand, 0.68);
      this.eyes.put(from, eye, from, eye, tint, tint);
      this.eyes.detail(gaze.x, gaze.y, gaze.z, state === 'alive' ? puppet.openness : -1, -scowl * hand);
      if (isPlayer) {
        to.set(-facing.z * hand, 0.45, facing.x * hand).multiplyScalar(0.6 * unit);
        this.flesh.put(puppet.sprout, 0.1 * unit, to.add(puppet.sprout), 0.27 * unit, STALK, LEAF);
      } else {
        onHead(from, -0.25, 0.6 * hand, 0.6);
        this.flesh.put(from, 0.3 * unit, onHead(to, -0.3, 1.2 * hand, 1.65), 0.04 * unit, HORN, HORN);
        onHead(from, 0.95, 0.3 * hand, -0.05);
        this.flesh.put(from, 0.12 * unit, onHead(to, 1.12, 0.3 * hand, -0.45), 0.02 * unit, HORN, HORN);
      }
      onHead(from, 0.9, 0.4 * hand, isPlayer ? 0.1 : -0.02);
      this.flesh.put(from, 0.05 * unit, onHead(to, 1, 0, isPlayer ? -0.06 : 0.06), 0.06 * unit, MOUTH, MOUTH);
    }
    if (isPlayer) this.flesh.put(onHead(from, -0.15, 0, 0.8), 0.12 * unit, puppet.sprout, 0.09 * unit, STALK, STALK);
  }

  private drawIcicles({ figure: { parts, head }, places, frost }: Puppet): void {
    parts.forEach(({ girth, role }, part) => {
      if (part === head || role === 'foot') return;
      to.set(0.45 * Math.sin(5 * part), 1, 0.45 * Math.cos(3 * part)).multiplyScalar(frost * (0.5 + 1.6 * girth));
      this.flesh.put(places[part], 0.75 * girth, to.add(places[part]), 0.02, ICE, SNOW);
    });
  }
}
