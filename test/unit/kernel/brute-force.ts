// The senses as the docs state them, worked out from plain descriptions with no tree and no code of the library's.
import { offsetsOf } from '../world/body-offsets.js';
import { firstSurface, Line, piecesOf, v } from './brute-shapes.js';

const degrees = (radians) => (radians * 180) / Math.PI;
const angleBetween = (a, b) => degrees(Math.atan2(v(a).cross(b).length(), v(a).dot(b)));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const clamp = (value) => Math.max(0, Math.min(1, value));

function offsetBy({ position, forward, up }, { x, y, z }) {
  const upward = v(up).normalize();
  const side = v(up).cross(forward).normalize();
  const ahead = v(side).cross(upward);
  return side.multiplyScalar(x).addScaledVector(upward, y).addScaledVector(ahead, z).add(position);
}

const eyeOf = (agent) => (agent.sight.eye ? offsetBy(agent, agent.sight.eye) : v(agent.position));
const pointsOf = (agent) => offsetsOf(agent.body)?.map((point) => offsetBy(agent, point)) ?? [agent.position];

function bodyOf(agent) {
  const { radius, height = 0, layers = 1 } = agent.body;
  const half = v(agent.up).setLength(Math.max(0, height / 2 - radius));
  const [start, end] = [v(agent.position).sub(half), v(agent.position).add(half)];
  return { shape: 'capsule', start, end, radius, layers, passes: 0, passesSound: 1, owner: agent, isBody: true };
}

/** A face and the next, if that faces the other way and is of the same stuff, are one wall. */
function throughWalls(faces) {
  let passed = 1;
  let entered = null;
  for (const face of faces.sort((a, b) => a.enter - b.enter)) {
    const leaves = entered?.passes === face.passes && entered.facing !== face.facing;
    if (!leaves) passed *= face.passes;
    entered = leaves ? null : face;
  }
  return passed;
}

/** Answers for a scene as it stands. An answer that hangs on less than the scene's rounding is no answer. */
export class BruteForce {
  #isUnsure = false;

  constructor(scene) {
    this.scene = scene;
    /** Metres by which a point may be out. */
    this.blur = 1e-10 * scene.scale + 16 * Number.EPSILON * v(scene.offset).length();
    /** By how much a share may be out. A chord through the rim of a ball goes by the root of the blur. */
    this.tolerance = 4 * Math.sqrt(this.blur / scene.scale);
    const bodies = scene.agents.filter(({ body }) => body?.radius).map(bodyOf);
    this.things = [...scene.things, ...bodies].map((thing) => ({ thing, shape: piecesOf(thing) }));
  }

  /** `{ value }`, or nothing if it cannot be sure. */
  ask(question) {
    this.#isUnsure = false;
    const value = question();
    return this.#isUnsure ? undefined : { value };
  }

  isAtMost(value, limit, tolerance = this.blur) {
    this.#isUnsure ||= Math.abs(value - limit) < tolerance;
    return value <= limit;
  }

