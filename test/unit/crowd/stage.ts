// A crowd on a level of tiles, and a judge that reads nothing but positions.
import { Crowd } from '@packhunt/core/tactics';
import { at, levelOf } from '../tactics/levels.js';

export const flat = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

export const hall = (width, depth, isWall = (_x, _z) => false) =>
  Array.from({ length: depth }, (_, z) => Array.from({ length: width }, (_, x) => (isWall(x, z) ? '#' : '.')).join(''));

/** Two rooms 7 m wide and 9 m deep, joined through a wall. */
export const twoRooms = (gap, thickness) =>
  hall(14 + thickness, 9, (x, z) => x >= 7 && x < 7 + thickness && (z < 4 || z >= 4 + gap));

export function stageOn(world, floor, options = {}) {
  const crowd = new Crowd(world, floor, options);
  return {
    world,
    floor,
    crowd,
    walker(position, goal?, settings?, team = 'guards') {
      const agent = world.add({ team, position });
      crowd.add(agent, settings);
      if (goal) crowd.goTo(agent, goal);
      return agent;
    },
    /** Updates until nobody is walking. Returns the seconds that it took, or `Infinity`. */
    settle(most = 30, step = 1 / 30, watch = () => {}) {
      for (let frame = 1; frame * step <= most; frame++) {
        crowd.update(step);
        watch();
        if (crowd.members.every((agent) => crowd.statusOf(agent) !== 'walking')) return frame * step;
      }
      return Infinity;
    },
    run(seconds, watch = () => {}) {
      for (let frame = 0; frame < Math.round(30 * seconds); frame++) {
        crowd.update(1 / 30);
        watch();
      }
    },
  };
}

export function stageOf(rows, features = {}, options = {}) {
  const { world, floor } = levelOf(rows, features);
  return stageOn(world, floor, options);
}

export function wallGap(rows, { x, z }) {
  let least = Infinity;
  for (let row = Math.floor(z) - 1; row <= Math.floor(z) + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= Math.floor(x) + 1; column++) {
      if (rows[row]?.[column] === '.') continue;
      least = Math.min(
        least,
        flat(at(0, 0), at(Math.max(column - x, 0, x - column - 1), Math.max(row - z, 0, z - row - 1))),
      );
    }
  }
  return least;
}

/** `watch` notes the least gaps between centres and to walls, and the longest stride. */
export function judge(agents, rows) {
  const worst = { apart: Infinity, wall: Infinity, stride: 0 };
  let before = agents.map(({ position }) => position);
  const watch = () => {
    const now = agents.map(({ position }) => position);
    for (const [i, point] of now.entries()) {
      worst.stride = Math.max(worst.stride, flat(point, before[i]));
      if (rows) worst.wall = Math.min(worst.wall, wallGap(rows, point));
      for (let j = 0; j < i; j++) worst.apart = Math.min(worst.apart, flat(point, now[j]));
    }
    before = now;
  };
  return { worst, watch };
}
