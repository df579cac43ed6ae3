// Wolves and sheep as bitecs entities. Their senses cost three calls a step, and a crowd gives them their velocities.
import { World } from '@packhunt/core';
import { Random } from '@packhunt/core/math';
import { Crowd, Floor } from '@packhunt/core/tactics';
import { addComponent, addEntity, createWorld, query } from 'bitecs';
import { DEPTH, ROCK_SIZE, ROCKS, SHEEP, WIDTH, WOLVES } from './field.js';

const COUNT = WOLVES + SHEEP;
/** Metres a second. */
const [WOLF_SPEED, SHEEP_SPEED] = [5, 4];
const STROLL = { pace: 0.35, within: 1 };
/** Metres. */
const [CATCH_DISTANCE, FLIGHT, ROAMING] = [1, 4, 12];

// bitecs numbers entities from 1, so row 0 of each column is unused.
const column = (Type = Float32Array) => new Type(COUNT + 1);
const vectorColumns = () => ({ x: column(), y: column(), z: column() });
const usedRows = ({ x, y, z }) => ({ x: x.subarray(1), y: y.subarray(1), z: z.subarray(1) });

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

  senses.obstacles.addBox({ center: { x: WIDTH / 2, y: -1.5, z: DEPTH / 2 }, size: { x: WIDTH, y: 1, z: DEPTH } });
  for (const { x, z } of ROCKS) {
    senses.obstacles.addBox({ center: { x, y: 1, z }, size: { x: ROCK_SIZE, y: 4, z: ROCK_SIZE } });
  }
  const floor = Floor.fromObstacles(senses);
  const crowd = new Crowd(senses, floor);

  /** Animals have their middles at y = 0, a metre above the ground. */
  function scatter(entity) {
    let spot;
    while (!spot) spot = floor.nearest({ x: random.between(0, WIDTH), y: 0, z: random.between(0, DEPTH) }, 0);
    [Position.x[entity], Position.z[entity], Heading.z[entity]] = [spot.x, spot.z, 1];
    return { ...spot, y: 0 };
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
    const agent = senses.add({ ...kind, position: scatter(entity), memory: { span: 0 } });
    // The components say where each one is, so the crowd only steers.
    crowd.add(agent, { speed: isWolf ? WOLF_SPEED : SHEEP_SPEED, moves: false, turnRate: 0 });
    Senses.agent[entity] = agent.id;
    entityOf[agent.id] = entity;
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

  function goalSystem() {
    for (const entity of query(ecs, [Position, Senses])) {
      const agent = senses.get(Senses.agent[entity]);
      const other = entityOf[Senses.target[entity]];
      const [x, z] = [Position.x[entity], Position.z[entity]];
      if (other) {
        const [dx, dz] = [Position.x[other] - x, Position.z[other] - z];
        const share = entity <= WOLVES ? 1 : -FLIGHT / (Math.hypot(dx, dz) || 1);
        crowd.goTo(agent, { x: x + share * dx, y: 0, z: z + share * dz });
      } else if (crowd.statusOf(agent) !== 'walking') {
        const roam = () => random.between(-ROAMING, ROAMING);
        crowd.goTo(agent, { x: x + roam(), y: 0, z: z + roam() }, STROLL);
      }
    }
  }

  function moveSystem(seconds) {
    crowd.update(seconds);
    for (const entity of query(ecs, [Position, Heading, Senses])) {
      const { x, z } = crowd.velocityOf(senses.get(Senses.agent[entity]));
      Position.x[entity] += x * seconds;
      Position.z[entity] += z * seconds;
      if (Math.hypot(x, z) > 0.5) [Heading.x[entity], Heading.z[entity]] = [x, z];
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
      goalSystem();
      moveSystem(seconds);
      catchSystem();
      senseSystem(seconds);
    },
    /** Copies, which a worker can hand over. The wolves come first. */
    picture: () => ({ x: positions.x.slice(), z: positions.z.slice(), sightings: sightings(), catches }),
  };
}
