import type { Obstacle, RotationOptions, Shapes, TileMap, Vector, World } from 'packhunt';
import { trianglesOf } from 'packhunt/recorder';
import {
  BoxGeometry,
  BufferGeometry,
  Color,
  CylinderGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  Plane,
  Quaternion,
  SphereGeometry,
  Vector3,
} from 'three';
import { Instances } from '../stage/instances.js';

const UP = new Vector3(0, 1, 0);
const UNTURNED = new Quaternion();
const WALL = new Color(0x8b7fae);
/** It must show on the ground in any light. */
const NIGHT_WALL = new Color(0x0c0820);
/** For what lets some sight through. */
const HAZE = new Color(0xffffff);

/** Metres above the ground, between which walls are drawn at night. */
const SLICE = { from: 0.05, to: 2.2 };

/** Everything is see-through, so that no roof or wall hides what happened. */
const glass = (color?: Color): MeshLambertMaterial =>
  new MeshLambertMaterial({ ...(color && { color }), transparent: true, opacity: 0.45, depthWrite: false });

const vectorOf = (vector: Vector): Vector3 => new Vector3().copy(vector);

function turnOf({ rotation, yaw }: RotationOptions): Quaternion {
  if (rotation) return new Quaternion(rotation.x, rotation.y, rotation.z, rotation.w).normalize();
  return new Quaternion().setFromAxisAngle(UP, MathUtils.degToRad(yaw ?? 0));
}

/** A world's obstacles, whatever their shapes. */
export class ObstacleView extends Group {
  private readonly boxes = new Instances(new BoxGeometry(), glass());
  private readonly balls = new Instances(new SphereGeometry(1, 16, 10), glass());
  private readonly tubes = new Instances(new CylinderGeometry(1, 1, 1, 16, 1, true), glass());
  private readonly meshMaterial = Object.assign(glass(WALL), { side: DoubleSide, flatShading: true, opacity: 0.3 });
  /** By their triangles, which instances share. */
  private readonly geometries = new Map<ArrayLike<number>, BufferGeometry>();
  private readonly meshes: Mesh[] = [];
  private meshCount = 0;
  private wall = WALL;

  constructor() {
    super();
    this.add(this.boxes, this.balls, this.tubes);
  }

  /** At night, it takes the height of the ground whose light is shown. */
  draw(world: World, litGround?: number): void {
    this.slice(litGround);
    for (const instances of [this.boxes, this.balls, this.tubes]) instances.reset();
    this.meshCount = 0;
    for (const obstacle of world.obstacles) this.drawOne(obstacle);
    for (const [i, mesh] of this.meshes.entries()) mesh.visible = i < this.meshCount;
  }

  /** Draws only the storey whose ground is at this height, since floors and roofs would veil its light. Or else all. */
  private slice(ground: number | undefined): void {
    this.wall = ground === undefined ? WALL : NIGHT_WALL;
    this.meshMaterial.color.copy(this.wall);
    const planes =
      ground === undefined
        ? []
        : [new Plane(UP, -ground - SLICE.from), new Plane(UP.clone().negate(), ground + SLICE.to)];
    for (const material of [this.boxes.material, this.balls.material, this.tubes.material, this.meshMaterial]) {
      Object.assign(material, { clippingPlanes: planes });
    }
  }

  override dispose(): void {
    for (const geometry of this.geometries.values()) geometry.dispose();
  }

  private drawOne(obstacle: Obstacle): void {
    const { shape, options } = obstacle;
    const color = options.passes ? HAZE : this.wall;
    const put = (instances: Instances, center: Vector3, size: Vector3, turn = UNTURNED): void =>
      void instances.put(new Matrix4().compose(center, turn, size), color);
    const putBall = (center: Vector, radius: number): void =>
      put(this.balls, vectorOf(center), new Vector3().setScalar(radius));

    if (shape === 'box') {
      const box = options as Shapes['box'];
      put(this.boxes, vectorOf(box.center), vectorOf(box.size), turnOf(box));
    } else if (shape === 'sphere') {
      const { center, radius } = options as Shapes['sphere'];
      putBall(center, radius);
    } else if (shape === 'capsule') {
      const { start, end, radius } = options as Shapes['capsule'];
      const span = vectorOf(end).sub(start);
      const size = new Vector3(radius, span.length(), radius);
      put(this.tubes, vectorOf(start).lerp(end, 0.5), size, new Quaternion().setFromUnitVectors(UP, span.normalize()));
      for (const cap of [start, end]) putBall(cap, radius);
    } else if (shape === 'tiles') {
      for (const [center, size] of runsOf(obstacle as TileMap)) put(this.boxes, center, size);
    } else this.drawMesh(obstacle as Obstacle<'mesh'>);
  }

  private drawMesh(obstacle: Obstacle<'mesh'>): void {
    const corners = trianglesOf(obstacle);
    let geometry = this.geometries.get(corners);
    if (!geometry) {
      geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(Array.from(corners), 3));
      this.geometries.set(corners, geometry);
    }
    if (this.meshCount === this.meshes.length) {
      this.meshes.push(Object.assign(new Mesh(geometry, this.meshMaterial), { matrixAutoUpdate: false }));
      this.add(this.meshes[this.meshCount]);
    }
    const mesh = Object.assign(this.meshes[this.meshCount++], { geometry, matrixWorldNeedsUpdate: true });
    const { options } = obstacle;
    const { matrix, position = new Vector3(), scale = new Vector3(1, 1, 1) } = options;
    if (matrix) mesh.matrix.fromArray(matrix);
    else mesh.matrix.compose(vectorOf(position), turnOf(options), vectorOf(scale));
  }
}

/** The centre and size of each run of solid tiles in a row. */
function* runsOf(map: TileMap): Generator<[Vector3, Vector3]> {
  const { columns, rows, tileSize = 1, height = 3, position = new Vector3() } = map.options;
  for (let row = 0; row < rows; row++) {
    for (let start = 0, end = 0; start < columns; start = ++end) {
      while (map.isSolid(end, row)) end++;
      if (end === start) continue;
      const center = new Vector3(((start + end) / 2) * tileSize, height / 2, (row + 0.5) * tileSize).add(position);
      yield [center, new Vector3((end - start) * tileSize, height, tileSize)];
    }
  }
}
