// A seeded scene that uses every shape and every setting, and changes in every way. It is kept as plain descriptions,
// and each change is made to any number of worlds too. It uses only arithmetic, so it is the same in every engine.
import { dice } from '../world/random-scene.js';

const AXES = ['x', 'y', 'z'];
const each = (value) => ({ x: value('x'), y: value('y'), z: value('z') });
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

const CUBE_CORNERS = times(8, (i) => [i & 1, (i >> 1) & 1, i >> 2]).flat();
const CUBE_QUADS = ['0231', '4576', '0154', '2673', '0462', '1375'];
/** From 0 to 1 along each axis, with its faces wound outward. */
export const CUBE = {
  positions: CUBE_CORNERS,
  indices: CUBE_QUADS.flatMap((quad) => [0, 1, 2, 0, 2, 3].map((corner) => Number(quad[corner]))),
};

export class Scene {
  agents = [];
  things = [];
  lamps = [];
  ambient = 1;
  /** Those made since the last step. */
  sounds = [];
  #attitudes = new Map();

  /** `span` is its width and `depth` its height, before everything is scaled and moved. */
  constructor(worlds, options) {
    const { seed, scale = 1, offset = each(() => 0), span = 24, depth = 10, teams = 3 } = options;
    Object.assign(this, { worlds, scale, offset, span, depth, teams, roll: dice(seed) });
    const { agents = 24, things = 32, lamps = 4 } = options;
    for (let i = 0; i < agents; i++) this.addAgent(i < teams ? `team ${i}` : undefined);
    for (let i = 0; i < things; i++) this.addThing();
    for (let i = 0; i < lamps; i++) this.addLamp();
    for (let i = 0; i < teams / 2; i++) this.setAttitude();
    if (this.roll.chance(0.4)) this.setAmbient();
  }

  // Random values, at the scene's scale.

  metres = (low, high) => this.scale * this.roll.number(low, high);
  vector = (low, high = -low) => each(() => this.metres(low, high));
  near = (point, by) => each((axis) => point[axis] + this.metres(-by, by));
  place = () => each((axis) => this.offset[axis] + this.metres(-0.5, 0.5) * (axis === 'y' ? this.depth : this.span));
  layers = () => this.roll.pick([-1, -1, 1, 2, 1 << 31]);
  #team = () => `team ${Math.floor(this.roll.number(0, this.teams))}`;
  #maybe = (share, make) => (this.roll.chance(share) ? make() : null);

