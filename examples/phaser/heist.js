// The game's rules. They know nothing of Phaser, and every length is in the map's pixels.
import { captureWorld, Floor, FogOfWar, restoreWorld, routeSound, Squad, World2D } from '@packhunt/core/2d';
import { direction, distance, Walker } from './walker.js';

export const STEP = 1 / 60;
export const FOG_CELL = 16;

/** The layer of walls and furniture. Ferns lie on another: they hide, but stop no one. */
const SOLID = 1;
const THIEF_SPEED = { sneak: 85, run: 165 };
const GUARD_SPEED = { chase: 135, 'cut-off': 135, search: 80, investigate: 70, usual: 46 };
const GUARD_SENSES = {
  sight: { range: 250, darkRange: 50, fov: 80, noticeTime: 0.7, loseTime: 0.4, calmTime: 2.5 },
  hearing: { range: 220 },
  proximity: { range: 20 },
};
const REACH = 22;
const CATCH_DISTANCE = 15;
const THROW_DISTANCE = 200;
const BLACKOUT_SECONDS = 20;

export class Heist {
  /** All that changes in play and is not in the world. */
  facts = { outcome: undefined, coins: 3, nextFootfall: 0, lightsBackAt: 0 };
  /** Called with each sound and how far it carries, for drawing. */
  onNoise = () => {};
  /** The last two moments at which no guard was alarmed, the older first. */
  #checkpoints = [];

  constructor(level) {
    const world = new World2D({ unitsPerMetre: 32 });
    for (const wall of level.walls) world.obstacles.add(wall);
    const floor = Floor.fromObstacles(world, { bounds: level.bounds, layers: SOLID }).forBody(8);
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
    this.thief.data = new Walker(this.thief, floor);
    const { width, height } = level.bounds;
    this.fog = new FogOfWar(world, {
      team: 'thief',
      columns: width / FOG_CELL,
      rows: height / FOG_CELL,
      tileSize: FOG_CELL,
    });

    this.squad = new Squad(world, floor, {
      targetSpeed: THIEF_SPEED.run,
      searcherSpeed: GUARD_SPEED.search,
      callRange: 420,
      giveUpAfter: 15,
      thoroughness: 0.7,
      reach: 12,
      heedsThings: false,
    });
    this.guards = marked('guard').map(({ points }) => {
      const rotation = direction(points[0], points[1]);
      const guard = world.add({ team: 'guards', position: points[0], rotation, ...GUARD_SENSES });
      guard.data = new Walker(guard, floor);
      this.squad.add(guard, { patrol: points });
      return guard;
    });
    // A missing gem concerns every guard, so the first to notice shouts, and the squad looks into the noise.
    world.on('reported', ({ position }) => this.#makeNoise(position, 2));
    this.world = world;
    this.#keepCheckpoint();
  }

  get stolen() {
    return this.gems.filter(({ state }) => state === 'gone').length;
  }

  get isBlackout() {
    return this.world.time < this.facts.lightsBackAt;
  }

  get isHunted() {
    return this.guards.some((guard) => ['chase', 'cut-off', 'search'].includes(this.squad.orderFor(guard).state));
  }

  walkTo(point) {
    this.thief.data.headFor(point);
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
    for (const guard of this.guards) this.#moveGuard(guard);
    if (!this.facts.outcome) this.#keepCheckpoint();
  }

  /** Goes back to before the guards were alarmed. Their minds, the gems and the lamps go back with the world. */
  rewind() {
    const [checkpoint] = this.#checkpoints;
    restoreWorld(this.world, checkpoint.frame);
    this.facts = { ...checkpoint.facts };
    this.#checkpoints = [checkpoint];
    for (const agent of this.world.agents) agent.data.stop();
  }

  #moveThief(way, isRunning) {
    const { thief, world, facts } = this;
    const before = thief.position;
    const pixels = STEP * (isRunning ? THIEF_SPEED.run : THIEF_SPEED.sneak);
    if (way.x || way.y) thief.data.push(way, pixels, 14 * STEP);
    else thief.data.advance(pixels, 14 * STEP);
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

  #moveGuard(guard) {
    const { state, goal, lookAt } = this.squad.orderFor(guard);
    const isStrolling = state === 'patrol' || state === 'return';
    guard.data.headFor(goal);
    const speed = GUARD_SPEED[state] ?? GUARD_SPEED.usual;
    guard.data.advance(STEP * speed, STEP * (isStrolling ? 2.5 : 6), isStrolling ? undefined : lookAt);
    if (distance(guard.position, this.thief.position) < CATCH_DISTANCE) this.facts.outcome ??= 'caught';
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
