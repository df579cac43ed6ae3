// Plays a random scene in the kernel and in its twin. The two must agree to the bit, and brute force with both.
import { BruteForce } from './brute-force.js';
import { v } from './brute-shapes.js';
import { kernelWorld, twinWorld } from './engines.js';
import { Scene } from './scene.js';
import { knowledgeOf, recordEvents, toText } from './transcript.js';

const flat = (points) => Float64Array.from(points.flatMap(({ x, y, z }) => [x, y, z]));
const ids = (agents) => agents.map(({ handles }) => handles[0].id);

class Trial {
  /** For each kind of check: how often brute force was sure, how often it then said yes, and how often it was unsure. */
  tally = {};
  stepNumber = 0;

  constructor(options) {
    const worlds = [kernelWorld, twinWorld].map((make) => make({ seed: options.seed }));
    this.options = options;
    this.world = worlds[0];
    this.takeEvents = worlds.map(recordEvents);
    this.scene = new Scene(worlds, options);
  }

  fail(what, ...values) {
    throw new Error(
      `${what}, at step ${this.stepNumber} of ${toText(this.options)}:\n${values.map(toText).join('\n')}`,
    );
  }

  same(what, a, b) {
    if (toText(a) !== toText(b)) this.fail(`${what} differ`, a, b);
  }

  /** The answer that both worlds give. */
  both(what, question) {
    const answers = this.scene.each(question);
    this.same(`Kernel and twin: ${what}`, ...answers);
    return answers[0];
  }

  /** Numbers among the values may be out by brute force's tolerance. */
  agrees(kind, about, actual, question) {
    this.tally[kind] ??= { sure: 0, yes: 0, unsure: 0 };
    const answer = this.brute.ask(question);
    this.tally[kind][answer ? 'sure' : 'unsure']++;
    if (!answer) return;
    const [found, expected] = [[actual].flat(), [answer.value].flat()];
    if (expected[0]) this.tally[kind].yes++;
    const isSame = (value, i) =>
      typeof value === 'number' ? Math.abs(value - found[i]) <= this.brute.tolerance : value === found[i];
    if (!expected.every(isSame)) this.fail(`Brute force disagrees on ${kind} (${about})`, actual, answer.value);
  }

  step() {
    const { scene } = this;
    this.stepNumber++;
    scene.change();
    this.brute = new BruteForce(scene);
    // Queries must feel changes at once, and must not disturb the step either.
    if (scene.roll.chance(0.5)) this.checkQueries();
    const pairs = this.pairsInReach();
    const { sounds } = scene;
    const seconds = scene.roll.pick([0.125, 0.125, 0.125, 0.0625, 0]);
    scene.step(seconds);

    const events = this.takeEvents.map((take) => take());
    this.same('Kernel and twin: events', ...events);
    for (const agent of scene.agents) this.same('Kernel and twin: knowledge', ...agent.handles.map(knowledgeOf));
    for (const [viewer, near] of pairs) this.checkSight(viewer, near, seconds);
    for (const sound of sounds) this.checkHearing(sound, events[0]);
    for (const agent of scene.agents) if (agent.proximity) this.checkProximity(agent);
    this.checkBulkOutput();
    if (scene.roll.chance(0.5)) this.checkQueries();
  }

  /** For each viewer: everyone whom it sees or might, and what it knew of them before the step. */
  pairsInReach() {
    const { agents, scale } = this.scene;
    return agents.map((viewer) => {
      const [handle] = viewer.handles;
      const seen = new Set(handle.visible);
      const position = v(viewer.position);
      const near = agents
        .filter((target) => position.distanceTo(target.position) < 34 * scale || seen.has(target.handles[0]))
        .filter((target) => target !== viewer)
        .map((target) => {
          const [other] = target.handles;
          return { target, wasSeen: seen.has(other), level: handle.awareness(other), time: handle.recall(other)?.time };
        });
      return [viewer, near];
    });
  }