  #sight() {
    const { pick, number, chance } = this.roll;
    const cone = () => ({
      range: this.metres(4, 22),
      fov: pick([40, 110, 180, 250, 360]),
      verticalFov: this.#maybe(0.3, () => number(20, 170)),
    });
    const main = cone();
    return {
      ...main,
      enabled: chance(0.95),
      zones: times(pick([0, 0, 1, 3]), () => ({ ...cone(), noticeTime: pick([null, 0, 0.4]) })),
      loseRange: pick([null, main.range * 1.3]),
      loseTime: pick([0, 0, 0.3]),
      darkRange: pick([0, 2, 2, 99]) * this.scale,
      eye: pick([null, this.vector(-1), { x: 0, y: this.metres(0, 1), z: 0 }]),
      layers: this.layers(),
      minExposure: pick([0.1, 0.1, 0, 0.45]),
      detects: pick([['foe'], ['foe'], ['friend', 'foe'], ['neutral'], ['friend', 'neutral', 'foe']]),
      interval: pick([0, 0, 0, 0.2]),
      noticeTime: pick([0, 0, 0.2]),
      farRate: number(0.1, 1),
      edgeRate: number(0.1, 1),
      darkRate: number(0.1, 1),
      motionGain: pick([0, 0.1 / this.scale]),
      calmTime: pick([0.5, 4]),
    };
  }

  #body() {
    const { pick } = this.roll;
    const upright = [-0.8, 0, 0.8].map((y) => ({ x: 0, y: y * this.scale, z: 0 }));
    return {
      radius: pick([0, 0, 0, this.metres(0.3, 1)]),
      height: pick([0, 3]) * this.scale,
      layers: pick([1, 2]),
      points: pick([null, null, upright, times(pick([1, 3, 5]), () => this.vector(-1.5))]),
    };
  }

  /** Each part has all its fields, so that it replaces the one before. */
  #settings() {
    const { pick, vector } = this.roll;
    return {
      team: this.#team(),
      up: pick([{ x: 0, y: 1, z: 0 }, vector(-1)]),
      visibility: pick([1, 1, 1, 0.37, 0]),
      sight: this.#maybe(0.9, () => this.#sight()),
      body: this.#maybe(0.7, () => this.#body()),
      // Brute force follows only what sight adds to a meter.
      hearing: this.#maybe(0.4, () => ({ range: this.metres(5, 30), layers: this.layers(), noticeVolume: 0 })),
      proximity: this.#maybe(0.2, () => ({ range: this.metres(2, 9), layers: pick([0, -1]) })),
      memory: { span: pick([0.5, 10]) },
      communicator: this.#maybe(0.2, () => ({
        range: this.metres(10, 30),
        layers: pick([0, -1]),
        interval: 0.25,
        signalSpeed: this.metres(20, 80),
        signalReach: this.scale,
      })),
    };
  }

  #material() {
    const { pick } = this.roll;
    return {
      layers: pick([1, 1, 2, 3, 1 << 31]),
      passes: pick([0, 0, 0, 0.23, 0.55, 1]),
      passesSound: pick([0, 0.5, 0.8, 1]),
      owner: this.#maybe(0.15, () => pick(this.agents)),
    };
  }

  /** The options that say where an obstacle is. The triangles of a mesh are of size 1 until it is scaled. */
  #placement(shape, middle) {
    const { pick, number, chance, vector } = this.roll;
    const turn = pick([
      { rotation: { ...vector(-1), w: number(-1, 1) }, yaw: null },
      { rotation: null, yaw: pick([0, 90, number(0, 360)]) },
    ]);
    if (shape === 'box') return { center: middle, size: this.vector(0.1, 8), ...turn };
    if (shape === 'sphere') return { center: middle, radius: this.metres(0.2, 3) };
    if (shape === 'capsule') return { start: middle, end: this.near(middle, 6), radius: this.metres(0.2, 2) };
    if (shape === 'tiles') return { position: middle, tileSize: this.metres(0.5, 2.5), height: this.metres(1, 6) };
    const scale = { ...this.vector(1, 5), x: pick([-4, 3]) * this.scale };
    const shear = times(16, (i) => (i % 4 === 3 ? 0 : this.metres(-1, 1) + (i % 5 ? 0 : 4 * this.scale)));
    const matrix = chance(0.3) ? [...shear.slice(0, 12), middle.x, middle.y, middle.z, 1] : null;
    return { position: middle, scale, ...turn, matrix };
  }

  #triangles() {
    const { pick, number, chance } = this.roll;
    const round = pick([Math.fround, Number]);
    return chance(0.4) ? CUBE : { positions: times(9 * pick([1, 3, 12, 40]), () => round(number(-1, 1))) };
  }

  #tiles() {
    const [columns, rows] = times(2, () => this.roll.pick([1, 4, 9]));
    const solid = times(columns * rows, () => this.roll.chance(0.4));
    return { columns, rows, solid, isSolid: (column, row) => solid[row * columns + column] };
  }

  /** Calls `work` for each world, with a function that finds what a description stands for in it. */
  each(work) {
    return this.worlds.map((world, i) => work(world, (described) => described?.handles[i]));
  }

  attitude({ team }, { team: other }) {
    return this.#attitudes.get(`${team}, ${other}`) ?? (team === other ? 'friend' : 'foe');
  }

  // Changes.

  addAgent(team = this.#team()) {
    const options = { ...this.#settings(), team, position: this.place(), forward: this.roll.vector(-2) };
    this.agents.push({ ...options, handles: this.each((world) => world.add(options)) });
  }

  removeAgent() {
    const agent = this.roll.pick(this.agents);
    this.each((world, its) => world.remove(its(agent)));
    this.agents = this.agents.filter((other) => other !== agent);
    this.things = this.things.filter(({ owner }) => owner !== agent);
    for (const sound of this.sounds) if (sound.maker === agent) sound.maker = undefined;
  }

  configure() {
    const agent = this.roll.pick(this.agents);
    const changes = Object.fromEntries(Object.entries(this.#settings()).filter(() => this.roll.chance(0.3)));
    this.each((_, its) => its(agent).configure(changes));
    Object.assign(agent, changes);
    if (!(agent.sight?.enabled && agent.sight.interval)) agent.lookedAt = undefined;
  }

  /** Moves a share of the agents by up to `stride`, or anywhere, one by one or in bulk. */
  move(share, stride) {
    const { chance, pick, near } = this.roll;
    const movers = this.agents.filter(() => chance(share));
    for (const agent of movers) {
      agent.position = stride ? this.near(agent.position, stride) : this.place();
      agent.forward = near(agent.forward, 0.4);
    }
    const flat = (field) => Float64Array.from(movers.flatMap((agent) => AXES.map((axis) => agent[field][axis])));
    const columns = (field) => each((axis) => movers.map((agent) => agent[field][axis]));
    const form = pick([flat, columns, 'place', 'teleport']);
    this.each((world, its) => {
      if (typeof form === 'string') for (const agent of movers) its(agent)[form](agent.position, agent.forward);
      else world.placeMany(Int32Array.from(movers.map((agent) => its(agent).id)), form('position'), form('forward'));
    });
  }

  addThing() {
    const { pick } = this.roll;
    const kind = pick(['box', 'box', 'sphere', 'capsule', 'mesh', 'baked', 'instance', 'tiles']);
    const original =
      kind === 'instance' ? this.things.findLast(({ positions, isBaked }) => positions && !isBaked) : null;
    const shape = kind === 'baked' || kind === 'instance' ? 'mesh' : kind;
    const middle = this.place();
    const thing = { ...(kind !== 'baked' && this.#placement(shape, middle)), ...this.#material() };
    if (shape === 'mesh') thing.countWalls = pick([null, null, true, false]);
    else if (shape !== 'tiles') thing.depth = this.#maybe(0.4, () => this.metres(1, 4));
    const { solid, ...contents } = shape === 'tiles' ? this.#tiles() : shape === 'mesh' ? this.#triangles() : {};
    // Its corners are where they lie in the world, however far off that is.
    if (kind === 'baked')
      contents.positions = contents.positions.map((n, i) => middle[AXES[i % 3]] + 4 * this.scale * n);
    const handles = this.each(({ obstacles }, its) => {
      const options = { ...thing, owner: its(thing.owner) };
      if (original) return obstacles.addInstance(its(original), options);
      return obstacles[`add${shape[0].toUpperCase()}${shape.slice(1)}`]({ ...options, ...contents });
    });
    const copied = original && { positions: original.positions, indices: original.indices };
    this.things.push({ ...thing, ...contents, ...copied, shape, solid, isBaked: kind === 'baked', handles });
  }

  removeThing() {
    const thing = this.roll.pick(this.things);
    if (thing) this.each(({ obstacles }, its) => obstacles.remove(its(thing)));
    this.things = this.things.filter((other) => other !== thing);
  }

  updateThing(thing = this.roll.pick(this.things)) {
    if (!thing) return;
    const { chance } = this.roll;
    const stays = thing.isBaked || chance(0.3);
    const middle = stays || chance(0.2) ? this.place() : this.near(thing.center ?? thing.start ?? thing.position, 0.5);
    const changes = stays ? this.#material() : this.#placement(thing.shape, middle);
    this.each((_, its) => its(thing).update(changes.owner ? { ...changes, owner: its(changes.owner) } : changes));
    Object.assign(thing, changes);
  }

  flipTile() {
    const map = this.roll.pick(this.things.filter(({ solid }) => solid));
    if (!map) return;
    const at = Math.floor(this.roll.number(0, map.solid.length));
    map.solid[at] = !map.solid[at];
    this.each((_, its) => its(map).setSolid(at % map.columns, Math.floor(at / map.columns), map.solid[at]));
  }

  #lamp() {
    const { pick, number, chance, vector } = this.roll;
    return {
      position: this.place(),
      range: this.metres(5, 30),
      intensity: number(0.3, 2),
      direction: this.#maybe(0.4, () => vector(-1)),
      angle: number(30, 200),
      penumbra: pick([0, 0.2, 1]),
      layers: this.layers(),
      enabled: chance(0.8),
      // The brute force knows no lanterns, which have tests of their own.
      lanternSize: 0,
    };
  }

  addLamp() {
    const lamp = this.#lamp();
    this.lamps.push({ ...lamp, handles: this.each(({ lights }) => lights.add(lamp)) });
  }

  changeLamp() {
    const lamp = this.roll.pick(this.lamps);
    if (!lamp) return;
    const changes = this.#maybe(0.7, () => this.#lamp());
    this.each(({ lights }, its) => (changes ? its(lamp).update(changes) : lights.remove(its(lamp))));
    if (changes) Object.assign(lamp, changes);
    else this.lamps.splice(this.lamps.indexOf(lamp), 1);
  }

  setAmbient() {
    this.ambient = this.roll.pick([0, 0.3, 1]);
    for (const { lights } of this.worlds) lights.ambient = this.ambient;
  }

  giveLight() {
    const agent = this.roll.pick(this.agents);
    agent.light = this.roll.pick([undefined, 0, 0.6, 1]);
    for (const handle of agent.handles) handle.light = agent.light;
  }

  setAttitude() {
    const [team, other] = [this.#team(), this.#team()];
    const [attitude, mutual] = [this.roll.pick(['friend', 'neutral', 'foe']), this.roll.chance(0.5)];
    for (const { teams } of this.worlds) teams.set(team, other, attitude, { mutual });
    this.#attitudes.set(`${team}, ${other}`, attitude);
    if (mutual) this.#attitudes.set(`${other}, ${team}`, attitude);
  }

  makeSound() {
    const { pick } = this.roll;
    const sound = { position: this.place(), loudness: pick([0.5, 1, 3]), tag: `sound ${this.sounds.length}` };
    const maker = pick([undefined, pick(this.agents)]);
    this.each((world, its) => world.sound({ ...sound, maker: its(maker) }));
    this.sounds.push({ ...sound, maker });
  }

  /** The calls that a game makes of one agent about another. */
  meddle() {
    const [agent, other] = times(2, () => this.roll.pick(this.agents));
    const call = this.roll.pick([
      (world, victim, attacker) => world.hit({ victim, attacker }),
      (_, a, b) => a.forget(b),
      (_, a, b) => a.remember(b),
      (_, a, b) => Object.assign(a, { target: b }),
    ]);
    if (agent !== other) this.each((world, its) => call(world, its(agent), its(other)));
  }

  /** What happens between two steps. Trees are kept up in other ways when few change than when many do. */
  change() {
    const { pick, chance } = this.roll;
    const crowd = Math.ceil(this.agents.length / 5);
    const repeat = (count, ...works) => works.map((work) => times(count, () => work.call(this)));
    this.move(...pick([[1, 0.3], [1, 0.3], [0.6, 2], [0.02, 1], [0.02], [0], [1]]));
    if (chance(0.15)) return;
    const small = [this.configure, this.updateThing, this.flipTile, this.changeLamp, this.addLamp, this.giveLight];
    repeat(pick([1, 2]), ...[...small, this.setAttitude, this.meddle].filter(() => chance(0.4)));
    repeat(2, this.makeSound);
    if (chance(0.5)) repeat(pick([1, 1, 2, crowd]), this.removeAgent, this.addAgent);
    if (chance(0.5)) repeat(pick([1, 1, 2, 8]), this.removeThing, this.addThing);
    if (chance(0.15)) for (const thing of this.things) this.updateThing(thing);
    if (chance(0.15)) this.setAmbient();
  }

  step(seconds) {
    for (const world of this.worlds) world.step(seconds);
    this.sounds = [];
  }
}
