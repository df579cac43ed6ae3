import { BoxGeometry, Color, Group, IcosahedronGeometry, Matrix4, MeshLambertMaterial, Vector3 } from 'three';
import { Instances } from '../../stage/instances.js';
import { type Field, HEDGE_RADIUS, WALL_HEIGHT, type Wall } from '../sim/field.js';

const STONES = [0xe6cfae, 0xd9bfa2, 0xeedbbd, 0xdfc7b0].map((hex) => new Color(hex));
const LEAVES = [0x2f8f68, 0x3f9e58, 0x5cb553].map((hex) => new Color(hex));
const COURSES = 3;
/** Between two stones, m. */
const JOINT = 0.07;

/** Where the joints fall along a side. Every other course is shifted by half a stone. */
function joints(length: number, isShifted: boolean): number[] {
  const count = Math.max(1, Math.round(length / 1.9));
  const inner = Array.from({ length: isShifted ? count : count - 1 }, (_, i) => (i + (isShifted ? 0.5 : 1)) / count);
  return [0, ...inner, 1].map((share) => (share - 0.5) * length);
}

function layStones(stones: Instances, { x, z, width, depth }: Wall): void {
  const height = WALL_HEIGHT / COURSES;
  for (let course = 0; course < COURSES; course++) {
    const [xs, zs] = [width, depth].map((side) => joints(side, course % 2 === 1));
    for (let i = 1; i < xs.length; i++) {
      for (let k = 1; k < zs.length; k++) {
        const stone = new Matrix4().makeScale(xs[i] - xs[i - 1] - JOINT, height - JOINT, zs[k] - zs[k - 1] - JOINT);
        stone.setPosition(x + (xs[i] + xs[i - 1]) / 2, (course + 0.5) * height, z + (zs[k] + zs[k - 1]) / 2);
        stones.put(stone, STONES[(i * i + 3 * k + course) % STONES.length]);
      }
    }
  }
  const mortar = new Matrix4().makeScale(width - 0.25, WALL_HEIGHT - 0.2, depth - 0.25);
  stones.put(mortar.setPosition(x, WALL_HEIGHT / 2, z), new Color(0x9c8377));
}

/** A field's walls and hedges. A hedge is a ring of bushes, so that a tank inside still shows from above. */
export function coverOf({ walls, hedges }: Field): Group {
  const stones = new Instances(new BoxGeometry(), new MeshLambertMaterial());
  const bushes = new Instances(new IcosahedronGeometry(1), new MeshLambertMaterial({ flatShading: true }));
  for (const wall of walls) layStones(stones, wall);
  for (const { x, z } of hedges) {
    for (let i = 0; i < 13; i++) {
      const [angle, size] = [(2 * Math.PI * i) / 11, 0.95 + 0.2 * Math.sin(5 * i)];
      const out = i < 11 ? HEDGE_RADIUS - 0.7 : 0.5 * (2 * i - 23);
      const bush = new Matrix4().makeRotationY(i).scale(new Vector3(size, i < 11 ? 1.25 * size : 0.7, size));
      bush.setPosition(x + out * Math.cos(angle), i < 11 ? 0.7 : 0.2, z + out * Math.sin(angle));
      bushes.put(bush, LEAVES[i % LEAVES.length]);
    }
  }
  stones.castShadow = stones.receiveShadow = bushes.castShadow = true;
  return new Group().add(stones, bushes);
}