  checkSight(viewer, near, stepSeconds) {
    const { brute, scene, world } = this;
    const [handle] = viewer.handles;
    const sight = viewer.sight?.enabled ? viewer.sight : undefined;
    const seconds = viewer.lookedAt === undefined ? stepSeconds : world.time - viewer.lookedAt;
    const looks = viewer.lookedAt === undefined || seconds >= sight.interval;
    if (looks && sight?.interval) viewer.lookedAt = world.time;
    const seenNear = near.filter(({ target }) => handle.sees(target.handles[0])).map(({ target }) => target);
    this.same('Those seen and those in reach', handle.visible, ids(seenNear));

    for (const { target, wasSeen, level, time } of near) {
      const [other] = target.handles;
      const about = `${handle.id} of ${other.id}`;
      const heeds = sight?.detects.includes(scene.attitude(viewer, target));
      let look = null;
      this.agrees('sight', about, [handle.sees(other), handle.awareness(other)], () => {
        if (!looks) return [wasSeen, level];
        look = heeds && brute.look(viewer, target, wasSeen, v(other.velocity).length());
        if (!look) return wasSeen && heeds && world.time - time < sight.loseTime ? [true, 1] : [false];
        if (wasSeen || look.pace === Infinity) return [true, 1];
        const filled = level + seconds * look.pace;
        return brute.isAtMost(filled, 1, brute.tolerance) ? [false, filled] : [true, 1];
      });
      if (!looks || !scene.roll.chance(0.05)) continue;
      const { seen, exposure, text } = this.both('explain', (_, its) => its(viewer).explain(its(target)));
      if (seen !== handle.sees(other)) this.fail(`explain disagrees with sees (${about})`, text);
      if (!look) continue;
      this.agrees('exposure', about, exposure, () => brute.look(viewer, target, wasSeen, 0)?.exposure);
    }
  }

  checkHearing(sound, events) {
    const heard = events.filter(({ name, tag }) => name === 'heard' && tag === sound.tag);
    for (const listener of this.scene.agents) {
      const [handle] = listener.handles;
      const { maker } = sound;
      const heeds =
        listener.hearing && listener !== maker && (!maker || this.scene.attitude(listener, maker) === 'foe');
      const volume = heard.find(({ agent }) => agent === handle)?.volume;
      this.agrees('hearing', handle.id, volume, () => (heeds ? this.brute.volume(listener, sound) : undefined));
    }
  }

  checkProximity(viewer) {
    const { brute, scene } = this;
    const { range, layers } = viewer.proximity;
    const feels = (target) =>
      target !== viewer &&
      scene.attitude(viewer, target) === 'foe' &&
      brute.isAtMost(v(viewer.position).distanceTo(target.position), range) &&
      brute.transmission(viewer.position, target.position, { layers, viewer, target }) > 0 &&
      !brute.meetsGlass(viewer.position, target.position, { layers, viewer, target });
    const [{ id, nearby }] = viewer.handles;
    this.agrees('proximity', id, nearby.map((other) => other.id).join(), () => ids(scene.agents.filter(feels)).join());
  }

  checkBulkOutput() {
    for (const world of this.scene.worlds) {
      const { agents } = world;
      const expected = agents.flatMap((agent) => agent.visible.flatMap(({ id }) => [agent.id, id]));
      const pairs = new Int32Array(expected.length);
      this.same('Counts of sightings', world.readSightings(pairs), expected.length / 2);
      this.same('readSightings and visible', [...pairs], expected);
      const targets = new Float64Array(agents.length).fill(-1);
      world.readTargets(ids(this.scene.agents), targets);
      const chosen = agents.map(({ target }) => target?.id ?? 0);
      this.same('readTargets and target', [...targets], chosen);
    }
  }

