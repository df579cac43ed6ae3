// The game's rules. They know nothing of Phaser, and every length is in the map's pixels.
import {
  Crowd,
  captureWorld,
  Floor,
  FogOfWar,
  restoreWorld,
  routeSound,
  Squad,
  turnToward,
  World2D,
} from '@packhunt/core/2d';

export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);
const direction = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });

export const STEP = 1 / 60;
export const FOG_CELL = 16;

/** The layer of walls and furniture. Ferns lie on another: they hide, but stop no one. */
const SOLID = 1;
const THIEF_SPEED = { sneak: 85, run: 165 };
const RADIUS = 8;
const GUARD_GAIT = { radius: RADIUS, speed: 120, turnRate: 5 };
const GUARD_SENSES = {
  sight: { range: 250, darkRange: 50, fov: 80, noticeTime: 0.7, loseTime: 0.4, calmTime: 2.5 },
  hearing: { range: 220 },
  proximity: { range: 24 },
};
const EARSHOT = 420;
const REACH = 22;
const CATCH_DISTANCE = 22;
const THROW_DISTANCE = 200;
const BLACKOUT_SECONDS = 20;

export class Heist {
  /** All that changes in play and is not in the world. */
  facts = { outcome: undefined, goal: undefined, coins: 3, nextFootfall: 0, lightsBackAt: 0 };
  /** Called with each sound and how far it carries, for drawing. */
  onNoise = () => {};
  /** The last two moments at which no guard was alarmed, the older first. */
  #checkpoints = [];

  constructor(level) {
    const world = new World2D({ unitsPerMetre: 32 });
    for (const wall of level.walls) world.obstacles.add(wall);
    const floor = Floor.fromObstacles(world, { bounds: level.bounds, layers: SOLID, radius: RADIUS });
    routeSound(world, floor);
    const marked = (name) => level.objects.filter((object) => object.class === name);

    world.lights.ambient = 0.25;
    for (const { position, points } of marked('lamp')) {
      world.lights.add({ position, range: distance(position, points[0]), intensity: 1.3, layers: SOLID });
    }
    this.gems = marked('gem').map(({ position, name }) =>
      world.things.add({ position, tag: name, state: 'there', teams: ['guards'], noticeTime: 0.5 }),
    );
    this.fuseBox = marked('fuse')[0].position;
    this.exit = marked('thief')[0].position;

    const nightVision = { range: 340, darkRange: 340, fov: 360, layers: SOLID };
    this.thief = world.add({ team: 'thief', position: this.exit, sight: nightVision });
    const { width, height } = level.bounds;
    this.fog = new FogOfWar(world, {
      team: 'thief',
      columns: width / FOG_CELL,
      rows: height / FOG_CELL,
      tileSize: FOG_CELL,
    });

    this.crowd = new Crowd(world, floor);
    this.squad = new Squad(world, floor, {
      crowd: this.crowd,
      targetSpeed: THIEF_SPEED.run,
      searcherSpeed: GUARD_GAIT.speed,
      callRange: EARSHOT,
      giveUpAfter: 15,
      thoroughness: 0.7,
      reach: 12,
      heedsThings: false,
    });
    this.guards = marked('guard').map(({ points }) => {
      const rotation = direction(points[0], points[1]);
      const guard = world.add({ team: 'guards', position: points[0], rotation, ...GUARD_SENSES });
      this.crowd.add(guard, GUARD_GAIT);
      this.squad.add(guard, { patrol: points });
      return guard;
    });
    // A missing gem means that a thief is about, so the guards within earshot search from where it lay.
    world.on('reported', ({ position }) => this.squad.report({ position }, { range: EARSHOT }));
    this.world = world;
    this.floor = floor;
    this.#keepCheckpoint();
  }

  get stolen() {
    return this.gems.filter(({ state }) => state === 'gone').length;
  }

  get isBlackout() {
    return this.world.time < this.facts.lightsBackAt;
  }