  #meet(from, to, layers, counts) {
    const line = new Line(from, to, this.blur);
    const met = [];
    for (const { thing, shape } of this.things) {
      if (!(thing.layers & layers && line.mayTouch(shape) && counts(thing))) continue;
      const stretches = line.meet(shape);
      if (stretches.length > 0) met.push({ thing, stretches, first: firstSurface(stretches) });
    }
    this.#isUnsure ||= line.isUnsure;
    return { met, length: line.length };
  }

  raycast(from, to, { layers, ignore, includeTransparent }) {
    const counts = ({ owner, passes }) => !(ignore && owner === ignore) && (includeTransparent || passes === 0);
    const { met, length } = this.#meet(from, to, layers, counts);
    const [hit, next] = met.filter(({ first }) => first <= 1).sort((a, b) => a.first - b.first);
    if (next) this.isAtMost(hit.first * length, next.first * length, this.tolerance * this.scene.scale);
    return hit && { thing: hit.thing, distance: hit.first * length };
  }

  transmission(from, to, { layers, viewer, target, medium = 'passes', skipsBodies }) {
    const counts = ({ owner, isBody }) => !(viewer && owner === viewer) && !(skipsBodies && isBody);
    const { met, length } = this.#meet(from, to, layers, counts);
    const isTargets = ({ thing }) => target && thing.owner === target;
    const end = Math.min(1, ...met.filter(isTargets).map(({ first }) => first));
    const isReached = (at) => this.isAtMost(at, end, end < 1 ? (this.tolerance * this.scene.scale) / length : 0);
    const faces = [];
    const sides = [];
    let passed = 1;
    for (const { thing, stretches, first } of met.filter((entry) => !isTargets(entry))) {
      const passes = thing[medium];
      const reached = stretches.filter(({ enter }) => isReached(enter));
      if (passes === 1 || reached.length === 0) continue;
      if (passes === 0) {
        if (isReached(first)) passed = 0;
      } else if (thing.depth) {
        const [{ enter, leave }] = reached;
        passed *= passes ** (((Math.min(leave, end) - Math.max(enter, 0)) * length) / thing.depth);
      } else if (thing.countWalls) {
        faces.push(...reached.map((face) => ({ ...face, passes })));
      } else if (thing.shape === 'mesh' && thing.countWalls !== false) {
        // A scene's mesh is either a cube or loose triangles.
        sides.push(...reached.map((face) => ({ ...face, passes, cube: thing.indices && thing })));
      } else if (thing.shape === 'tiles') {
        const isApart = ({ enter }, i) => i === 0 || (enter - reached[i - 1].leave) * length > 100 * this.blur;
        if (isReached(first)) passed *= passes ** reached.filter(isApart).length;
      } else if (medium === 'passes' || isReached(first)) {
        passed *= passes;
      }
    }
    // The library takes faces that are all but in one place for one.
    for (const face of [...faces, ...sides]) {
      for (const other of faces.includes(face) ? faces : sides)
        if (other !== face) this.isAtMost(face.enter, other.enter, 2e-6 + this.blur / length);
    }
    return passed * throughWalls(faces) * this.#throughSides(sides, length);
  }

  /** Whether a tinted thing is a pane or smoke goes by a rough measure of its shape, so that is no answer here. */
  meetsGlass(from, to, { layers, viewer, target }) {
    const { met, length } = this.#meet(from, to, layers, ({ owner }) => owner !== viewer);
    const end = Math.min(1, ...met.filter(({ thing }) => thing.owner === target).map(({ first }) => first));
    const reached = met.filter(
      ({ thing, first }) =>
        !thing.owner && !thing.depth && this.isAtMost(first, end, (this.tolerance * this.scene.scale) / length),
    );
    const glass = reached.filter(({ thing }) => thing.passes === 1);
    if (glass.length === 0) this.#isUnsure ||= reached.some(({ thing }) => thing.shape !== 'tiles');
    // The library steps 2 mm past each surface of smoke.
    for (const pane of glass) {
      for (const { enter, leave } of met.flatMap((other) => (other === pane ? [] : other.stretches)))
        for (const at of [enter, leave]) this.isAtMost(at * length, pane.first * length, 0.003);
    }
    return glass.length > 0;
  }

  /** Each face starts a wall, unless it is the far side of a cube, or lies just behind a face that looks the other way. */
  #throughSides(faces, length) {
    const started = [];
    let passed = 1;
    for (const face of faces.sort((a, b) => a.enter - b.enter)) {
      const opposite = started.filter(({ passes, facing }) => passes === face.passes && facing !== face.facing);
      const near =
        opposite.find(({ cube }) => cube && cube === face.cube) ??
        opposite.findLast(({ enter }) => this.isAtMost((face.enter - enter) * length, 0.5, 100 * this.blur));
      if (near) started.splice(started.indexOf(near), 1);
      else started.push(face);
      if (!near) passed *= face.passes;
    }
    return passed;
  }

  lightAt(point, owner) {
    let light = this.scene.ambient;
    for (const lamp of light < 1 ? this.scene.lamps : []) {
      const way = v(point).sub(lamp.position);
      let strength = lamp.enabled ? lamp.intensity * clamp(1 - way.length() / lamp.range) : 0;
      if (lamp.direction) {
        const [inner, outer] = [1 - lamp.penumbra, 1].map((share) => Math.cos((share * lamp.angle * Math.PI) / 360));
        const cosine = Math.cos(way.angleTo(v(lamp.direction)));
        strength *= this.isAtMost(cosine, inner, this.tolerance) ? clamp((cosine - outer) / (inner - outer)) : 1;
      }
      if (strength === 0) continue;
      light += strength * this.transmission(lamp.position, point, { ...lamp, viewer: owner, skipsBodies: true });
    }
    return Math.min(1, light);
  }

  lightOn(agent) {
    return agent.light ?? mean(pointsOf(agent).map((point) => this.lightAt(point, agent)));
  }

  #isInView({ forward, up }, { fov, verticalFov }, way) {
    const isWithin = (angle, opening) =>
      opening === 360 || this.isAtMost(angle, opening / 2, 1e-5 + degrees((4 * this.blur) / way.length()));
    if (!verticalFov) return isWithin(angleBetween(way, forward), fov);
    const bearing = angleBetween(v(way).projectOnPlane(v(up)), v(forward).projectOnPlane(v(up)));
    return isWithin(bearing, fov) && isWithin(Math.abs(angleBetween(way, up) - angleBetween(forward, up)), verticalFov);
  }

  /** The zones that hold any of the points, each with its range in this light. */
  #zonesHolding(viewer, points, light, isSeen) {
    const { sight } = viewer;
    const ways = points.map((point) => v(point).sub(eyeOf(viewer)));
    const gap = isSeen && sight.loseRange ? sight.loseRange - sight.range : 0;
    return [sight, ...sight.zones]
      .map((zone) => ({ zone, range: Math.min(zone.range, sight.darkRange + (zone.range - sight.darkRange) * light) }))
      .filter(({ zone, range }) => {
        const tolerance = this.blur + (light < 1 ? this.tolerance * range : 0);
        const isNear = (way) => this.isAtMost(way.length(), range * (1 + gap / zone.range), tolerance);
        return ways.some((way) => isNear(way) && this.#isInView(viewer, zone, way));
      });
  }

  #isExposed(exposure, { minExposure }) {
    return exposure > 0 && !this.isAtMost(exposure, minExposure, this.tolerance);
  }

  canSee(viewer, point) {
    if (!viewer.sight?.enabled || this.#zonesHolding(viewer, [point], 1).length === 0) return false;
    const passed = this.transmission(eyeOf(viewer), point, { layers: viewer.sight.layers, viewer });
    return this.#isExposed(passed, viewer.sight) && this.#zonesHolding(viewer, [point], this.lightAt(point)).length > 0;
  }

  /** If the target shows: its exposure, and the share of a full meter that each second adds. */
  look(viewer, target, isSeen, speed) {
    const { sight } = viewer;
    const points = [target.position, ...pointsOf(target)];
    if (this.#zonesHolding(viewer, points, 1, isSeen).length === 0) return undefined;
    const zones = this.#zonesHolding(viewer, points, this.lightOn(target), isSeen);
    if (zones.length === 0) return undefined;
    const eye = eyeOf(viewer);
    const filter = { layers: sight.layers, viewer, target };
    const exposure = target.visibility * mean(pointsOf(target).map((point) => this.transmission(eye, point, filter)));
    if (!this.#isExposed(exposure, sight)) return undefined;
    const way = v(target.position).sub(eye);
    const slowedTo = (rate, share) => 1 + (rate - 1) * clamp(share);
    const paceIn = ({ zone, range }) =>
      (exposure *
        slowedTo(sight.farRate, (2 * way.length()) / range - 1) *
        slowedTo(sight.edgeRate, (2 * angleBetween(way, viewer.forward)) / zone.fov) *
        slowedTo(sight.darkRate, 1 - range / zone.range) *
        (1 + sight.motionGain * speed)) /
      (zone.noticeTime ?? sight.noticeTime);
    return { exposure, pace: Math.max(...zones.map(paceIn)) };
  }

  /** From 1 at the sound to 0 where it fades out; `undefined` beyond. */
  volume(listener, { position, loudness, maker }) {
    const { range, layers } = listener.hearing;
    const away = v(position).distanceTo(listener.position);
    if (!this.isAtMost(away, range * loudness)) return undefined;
    const filter = { layers, viewer: listener, target: maker, medium: 'passesSound' };
    const reach = range * loudness * this.transmission(listener.position, position, filter);
    return this.isAtMost(away, reach, this.tolerance * reach) ? 1 - away / reach : undefined;
  }
}
