// Where a line meets a shape, worked out the slow way and by other methods than the library's: a search along the
// distance to the surface for solids, and signed volumes for triangles.
import { Matrix4, Quaternion, Vector3 } from 'three';

export const v = ({ x, y, z }) => new Vector3(x, y, z);

function turnOf({ rotation, yaw }) {
  if (rotation) return new Quaternion(rotation.x, rotation.y, rotation.z, rotation.w).normalize();
  return new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), ((yaw ?? 0) * Math.PI) / 180);
}

// A solid has a `center`, a `reach` from it, and a `depthAt` an offset from it that is negative inside, and convex.

function box(center, size, turn = new Quaternion()) {
  const m = new Matrix4().makeRotationFromQuaternion(turn).elements;
  const beyond = (at, x, y, z, edge) => Math.abs(m[at] * x + m[at + 1] * y + m[at + 2] * z) - edge / 2;
  const depthAt = (x, y, z) =>
    Math.max(beyond(0, x, y, z, size.x), beyond(4, x, y, z, size.y), beyond(8, x, y, z, size.z));
  return { center: v(center), reach: v(size).length() / 2, depthAt };
}

function capsule(start, end, radius) {
  const axis = v(end).sub(start);
  const squared = axis.lengthSq() || 1;
  const depthAt = (x, y, z) => {
    const t = Math.max(0, Math.min(1, (x * axis.x + y * axis.y + z * axis.z) / squared));
    return Math.sqrt((x - t * axis.x) ** 2 + (y - t * axis.y) ** 2 + (z - t * axis.z) ** 2) - radius;
  };
  return { center: v(start), reach: axis.length() + radius, depthAt };
}

function tiles({ columns, rows, tileSize, height, position, isSolid }) {
  const boxes = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const center = new Vector3((column + 0.5) * tileSize, height / 2, (row + 0.5) * tileSize).add(position);
      if (isSolid(column, row)) boxes.push(box(center, { x: tileSize, y: height, z: tileSize }));
    }
  }
  return boxes;
}

/** Each triangle keeps the side that was its front, also in a mirrored mesh. */
function triangles(mesh) {
  const { positions, indices = positions.slice(0, positions.length / 3).map((_, i) => i) } = mesh;
  const matrix = mesh.matrix
    ? new Matrix4().fromArray(mesh.matrix)
    : new Matrix4().compose(v(mesh.position ?? new Vector3()), turnOf(mesh), v(mesh.scale ?? { x: 1, y: 1, z: 1 }));
  const winding = matrix.determinant() > 0 ? [0, 1, 2] : [0, 2, 1];
  return Array.from({ length: indices.length / 3 }, (_, i) => {
    const corners = winding.map((j) => new Vector3().fromArray(positions, 3 * indices[3 * i + j]).applyMatrix4(matrix));
    return { corners, center: corners[0], reach: Math.max(...corners.map((corner) => corner.distanceTo(corners[0]))) };
  });
}

/** The convex pieces of an obstacle's description, and a ball round them all. */
export function piecesOf(thing) {
  const pieces = {
    box: () => [box(thing.center, thing.size, turnOf(thing))],
    sphere: () => [capsule(thing.center, thing.center, thing.radius)],
    capsule: () => [capsule(thing.start, thing.end, thing.radius)],
    tiles: () => tiles(thing),
    mesh: () => triangles(thing),
  }[thing.shape]();
  const center = pieces[0]?.center ?? new Vector3();
  return {
    pieces,
    center,
    reach: Math.max(0, ...pieces.map((piece) => piece.center.distanceTo(center) + piece.reach)),
  };
}

/** A segment that notes when it passes within `blur` metres of an edge, or ends at a surface, and so cannot be sure. */
export class Line {
  isUnsure = false;

  constructor(from, to, blur) {
    this.from = from;
    this.way = v(to).sub(from);
    this.length = this.way.length();
    this.blur = blur;
    /** The most that the library allows at a ray's ends. */
    this.allowance = 6e-5 * this.length + blur;
  }

  mayTouch({ center, reach }) {
    const { from, way } = this;
    const [x, y, z] = [center.x - from.x, center.y - from.y, center.z - from.z];
    const t = Math.max(0, Math.min(1, (x * way.x + y * way.y + z * way.z) / this.length ** 2));
    return (x - t * way.x) ** 2 + (y - t * way.y) ** 2 + (z - t * way.z) ** 2 <= (reach + 2 * this.allowance) ** 2;
  }

  /** `{ enter, leave }` for each piece that it meets, nearest first, in fractions that are endless past its ends. */
  meet(shape) {
    if (!this.mayTouch(shape)) return [];
    return shape.pieces
      .flatMap((piece) => (this.mayTouch(piece) && (piece.corners ? this.#triangle(piece) : this.#solid(piece))) || [])
      .sort((a, b) => a.enter - b.enter);
  }

  #solid({ center, depthAt }) {
    const { x, y, z } = v(this.from).sub(center);
    const { way, blur } = this;
    const depth = (t) => depthAt(x + t * way.x, y + t * way.y, z + t * way.z);
    const [first, last] = [depth(0), depth(1)];
    this.isUnsure ||= Math.min(Math.abs(first), Math.abs(last)) < this.allowance;
    let inside = first < 0 ? 0 : 1;
    for (let low = 0, high = 1; depth(inside) >= -blur; inside = (low + high) / 2) {
      const third = (high - low) / 3;
      if (depth(low + third) < depth(high - third)) high -= third;
      else low += third;
      const least = depth((low + high) / 2) - (high - low) * this.length;
      if (least > blur) return undefined;
      if (high - low > 1e-14) continue;
      this.isUnsure = true;
      return undefined;
    }
    const surfaceToward = (outside) => {
      let within = inside;
      for (let i = 0; i < 48; i++) {
        const middle = (within + outside) / 2;
        if (depth(middle) < 0) within = middle;
        else outside = middle;
      }
      return within;
    };
    return { enter: first < 0 ? -Infinity : surfaceToward(0), leave: last < 0 ? Infinity : surfaceToward(1) };
  }

  #triangle({ corners }) {
    const { way } = this;
    const [a, b, c] = corners.map((corner) => v(corner).sub(this.from));
    const normal = v(b).sub(a).cross(v(c).sub(a)).normalize();
    const facing = Math.sign(normal.dot(way));
    const pastEdge = (p, q) => (facing * v(p).cross(q).dot(way)) / v(q).sub(p).cross(way).length();
    const inside = Math.min(pastEdge(a, b), pastEdge(b, c), pastEdge(c, a));
    if (inside < -this.blur) return undefined;
    const heights = [normal.dot(a), normal.dot(a) - normal.dot(way)];
    this.isUnsure ||= !(inside > this.blur) || Math.min(...heights.map(Math.abs)) < this.allowance;
    const t = heights[0] / normal.dot(way);
    return t > 0 && t < 1 ? { enter: t, leave: t, facing } : undefined;
  }
}

/** Where the first of some stretches has a surface; endless if the segment lies within it. */
export const firstSurface = (stretches) =>
  Math.min(...stretches.map(({ enter, leave }) => (enter > 0 ? enter : leave)));
