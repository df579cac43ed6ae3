// Checked by the compiler alone: what a game with typed `data` writes.
import {
  Floor,
  findCover,
  findFlankingPath,
  Squad,
  saveWorld,
  type Vector2D,
  viewPolygon,
  World2D,
} from '@packhunt/core/2d';

export function typed(): [number, Vector2D[], number | undefined, Vector2D | undefined] {
  const world = new World2D<{ health: number }>({ unitsPerMetre: 32 });
  const position = { x: 0, y: 0 };
  const guard = world.add({ team: 'guards', position, data: { health: 3 }, sight: { range: 400 } });
  const tiles = { columns: 2, rows: 2, tileSize: 32, isSolid: () => false };
  const floor = Floor.fromTiles({ ...tiles, links: [{ from: position, to: position, length: 5 }] }).forBody(4);
  const squad = new Squad(world, floor, { members: [guard] });
  squad.on('stateChanged', ({ agent }) => agent.data.health);
  world.on('heard', ({ agent, position }) => agent.data.health + position.y);
  world.things.add({ position, state: 'shut', obstacle: world.obstacles.addTiles(tiles) }).tell(guard);
  world.hit({ victim: guard, attacker: guard.target, position });
  floor.doors[0].open = false;
  saveWorld(world);
  // @ts-expect-error A plane has no height.
  guard.configure({ sight: { verticalFov: 9 } });
  // @ts-expect-error Nor has a point on it a z.
  guard.recall(guard.target)?.position.z;
  // @ts-expect-error It is moved by `place`.
  guard.position = position;
  return [
    squad.members[0].data.health + world.within(position, 9)[0].data.health,
    viewPolygon(world, guard),
    findFlankingPath(world, floor, { from: position, to: position, threats: [guard, position] })?.exposedLength,
    findCover(world, floor, { position, threats: [guard] })?.position,
  ];
}
