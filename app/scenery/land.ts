import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  Vector2,
  Vector3,
} from 'three';
import type { Hills } from '../../src/creatures/internal.js';
import type { Tile, Tiles } from '../../src/framsbots/internal.js';
import { patchShader } from '../stage/patch-shader.js';
import { DECAL_GLSL, type GroundDecals } from './ground-decals.js';
import { solidTiles } from './solid-tiles.js';
import type { Theme } from './themes.js';

/** How far the land beyond the field is drawn, m. The haze hides its end. */
export const FAR = 2500;

/** Hills are shaded as if they were this many times as high. */
const RELIEF = 3;
/** Between the lowest ground and the highest. */
const CONTOURS = 6;
/** m */
const COPING = { width: 0.45, height: 0.04 };
/** In place of a `crest`, these mark bare stone: the sides and coping of a wall, and its top. */
const BARE = 1e4;
const SLAB = 2e4;

type Corner = [x: number, y: number, z: number];

/** Gathers flat faces. Each vertex also knows its `crest`, the height of the turf above it. */
class Faces {
  private readonly positions: number[] = [];
  private readonly crests: number[] = [];

  /** Corners go anticlockwise, seen from outside. */
  top(...corners: Corner[]): void {
    this.quad(
      corners,
      corners.map(([, y]) => y),
    );
  }

  /** The top of a wall. */
  slab(corners: Corner[]): void {
    this.quad(corners, Array(4).fill(SLAB));
  }

  /** From the line `a` to `b` down to two heights. Seen from outside, `a` is on the left. */
  wall(a: Corner, b: Corner, underA: number, underB: number, crest = BARE): void {
    const below = ([x, y, z]: Corner, under: number): Corner => [x, Math.min(y, under), z];
    this.quad([a, below(a, underA), below(b, underB), b], Array(4).fill(crest));
  }

  /** A strip of stone along the top of a wall, which sets it off from the grass below. */
  coping(a: Corner, b: Corner, innerA: Corner, innerB: Corner): void {
    const raised = [a, b, innerB, innerA].map(([x, y, z]): Corner => [x, y + COPING.height, z]);
    this.quad(raised, Array(4).fill(BARE));
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('crest', new Float32BufferAttribute(this.crests, 1));
    geometry.computeVertexNormals();
    return geometry;
  }

  private quad(corners: Corner[], crests: number[]): void {
    for (const index of [0, 1, 2, 0, 2, 3]) {
      this.positions.push(...corners[index]);
      this.crests.push(crests[index]);
    }
  }
}

/** The heights of a tile's corners: back left, front left, front right, back right. */
const heightsOf = ({ along, start, end }: Tile): number[] =>
  along === 'x' ? [start, start, end, end] : [start, end, end, start];

/** To the neighbour across each side, in the order of the corners. */
const ACROSS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

function stepToward(from: Corner, to: Corner): Corner {
  const share = Math.min(0.5, COPING.width / Math.hypot(to[0] - from[0], to[2] - from[2]));
  return from.map((value, axis) => value + share * (to[axis] - value)) as Corner;
}

export function tileGeometry({ columns, rows, tiles }: Tiles, size: number): BufferGeometry {
  const faces = new Faces();
  const isSolid = solidTiles({ columns, rows, tiles });
  tiles.forEach((tile, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const corners = heightsOf(tile).map((y, corner): Corner => {
      const [right, front] = [Number(corner > 1), Number(corner === 1 || corner === 2)];
      return [((column + right) / columns - 0.5) * size, y, ((row + front) / rows - 0.5) * size];
    });
    if (isSolid[at]) faces.slab(corners);
    else faces.top(...corners);
    ACROSS.forEach(([dx, dz], side) => {
      const isInside = column + dx >= 0 && column + dx < columns && row + dz >= 0 && row + dz < rows;
      const theirs = isInside ? heightsOf(tiles[at + dx + dz * columns]) : [0, 0, 0, 0];
      const [a, b, behindB, behindA] = [0, 1, 2, 3].map((turn) => corners[(side + turn) % 4]);
      const [underA, underB] = [theirs[(side + 3) % 4], theirs[(side + 2) % 4]];
      if (underA > a[1] - 1e-6 && underB > b[1] - 1e-6) return;
      faces.wall(a, b, underA, underB);
      faces.coping(a, b, stepToward(a, behindA), stepToward(b, behindB));
    });
  });
  return faces.geometry();
}

