// The obstacles that are doors, as doors of a floor. The obstacle alone says whether one is open.

import { flag } from '../../fields/checks.js';
import type { StoredObstacle } from '../../geometry/stored-obstacle.js';
import { distance } from '../../math/vector.js';
import { checkDoor, type Door, type DoorOptions } from '../floor/doors.js';
import type { FloorShape } from '../floor/shape.js';
import type { Doorway, Ground } from './ground.js';
import { padded, rectangleRound } from './outline.js';

type Settings = Required<DoorOptions>;

const isSameLine = (a: Settings | undefined, b: Settings | undefined): boolean =>
  !!a && !!b && distance(a.from, b.from) === 0 && distance(a.to, b.to) === 0;

export class Leaves {
  #doorways: readonly Doorway[] = [];
  readonly #known = new WeakMap<StoredObstacle, { doorway: Doorway; settings: Settings; handle: Door }>();

  constructor(
    private readonly ground: Ground,
    private readonly shape: FloorShape,
  ) {}

  /** Returns whether a door came, went or moved. The ground under each of those is then to be built again. */
  follow(): boolean {
    const { ground, shape } = this;
    if (ground.doorways === this.#doorways) return false;
    this.#doorways = ground.doorways;
    const before = [...shape.doors.settings];
    shape.doors.setLeaves(ground.doorways.map((doorway) => this.#leafOf(doorway)));
    const after = shape.doors.settings;
    let hasMoved = false;
    for (let door = 0; door < Math.max(before.length, after.length); door++) {
      if (isSameLine(before[door], after[door])) continue;
      hasMoved = true;
      delete shape.thresholds[door];
      for (const { from, to } of [before[door] ?? [], after[door] ?? []].flat()) {
        ground.touch(padded(rectangleRound([from.x, 0, from.z, to.x, 0, to.z]), shape.layout.spacing));
      }
    }
    shape.thresholds.length = after.length;
    if (hasMoved || ground.jambs.length !== 2 * after.length) {
      const ends = after.flatMap(({ from, to }) => [from, to]);
      ground.jambs = ends.map(({ x, z }) => padded(rectangleRound([x, 0, z]), shape.layout.spacing));
    }
    return hasMoved;
  }

  #leafOf(doorway: Doorway): { settings: Settings; handle: Door } {
    const { obstacle, from, to } = doorway;
    const known = this.#known.get(obstacle);
    if (known?.doorway === doorway) return known;
    const { door, blocksWalking, openedBy } = obstacle.material;
    const settings = checkDoor({ from, to, open: door === 'open', blocksWalking, openedBy }, 'door');
    const leaf = { doorway, settings, handle: known?.handle ?? this.#handleOf(obstacle) };
    this.#known.set(obstacle, leaf);
    return leaf;
  }

  #handleOf(obstacle: StoredObstacle): Door {
    const latest = (): Doorway => {
      this.shape.doors.refresh?.();
      return this.#known.get(obstacle)?.doorway as Doorway;
    };
    return {
      obstacle,
      get from() {
        return { ...latest().from };
      },
      get to() {
        return { ...latest().to };
      },
      get open() {
        return obstacle.material.door === 'open';
      },
      set open(open: boolean) {
        if (flag(open, 'open') !== this.open) obstacle.update({ door: open ? 'open' : 'shut' });
      },
    };
  }
}
