import { ArgumentError, callback, object, optional, refuse } from '../../fields/checks.js';
import type { ObstacleOptions, Shape } from '../../geometry/obstacle-options.js';
import type { Obstacle, Obstacles } from '../../geometry/obstacles.js';
import { areSameNumbers } from './changes.js';
import { type Characters, charactersOf } from './characters.js';
import { dimensionsKept, type Matrix } from './matrix.js';
import { readTriangles, type TriangleSource } from './triangles.js';

/** A world, or a lone set of obstacles. */
export type ObstacleTarget =
  | {
      /** The world's obstacles. */
      obstacles: Obstacles;
    }
  | Obstacles;

/** What `addObstacles` takes: the options of any obstacle, for every mesh. */
export interface SceneObstacleOptions<Mesh> extends ObstacleOptions {
  /** Decides for each mesh: `false` leaves it out, and an object overrides the other options. */
  each?: (mesh: Mesh) => ObstacleOptions | boolean | undefined;
}

/** The obstacles made from part of an engine's scene. */
export interface SceneObstacles<S extends Shape = 'mesh'> {
  /** One for each mesh, instance or collider. That is the `data` of each, unless you gave another. */
  readonly obstacles: Obstacle<S>[];
  /**
   * Catches up with whatever has moved, changed, come or gone. It visits everything, so add still scenery and moving
   * things separately.
   */
  update(): void;
  /** Removes all of these obstacles. */
  remove(): void;
}

/** Triangles and where they stand. Pieces with the same `key` have the same triangles, and share one BVH. */
export interface MeshPiece {
  key: string;
  matrix: Matrix;
  triangles(): TriangleSource;
}

/** A box, sphere or capsule. Its `key` changes whenever its size or place does. */
export interface SolidPiece {
  key: string;
  matrix?: undefined;
  addTo(obstacles: Obstacles, material: ObstacleOptions): Obstacle;
}

export type Piece = MeshPiece | SolidPiece;

/** One of the engine's objects, as it is now. */
export interface SceneItem {
  source: object;
  /** How to speak of it in an error, such as `the mesh "Door"`. */
  label(): string;
  material: ObstacleOptions;
  /** By instance, with a gap for one that is not there. */
  pieces: readonly (Piece | undefined)[];
}

/** An obstacle, and what it was last made to match. */
interface Copy {
  obstacle: Obstacle;
  key: string;
  matrix: Matrix | undefined;
  material: ObstacleOptions;
}

/** Gives the options of each mesh, or nothing for one that is left out. */
export function materialChooser<Mesh>(
  options: SceneObstacleOptions<Mesh>,
): (mesh: Mesh) => ObstacleOptions | undefined {
  object(options, 'options');
  const { each, ...shared } = options;
  optional(callback())(each, 'each');
  return (mesh) => {
    const verdict = each?.(mesh) ?? true;
    return verdict === false ? undefined : { data: mesh, ...shared, ...(verdict === true ? {} : verdict) };
  };
}

/** What `obstacle.update` needs to get from one to the other. `null` puts an option back to its default. */
function changesBetween(before: ObstacleOptions, after: ObstacleOptions): Record<string, unknown> {
  const names = Object.keys({ ...before, ...after }) as (keyof ObstacleOptions)[];
  return Object.fromEntries(
    names.flatMap((name) => (before[name] === after[name] ? [] : [[name, after[name] ?? null]])),
  );
}

/** Keeps a set of obstacles in step with a list of an engine's objects, touching only those that changed. */
class SceneCopy {
  readonly #set: Obstacles;
  readonly #copies = new Map<object, (Copy | undefined)[]>();
  /** An obstacle for each key in use, to make instances of. */
  readonly #originals = new Map<string, Obstacle<'mesh'>>();

  constructor(set: Obstacles) {
    this.#set = set;
  }