export function hillGeometry({ size, columns, rows, heights }: Hills): BufferGeometry {
  // A plane's squares are cut along the same diagonal as the physics engine's.
  const geometry = new PlaneGeometry(size, size, columns - 1, rows - 1).rotateX(-Math.PI / 2);
  const position = geometry.getAttribute('position');
  for (let at = 0; at < position.count; at++) position.setY(at, heights[at]);
  // Slopes that creatures can walk are too gentle to show, so they are shaded as if steeper.
  geometry.scale(1, RELIEF, 1).computeVertexNormals();
  for (let at = 0; at < position.count; at++) position.setY(at, heights[at]);
  return geometry.setAttribute('crest', new Float32BufferAttribute(Float32Array.from(heights), 1));
}

const squareOf = (half: number): Corner[] => [
  [-half, 0, -half],
  [-half, 0, half],
  [half, 0, half],
  [half, 0, -half],
];

/** Level land all round a square, or with `cliff`, a drop of that many metres at its edge. */
export function surroundGeometry(size: number, cliff?: number): BufferGeometry {
  const faces = new Faces();
  // In rings, as the corners of one vast triangle would leave no precision for the ground nearby.
  for (let half = size / 2; half < FAR; half *= 3) {
    const [inner, outer] = [squareOf(half), squareOf(3 * half)];
    inner.forEach((corner, side) => {
      const next = (side + 1) % 4;
      if (cliff === undefined) faces.top(corner, outer[side], outer[next], inner[next]);
      else if (half === size / 2) faces.wall(corner, inner[next], -cliff, -cliff, 0);
    });
  }
  return faces.geometry();
}

const VARYINGS = 'varying vec3 vPlace, vFacing; varying float vCrest;';

const PAINT = /* glsl */ `
  vec2 p = vPlace.xz;
  float contour = 0.0;
  float blur = 0.01 + max(fwidth(p.x), fwidth(p.y));
  float beyond = max(abs(p.x), abs(p.y)) - field.x;
  float blotch = sin(0.23 * p.x + 1.7 * sin(0.17 * p.y)) * sin(0.19 * p.y + 1.3 * sin(0.13 * p.x));
  vec2 mown = clamp((abs(fract((p + field.x) / (2.0 * field.y) + 0.25) - 0.5) - 0.25) * field.y / blur, -1.0, 1.0);
  vec3 turf = mix(lawnLight, lawnDark, 0.5 + 0.5 * mown.x * mown.y * (1.0 - field.z)) * (1.0 + 0.05 * blotch);
  // Drifts of clover and sun-dried patches, with scalloped rims. On hills they would muddle the contours.
  float drift = blotch + 0.3 * sin(0.61 * p.x + 0.37 * p.y) + 0.05 * sin(2.9 * p.x) * sin(3.1 * p.y);
  turf *= mix(vec3(1), vec3(0.76, 0.92, 0.95), smoothstep(0.72, 0.73 + 0.3 * blur, drift - field.z));
  turf *= mix(vec3(1), vec3(1.2, 1.06, 1.12), smoothstep(0.78, 0.79 + 0.3 * blur, -drift - field.z));
  // Higher is paler, so that the lie of the land reads from above.
  if (field.z == 0.0) turf *= 1.0 + clamp(vCrest * vec3(0.13, 0.06, 0.03), -0.55, 0.45);
  else {
    // Hills are drawn as on a map: tinted in bands from the lowest ground to the highest, with contour lines.
    float band = ${CONTOURS}.0 * (vCrest + 0.02 * blotch - heights.x) / (heights.y - heights.x) + 0.5;
    float pixel = fwidth(band) + 1e-4;
    float tint = (floor(band) + smoothstep(1.0 - pixel, 1.0, fract(band))) / ${CONTOURS}.0;
    turf = mix(turf * vec3(0.55, 0.64, 0.75), mix(turf, vec3(0.52, 0.88, 0.44), 0.5), tint);
    contour = smoothstep(1.4, 0.4, (0.5 - abs(fract(band) - 0.5)) / pixel);
    // The sky lights every slope alike, so those that face the sun are brightened further.
    turf *= 1.0 + 0.75 * dot(normalize(vFacing).xz, vec2(-0.83, 0.55));
  }
  turf = mix(turf, wild * (1.0 + 0.09 * smoothstep(0.1, 0.14, drift)), smoothstep(-blur, blur, beyond));
  turf = mix(turf, vec3(0.95, 0.88, 0.68), 0.85 * smoothstep(0.3 + blur, 0.3 - blur, abs(beyond + 0.3)));

  float run = p.x + p.y;
  float course = vPlace.y / 0.7;
  vec2 brick = vec2(run / 1.5 + 0.5 * floor(course), course);
  vec2 joint = abs(fract(brick) - 0.5);
  vec3 wall = stone * (0.92 + 0.12 * fract(sin(dot(floor(brick), vec2(12.9, 78.2))) * 437.5));
  wall *= 1.0 - 0.25 * smoothstep(0.43, 0.48, max(joint.x - 0.025, joint.y));
  if (vCrest > ${BARE / 2}.0) turf = 1.12 * stone;
  if (vCrest > ${(BARE + SLAB) / 2}.0) {
    vec2 seam = abs(fract(p / 1.7) - 0.5);
    turf = stone * (0.8 + 0.08 * fract(sin(dot(floor(p / 1.7), vec2(12.9, 78.2))) * 437.5));
    turf *= 1.0 - 0.16 * smoothstep(0.47 - 0.5 * blur, 0.47 + 0.5 * blur, max(seam.x, seam.y));
  }
  float fringe = vCrest - vPlace.y - 0.16 - 0.13 * abs(sin(3.0 * run));
  wall = mix(0.8 * lawnDark, wall, smoothstep(0.0, 0.04, fringe));
  bool isWall = abs(vFacing.y) < 0.02 && field.z == 0.0;
  diffuseColor.rgb = isWall ? wall : turf;`;

