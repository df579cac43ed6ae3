import { Random } from '@packhunt/core/math';
import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  Group,
  IcosahedronGeometry,
  Matrix4,
  MeshLambertMaterial,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Spot } from '../../src/creatures/internal.js';
import type { Level } from '../../src/framsbots/internal.js';
import { Instances } from '../stage/instances.js';
import { PALETTE } from '../stage/palette.js';
import type { HeightAt } from '../stage/pick.js';
import { WATER_LEVEL } from './edges.js';
import { wallTopsOf } from './solid-tiles.js';
import type { Theme } from './themes.js';

const ball = (radius: number, x: number, y: number, z: number, detail = 0): BufferGeometry =>
  new IcosahedronGeometry(radius, detail).translate(x, y, z);

const spike = (radius: number, height: number, sides: number): BufferGeometry =>
  new ConeGeometry(radius, height, sides, 1, true).translate(0, height / 2, 0);

const disc = (radius: number, sides: number, arc?: number): BufferGeometry =>
  new CircleGeometry(radius, sides, 0, arc).rotateX(-Math.PI / 2);

const SHAPES = {
  trunk: () => new CylinderGeometry(0.22, 0.36, 2.4, 5, 1, true).translate(0, 1.2, 0),
  crown: () => mergeGeometries([ball(1.9, 0, 3.6, 0, 1), ball(1.25, 1.3, 2.8, 0.4), ball(1.15, -1.2, 2.9, -0.5)]),
  pine: () => mergeGeometries([0, 1, 2].map((i) => spike(1.8 - 0.45 * i, 2.4, 7).translate(0, 1.1 + 1.25 * i, 0))),
  bush: () => mergeGeometries([ball(0.9, 0, 0.45, 0), ball(0.65, 0.85, 0.3, 0.2), ball(0.55, -0.7, 0.25, 0.3)]),
  rock: () => ball(0.8, 0, 0.2, 0).scale(1.2, 0.75, 1),
  tuft: () => mergeGeometries([-1, 0, 1].map((i) => spike(0.08, 0.5 - 0.1 * i * i, 3).rotateZ(0.5 * i))),
  flower: () =>
    mergeGeometries(
      [0, 1, 2, 3, 4].map((i) =>
        disc(0.1, 5)
          .translate(0.15, 0.14, 0)
          .rotateY(1.257 * i),
      ),
    ),
  pollen: () => disc(0.085, 6).translate(0, 0.17, 0),
  lily: () => disc(0.9, 10, 5.7),
};

type Kind = keyof typeof SHAPES;

const LOW: Kind[] = ['tuft', 'flower', 'pollen', 'lily'];

/** Blades with their own shading would read as dark specks. */
function litAsGround(geometry: BufferGeometry): BufferGeometry {
  const normal = geometry.getAttribute('normal');
  for (let at = 0; at < normal.count; at++) normal.setXYZ(at, 0, 1, 0);
  return geometry;
}

/** What grows in and about a field. Nothing that looks solid stands where a creature can walk. */
export function propsOf(
  level: Pick<Level, 'size' | 'edge' | 'terrain' | 'map'>,
  theme: Theme,
  heightAt: HeightAt,
): Group {
  const { size, edge } = level;
  const isOnWall = wallTopsOf(level);
  const group = new Group();
  const random = new Random(size);
  const solid = new MeshLambertMaterial({ flatShading: true });
  const lying = new MeshLambertMaterial();
  const made = new Map<Kind, Instances>();
  const half = size / 2;

  const pick = (colors: number[]): Color =>
    new Color(colors[random.index(colors.length)]).multiplyScalar(random.between(0.9, 1.1));
  const put = (kind: Kind, { x, z }: Spot, scale: number, color: Color, y = heightAt(x, z)): void => {
    if (isOnWall({ x, z })) return;
    const isLow = LOW.includes(kind);
    const instances =
      made.get(kind) ?? new Instances(isLow ? litAsGround(SHAPES[kind]()) : SHAPES[kind](), isLow ? lying : solid);
    if (!made.has(kind)) group.add(instances);
    made.set(kind, instances);
    instances.castShadow = !isLow;
    instances.receiveShadow = isLow;
    const matrix = new Matrix4().makeRotationY(random.between(0, 7)).scale(new Vector3().setScalar(scale));
    instances.put(matrix.setPosition(x, y, z), color);
  };
  /** From `near` to `far` metres beyond the edge, thinning outward. */
  const outside = (near: number, far: number): Spot => {
    const out = half + near + (far - near) * random.next() ** 1.7;
    const [across, side] = [random.between(-out, out), random.index(4)];
    return side < 2 ? { x: across, z: side ? out : -out } : { x: side > 2 ? out : -out, z: across };
  };
  const repeat = (count: number, place: () => void): void => {
    for (let i = 0; i < Math.min(count, 700); i++) place();
  };

  const reach = edge === 'teleport' ? half - 1 : half + (edge === 'open' ? 35 : 12);
  const anywhere = (): Spot => ({ x: random.between(-reach, reach), z: random.between(-reach, reach) });
  repeat(reach ** 2 / 6, () => put('tuft', anywhere(), random.between(0.8, 1.4), pick([theme.wild])));
  const flower = (spot: Spot, color: Color, y?: number): void => {
    const scale = random.between(0.7, 1.3);
    put('flower', spot, scale, color, y);
    put('pollen', spot, scale, new Color(PALETTE.sun), y);
  };
  repeat(Math.min(120, reach ** 2 / 26), () => {
    const [{ x, z }, color] = [anywhere(), pick(theme.petals)];
    repeat(2 + random.index(3), () => flower({ x: x + random.between(-1, 1), z: z + random.between(-1, 1) }, color));
  });

  if (edge === 'fence') {
    repeat(1.7 * size + 30, () => {
      const [spot, scale] = [outside(6, 45), random.between(0.9, 1.6)];
      const isPine = random.next() < 0.3;
      put('trunk', spot, scale, pick([PALETTE.wood]));
      put(isPine ? 'pine' : 'crown', spot, scale, pick(isPine ? [0x2e8566] : theme.crowns));
    });
    repeat(size, () => put('bush', outside(2.2, 14), random.between(0.7, 1.4), pick(theme.crowns)));
    repeat(size / 3, () => put('rock', outside(2, 20), random.between(0.5, 1.5), pick([PALETTE.stone])));
  } else if (edge === 'teleport') {
    repeat(1.5 * size, () => {
      const spot = outside(2.5, 35);
      put('lily', spot, random.between(0.7, 1.7), pick([theme.wild]), WATER_LEVEL + random.between(0.05, 0.15));
      if (random.next() < 0.35) flower(spot, pick(theme.petals), WATER_LEVEL + 0.1);
    });
    repeat(size / 3, () => put('rock', outside(4, 35), random.between(1, 2.6), pick([PALETTE.stone]), WATER_LEVEL));
  }
  return group;
}
