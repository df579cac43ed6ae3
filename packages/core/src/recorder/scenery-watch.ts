import type { Contents } from '../geometry/obstacle-index.js';
import { StoredObstacle } from '../geometry/stored-obstacle.js';
import { TileGrid } from '../geometry/tile-grid.js';
import { FIRST_TILE_BYTE } from '../kernel/layout/obstacles.js';
import type { FloorWays } from '../navigation/route-sound.js';
import { StoredLamp } from '../senses/light/lamp-store.js';
import type { WorldState } from '../world/state.js';

/** Bytes that an obstacle's options take, with a margin. */
const OBSTACLE_BYTES = 400;
const BYTES_PER_EXCEPTION = 60;
/** In place of a value that has not been reported yet. */
const UNKNOWN = Symbol();

/** Notices changes to a world's surroundings, and reports each as a call that sets the outcome. */
export class SceneryWatch {
  /** With the contents that each had before. */
  readonly #obstacles = new Map<StoredObstacle, Contents | undefined>();
  readonly #lamps = new Set<StoredLamp>();
  readonly #counted = new WeakSet<Contents>();
  #teams: unknown;
  #ambient = 1;
  #ways: unknown;
  #doors: unknown;

  constructor(
    private readonly state: WorldState,
    private readonly report: (call: unknown[], extraBytes?: number) => void,
  ) {}

  /** Comes before the change. */
  willChange(key: unknown): void {
    if (key instanceof StoredLamp) this.#lamps.add(key);
    else if (key instanceof StoredObstacle && !this.#obstacles.has(key)) this.#obstacles.set(key, key.contents);
  }

  /** Takes all that a keyframe holds as known. It does not hold the floor, so that is reported again. */
  reset(): void {
    this.#obstacles.clear();
    this.#lamps.clear();
    this.#teams = this.state.teams.exceptions;
    this.#ambient = this.state.systems.light.ambient;
    this.#ways = UNKNOWN;
  }

  flush(): void {
    const { teams, systems } = this.state;
    if (this.#obstacles.size > 0) {
      for (const [obstacle, before] of this.#obstacles) this.#reportObstacle(obstacle, before);
      this.#obstacles.clear();
    }
    if (this.#lamps.size > 0) {
      for (const { id, removed, settings } of this.#lamps) this.report(['setLamp', id, removed ? undefined : settings]);
      this.#lamps.clear();
    }
    if (this.#teams !== teams.exceptions) {
      this.#teams = teams.exceptions;
      this.report(['teams', teams.exceptions], BYTES_PER_EXCEPTION * teams.exceptions.length);
    }
    if (this.#ambient !== systems.light.ambient) {
      this.#ambient = systems.light.ambient;
      this.report(['ambient', this.#ambient]);
    }
    const ways = this.state.ways as FloorWays | undefined;
    const doors = ways?.graph.doors.open;
    if (this.#ways !== ways || this.#doors !== doors) {
      [this.#ways, this.#doors] = [ways, doors];
      this.report(['routeSound', ways?.graph, ways?.carriesAlerts, doors], 8 * (doors?.length ?? 0));
    }
  }

  #reportObstacle({ id, shape, removed, material, contents }: StoredObstacle, before: Contents | undefined): void {
    if (removed) {
      this.report(['removeObstacle', id]);
      return;
    }
    const fresh = contents === before ? undefined : contents;
    // Tiles change in place, so they are copied. Triangles never change, and instances share them.
    const tiles = fresh instanceof TileGrid ? fresh.bytes.slice(FIRST_TILE_BYTE) : undefined;
    this.report(['setObstacle', id, shape, material, tiles ?? fresh], OBSTACLE_BYTES + this.#bytesOf(fresh));
  }

  #bytesOf(contents: Contents | undefined): number {
    if (!contents || this.#counted.has(contents)) return 0;
    this.#counted.add(contents);
    return contents.bytes.length;
  }
}