/** After the lighting. Decals lie on turf alone, and contour lines show through them. */
const PAINT_OVER = /* glsl */ `
  vec4 decal = isWall || vCrest > ${BARE / 2}.0 ? vec4(0) : decalAt(p);
  gl_FragColor.rgb = (gl_FragColor.rgb * (1.0 - decal.a) + decal.rgb) * (1.0 - 0.2 * contour);`;

export interface Land {
  theme: Theme;
  size: number;
  hills?: Hills;
  decals: GroundDecals;
}

/** The lowest and the highest ground, spread to a metre at least, so that ripples are not painted as mountains. */
function heightRange(hills: Hills | undefined): Vector2 {
  const heights = Array.from(hills?.heights ?? [0]);
  const lowest = heights.reduce((a, b) => Math.min(a, b));
  return new Vector2(
    lowest,
    heights.reduce((a, b) => Math.max(a, b), lowest + 1),
  );
}

/** Paints any of the geometries above: a mown field in wild grass, with walls of stone. */
export function landMesh(geometry: BufferGeometry, { theme, size, hills, decals }: Land): Mesh {
  const square = size / (2 * Math.max(1, Math.round(size / 10)));
  const material = patchShader(new MeshLambertMaterial(), {
    uniforms: {
      lawnLight: { value: new Color(theme.lawn[0]) },
      lawnDark: { value: new Color(theme.lawn[1]) },
      wild: { value: new Color(theme.wild) },
      stone: { value: new Color(theme.stone) },
      field: { value: new Vector3(size / 2, square, Number(hills !== undefined)) },
      heights: { value: heightRange(hills) },
      ...decals.uniforms,
    },
    vertex: {
      common: `attribute float crest; ${VARYINGS}`,
      begin_vertex: 'vPlace = position; vFacing = normal; vCrest = crest;',
    },
    fragment: {
      common: `uniform vec3 lawnLight, lawnDark, wild, stone, field; uniform vec2 heights; ${VARYINGS} ${DECAL_GLSL}`,
      color_fragment: PAINT,
      colorspace_fragment: PAINT_OVER,
    },
  });
  return Object.assign(new Mesh(geometry, material), { receiveShadow: true });
}