  checkQueries() {
    const { scene, brute } = this;
    const { pick, chance } = scene.roll;
    // Now and then there are more than the kernel takes in one call.
    const count = pick([12, 12, 12, 12, 12, 150]);
    const viewer = pick(scene.agents);
    const points = Array.from({ length: count }, () => scene.near(viewer.position, 7));
    const lines = points.map((point) => [point, pick([scene.near(point, 3), scene.place(), scene.place()])]);
    const [ignore, target] = [0, 1].map(() => (chance(0.5) ? pick(scene.agents) : undefined));
    const [layers, includeTransparent] = [scene.layers(), chance(0.5)];
    const optionsIn = (its) => ({ layers, ignore: its(ignore), target: its(target) });
    const inBatch = (what, ask) =>
      this.both(what, (world, its) => {
        const results = new Uint8Array(count).fill(9);
        this.same(`The count and the answers of ${what}`, ask(world, its, results), results.filter(Boolean).length);
        return [...results];
      });
    const seen = inBatch('canSeeMany', (_, its, results) => its(viewer).canSeeMany(flat(points), results));
    const clear = inBatch('hasLineOfSightMany', (world, its, results) =>
      world.hasLineOfSightMany(flat(lines.flat()), results, optionsIn(its)),
    );

    lines.forEach(([from, to], i) => {
      const about = toText([from, to]);
      const sees = this.both('canSee', (_, its) => its(viewer).canSee(from));
      this.same('canSee and its batch', +sees, seen[i]);
      this.agrees('canSee', about, sees, () => brute.canSee(viewer, from));
      const isClear = this.both('hasLineOfSight', (world, its) => world.hasLineOfSight(from, to, optionsIn(its)));
      this.same('hasLineOfSight and its batch', +isClear, clear[i]);
      this.agrees('line', about, isClear, () => brute.transmission(from, to, { layers, viewer: ignore, target }) > 0);
      const light = this.both('lights.at', ({ lights }) => lights.at(from));
      this.agrees('light', about, light, () => brute.lightAt(from));
      const hit = this.both('raycast', (world, its) =>
        world.raycast(from, to, { layers, ignore: its(ignore), includeTransparent }),
      );
      this.agrees('raycast', about, hit && [hit.obstacle ?? hit.owner, hit.distance / scene.scale], () => {
        const found = brute.raycast(from, to, { layers, ignore, includeTransparent });
        return found && [(found.thing.handles ?? found.thing.owner.handles)[0], found.distance / scene.scale];
      });
    });
    const light = this.both('agent.light', (_, its) => its(viewer).light);
    this.agrees('light', viewer.handles[0].id, light, () => brute.lightOn(viewer));
    const radius = scene.metres(0, 20);
    const found = this.both('within', (world) => world.within(points[0], radius).map(({ id }) => id));
    this.agrees('within', radius, found.join(), () =>
      ids(scene.agents.filter(({ position }) => brute.isAtMost(v(position).distanceTo(points[0]), radius))).join(),
    );
  }
}

/** Throws at the first disagreement. `options` are a `Scene`'s, and `steps`. Returns the tally of checks. */
export function runTrial(options) {
  const trial = new Trial(options);
  for (let step = 0; step < options.steps; step++) trial.step();
  return trial.tally;
}

const far = (metres) => ({ x: metres, y: -0.37 * metres, z: -0.98 * metres });

/** Scales, and offsets that leave room for the scene within the largest coordinate. */
export const PLACINGS = [
  { scale: 1, offset: far(0) },
  { scale: 1e-5, offset: far(0) },
  { scale: 1e6, offset: far(0) },
  { scale: 1e-5, offset: far(1e3) },
  { scale: 0.013, offset: far(1e6) },
  { scale: 1, offset: far(1e4) },
  { scale: 1, offset: far(1e9 - 1e3) },
  { scale: 1e6, offset: far(8e8) },
];

/** Hundreds of agents on a wide plain, of more teams than a mask has bits. */
export const CROWD = { agents: 400, things: 400, lamps: 30, teams: 45, span: 180, depth: 6 };