  get isHunted() {
    return this.squad.hunts.length > 0;
  }

  walkTo(point) {
    this.facts.goal = this.floor.nearestReachable(this.thief.position, point);
  }

  /** The coin lands short of the first wall in its way. It has no maker, so guards look for it and not for the thief. */
  throwCoin() {
    if (this.facts.coins === 0 || this.facts.outcome) return;
    this.facts.coins--;
    const { position, forward } = this.thief;
    const ahead = (pixels) => ({ x: position.x + forward.x * pixels, y: position.y + forward.y * pixels });
    const hit = this.world.raycast(position, ahead(THROW_DISTANCE), { layers: SOLID, includeTransparent: true });
    this.#makeNoise(ahead(hit ? Math.max(0, hit.distance - 8) : THROW_DISTANCE), 1);
  }

  /** `way` is where the keys point, and is zero while none is held. */
  step({ way, isRunning }) {
    if (this.facts.outcome) return;
    this.#moveThief(way, isRunning);
    this.#touchThings();
    this.world.step(STEP);
    this.squad.update(STEP);
    this.crowd.update(STEP);
    const isOnThief = (guard) => distance(guard.position, this.thief.position) < CATCH_DISTANCE;
    if (this.guards.some(isOnThief)) this.facts.outcome ??= 'caught';
    if (!this.facts.outcome) this.#keepCheckpoint();
  }

  /** Goes back to before the guards were alarmed. Their minds, the gems and the lamps go back with the world. */
  rewind() {
    const [checkpoint] = this.#checkpoints;
    restoreWorld(this.world, checkpoint.frame);
    this.facts = { ...checkpoint.facts, goal: undefined };
    this.#checkpoints = [checkpoint];
  }

  #moveThief(way, isRunning) {
    const { thief, world, floor, facts } = this;
    const before = thief.position;
    const pixels = STEP * (isRunning ? THIEF_SPEED.run : THIEF_SPEED.sneak);
    const share = pixels / Math.hypot(way.x, way.y);
    const isSteered = share < Infinity;
    if (isSteered) facts.goal = undefined;
    const after = isSteered
      ? floor.slide(before, { x: before.x + way.x * share, y: before.y + way.y * share })
      : floor.moveToward(before, facts.goal ?? before, pixels);
    thief.place(after, turnToward(thief.rotation, isSteered ? way : direction(before, after), 14 * STEP));
    if (isRunning && distance(before, thief.position) > 0.5 && world.time >= facts.nextFootfall) {
      facts.nextFootfall = world.time + 0.3;
      this.#makeNoise(thief.position, 0.6, thief);
    }
  }

  #touchThings() {
    const { world, facts } = this;
    const isAt = (point) => distance(this.thief.position, point) < REACH;
    for (const gem of this.gems) if (gem.state === 'there' && isAt(gem.position)) gem.state = 'gone';
    if (isAt(this.fuseBox)) facts.lightsBackAt = world.time + BLACKOUT_SECONDS;
    for (const lamp of world.lights) {
      if (lamp.options.enabled === this.isBlackout) lamp.update({ enabled: !this.isBlackout });
    }
    if (this.stolen === this.gems.length && isAt(this.exit)) facts.outcome = 'escaped';
  }

  #makeNoise(position, loudness, maker) {
    this.world.sound({ position, loudness, maker });
    this.onNoise(position, loudness * GUARD_SENSES.hearing.range);
  }

  #keepCheckpoint() {
    const { world, thief } = this;
    const last = this.#checkpoints.at(-1);
    if (last && world.time - last.frame.time < 1.5) return;
    const isCalm = (guard) => guard.awareness(thief) === 0 && distance(guard.position, thief.position) > 64;
    if (this.isHunted || !this.guards.every(isCalm)) return;
    this.#checkpoints = [...this.#checkpoints.slice(-1), { frame: captureWorld(world), facts: { ...this.facts } }];
  }
}
