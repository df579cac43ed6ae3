// Wolves and sheep as bitecs entities. Their senses cost three calls a step, however many there are.
import { World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { addComponent, addEntity, createWorld, query } from 'bitecs';
import { DEPTH, ROCK_SIZE, ROCKS, SHEEP, WIDTH, WOLVES } from './field.js';

const COUNT = WOLVES + SHEEP;
/** Metres a second. */
const [WOLF_SPEED, SHEEP_SPEED, STROLL_SPEED] = [5, 4, 1.5];
const CATCH_DISTANCE = 0.6;

// bitecs numbers entities from 1, so row 0 of each column is unused.
const column = (Type = Float32Array) => new Type(COUNT + 1);
const vectorColumns = () => ({ x: column(), y: column(), z: column() });
const usedRows = ({ x, y, z }) => ({ x: x.subarray(1), y: y.subarray(1), z: z.subarray(1) });

const isFree = (x, z) =>
  x > 0 &&
  x < WIDTH &&
  z > 0 &&
  z < DEPTH &&
  ROCKS.every((rock) => Math.max(Math.abs(x - rock.x), Math.abs(z - rock.z)) > ROCK_SIZE / 2);

export function createSimulation() {
  const ecs = createWorld();
  const [Position, Heading, Wolf] = [vectorColumns(), vectorColumns(), {}];
  /** The ids of an entity's agent, and of that agent's target or 0. */
  const Senses = { agent: column(Int32Array), target: column(Int32Array) };
  const senses = new World();
  const random = new Random(1);
  /** By agent id. */
  const entityOf = [];
  let catches = 0;

  function turnAtRandom(entity) {
    const angle = random.between(0, 2 * Math.PI);
    [Heading.x[entity], Heading.z[entity]] = [Math.sin(angle), Math.cos(angle)];
  }

  function scatter(entity) {
    do [Position.x[entity], Position.z[entity]] = [random.between(0, WIDTH), random.between(0, DEPTH)];
    while (!isFree(Position.x[entity], Position.z[entity]));
    turnAtRandom(entity);
    return { x: Position.x[entity], y: 0, z: Position.z[entity] };
  }

  for (const { x, z } of ROCKS) {
    senses.obstacles.addBox({ center: { x, y: 0, z }, size: { x: ROCK_SIZE, y: 4, z: ROCK_SIZE } });
  }
  for (let i = 0; i < COUNT; i++) {
    const entity = addEntity(ecs);
    const isWolf = i < WOLVES;
    for (const component of [Position, Heading, Senses, ...(isWolf ? [Wolf] : [])])
      addComponent(ecs, entity, component);
    const kind = isWolf
      ? { team: 'wolves', sight: { range: 8, fov: 100 } }
      : { team: 'sheep', sight: { range: 4, fov: 300 } };
    // With no memory, a target is always one in sight, so reading its true position is no cheat.
    const { id } = senses.add({ ...kind, position: scatter(entity), memory: { span: 0 } });
    Senses.agent[entity] = id;
    entityOf[id] = entity;
  }

  // Views of the components themselves: nothing is gathered or scattered, since no entity is ever removed.
  const [ids, targets] = [Senses.agent.subarray(1), Senses.target.subarray(1)];
  const [positions, headings] = [usedRows(Position), usedRows(Heading)];
  let pairs = new Int32Array(0);

  function senseSystem(seconds) {
    senses.placeMany(ids, positions, headings);
    senses.step(seconds);
    senses.readTargets(ids, targets);
  }

  function moveSystem(seconds) {
    for (const entity of query(ecs, [Position, Heading, Senses])) {
      const other = entityOf[Senses.target[entity]];
      const isWolf = entity <= WOLVES;
      if (other) {
        const [dx, dz] = [Position.x[other] - Position.x[entity], Position.z[other] - Position.z[entity]];
        const distance = Math.hypot(dx, dz) * (isWolf ? 1 : -1);
        if (distance !== 0) [Heading.x[entity], Heading.z[entity]] = [dx / distance, dz / distance];
      }
      const chaseSpeed = isWolf ? WOLF_SPEED : SHEEP_SPEED;
      const stride = seconds * (other ? chaseSpeed : STROLL_SPEED);
      const [x, z] = [Position.x[entity] + stride * Heading.x[entity], Position.z[entity] + stride * Heading.z[entity]];
      if (isFree(x, z)) [Position.x[entity], Position.z[entity]] = [x, z];
      else turnAtRandom(entity);
    }
  }

  function catchSystem() {
    for (const wolf of query(ecs, [Wolf])) {
      const sheep = entityOf[Senses.target[wolf]];
      const distance = sheep && Math.hypot(Position.x[sheep] - Position.x[wolf], Position.z[sheep] - Position.z[wolf]);
      if (!sheep || distance > CATCH_DISTANCE) continue;
      // A teleport, so that the jump does not count as speed.
      senses.get(Senses.agent[sheep]).teleport(scatter(sheep));
      catches++;
    }
  }

  /** Who sees whom, as pairs of rows in `x` and `z`. */
  function sightings() {
    const count = senses.readSightings(pairs);
    if (2 * count <= pairs.length) return pairs.subarray(0, 2 * count).map((id) => entityOf[id] - 1);
    pairs = new Int32Array(4 * count);
    return sightings();
  }

  return {
    step(seconds) {
      moveSystem(seconds);
      catchSystem();
      senseSystem(seconds);
    },
    /** Copies, which a worker can hand over. The wolves come first. */
    picture: () => ({ x: positions.x.slice(), z: positions.z.slice(), sightings: sightings(), catches }),
  };
}