  get obstacles(): Obstacle[] {
    return [...this.#copies.values()].flat().flatMap((copy) => copy?.obstacle ?? []);
  }

  /** Matches these, and leaves the rest alone. An item that cannot be used holds up no other: its error is returned. */
  matchSome(items: readonly SceneItem[], field: string): ArgumentError | undefined {
    let failure: ArgumentError | undefined;
    for (const item of items) {
      try {
        this.#matchItem(item);
      } catch (error) {
        if (!(error instanceof ArgumentError)) throw error;
        const isOption = error.field in item.material;
        failure ??= isOption
          ? new ArgumentError(error.field, `${error.message.slice(error.field.length + 1)}, for ${item.label()}`)
          : new ArgumentError(field, `holds ${item.label()}, whose ${error.message}`);
      }
    }
    return failure;
  }

  match(items: readonly SceneItem[], field: string): void {
    const failure = this.matchSome(items, field);
    const present = new Set(items.map(({ source }) => source));
    for (const [source, copies] of this.#copies) {
      if (present.has(source)) continue;
      for (const copy of copies) this.#drop(copy);
      this.#copies.delete(source);
    }
    const keys = new Set(items.flatMap(({ pieces }) => pieces.map((piece) => piece?.key)));
    for (const key of this.#originals.keys()) if (!keys.has(key)) this.#originals.delete(key);
    if (failure) throw failure;
  }

  /** Drops the copies of these objects, unless they are somebody's gear. */
  leaveOut(sources: readonly object[]): void {
    for (const source of sources) {
      const copies = this.#copies.get(source);
      if (!copies || copies.some((copy) => copy?.material.owner)) continue;
      for (const copy of copies) this.#drop(copy);
      this.#copies.delete(source);
    }
  }

  #matchItem({ source, material, pieces }: SceneItem): void {
    const copies = this.#copies.get(source) ?? [];
    this.#copies.set(source, copies);
    for (const copy of copies.splice(pieces.length)) this.#drop(copy);
    // Gear leaves the world with its owner, though its mesh may stay in the scene.
    const isOrphan = (material.owner as { removed?: boolean } | undefined)?.removed === true;
    for (let i = 0; i < pieces.length; i++) {
      const [copy, piece] = [copies[i], isOrphan ? undefined : pieces[i]];
      if (copy && piece && this.#adjust(copy, piece, material)) continue;
      copies[i] = piece && this.#create(piece, material);
      this.#drop(copy);
    }
  }

  /** Returns false if the obstacle has to be made anew. */
  #adjust(copy: Copy, { key, matrix }: Piece, material: ObstacleOptions): boolean {
    if (copy.key !== key) return false;
    if (copy.obstacle.removed) return copy.material.owner === material.owner;
    const changes = changesBetween(copy.material, material);
    if (matrix && copy.matrix && !areSameNumbers(matrix, copy.matrix)) {
      if (dimensionsKept(matrix) !== 'all' || dimensionsKept(copy.matrix) !== 'all') return false;
      changes.matrix = Array.from(matrix);
    }
    if (Object.keys(changes).length === 0) return true;
    copy.obstacle.update(changes);
    copy.matrix = (changes.matrix as Matrix | undefined) ?? copy.matrix;
    copy.material = material;
    return true;
  }

  #create(piece: Piece, material: ObstacleOptions): Copy | undefined {
    const obstacle = piece.matrix ? this.#addMesh(piece, material) : piece.addTo(this.#set, material);
    return obstacle && { obstacle, key: piece.key, matrix: piece.matrix && Array.from(piece.matrix), material };
  }

  #addMesh({ key, matrix, triangles }: MeshPiece, material: ObstacleOptions): Obstacle | undefined {
    const kept = dimensionsKept(matrix);
    if (kept === 'none') return undefined;
    // Such a matrix has no inverse to take rays into the mesh's space, so the vertices are moved instead.
    if (kept === 'some') return this.#set.addMesh({ ...readTriangles(triangles(), matrix), ...material });
    const original = this.#originals.get(key);
    if (original) return this.#set.addInstance(original, { ...material, matrix });
    const obstacle = this.#set.addMesh({ ...readTriangles(triangles()), ...material, matrix });
    this.#originals.set(key, obstacle);
    return obstacle;
  }

  #drop(copy: Copy | undefined): void {
    if (copy) this.#set.remove(copy.obstacle);
  }
}

export function obstaclesOf(target: ObstacleTarget): Obstacles {
  const set = (object(target, 'world').obstacles ?? target) as Partial<Obstacles>;
  return set.addMesh ? (set as Obstacles) : refuse('world', 'a World or an Obstacles', target);
}

/**
 * Makes obstacles of what `survey` lists, now and at each `update`. `field` is the argument that holds the scene.
 * `refresh` catches up with some items alone.
 */
export function copyScene<S extends Shape>(
  set: Obstacles,
  field: string,
  survey: (characters: Characters) => SceneItem[],
): { scene: SceneObstacles<S>; refresh(items: SceneItem[]): void } {
  const copy = new SceneCopy(set);
  const characters = charactersOf(set);
  function update(): void {
    characters.scenes.add(copy);
    copy.match(survey(characters), field);
  }
  function remove(): void {
    characters.scenes.delete(copy);
    copy.match([], field);
  }
  try {
    update();
  } catch (error) {
    remove();
    throw error;
  }
  function refresh(items: SceneItem[]): void {
    const failure = copy.matchSome(items, field);
    if (failure) throw failure;
  }
  const scene = {
    get obstacles() {
      return copy.obstacles as Obstacle<S>[];
    },
    update,
    remove,
  };
  return { scene, refresh };
}
