import { World } from '@packhunt/core';
import { Floor, GroupSearch } from '@packhunt/core/tactics';

const chest = (position) => ({ ...position, y: 1 });

/** `GroupSearch` as one of the scene's seekers. */
export function groupSearcher({ RULES }, map, tuning) {
  const tiles = { columns: map.width, rows: map.height, isSolid: (column, row) => !map.open[row * map.width + column] };
  const floor = Floor.fromTiles(tiles);
  return ({ guards, alarm }) => {
    const world = new World();
    world.obstacles.addTiles({ ...tiles, height: 3 });
    const sight = { range: RULES.range, fov: RULES.fov };
    const searchers = guards.map(({ position, forward }) =>
      world.add({ team: 'guards', position: chest(position), forward, sight }),
    );
    const speeds = { targetSpeed: RULES.thiefSpeed, searcherSpeed: RULES.guardSpeed };
    const search = new GroupSearch(world, floor, { searchers, clue: { position: alarm }, ...speeds, ...tuning });
    return () => {
      for (const [i, { position, forward }] of guards.entries()) searchers[i].place(chest(position), forward);
      world.step(RULES.step);
      search.update(RULES.step);
      return searchers.map((searcher) => search.orderFor(searcher));
    };
  };
}

/** A row for each map and thief, and one for all, of the percentage found by each kind of seeker. */
export function foundTable(scene, maps, thieves, seeds, tuning) {
  const rows = maps.flatMap(({ name, map }) => {
    const seekers = {
      search: groupSearcher(scene, map, tuning),
      wandering: scene.wanderers(50),
      'all-knowing': scene.cheaters,
    };
    return Object.entries(thieves).map(([thief, habit]) => {
      const shares = Object.entries(seekers).map(([kind, seeker]) => {
        const found = seeds.filter(
          (seed) => scene.playRound(map, habit, seeker, seed, { reveal: kind === 'all-knowing' }) < Infinity,
        );
        return [kind, (100 * found.length) / seeds.length];
      });
      return { map: name, thief, ...Object.fromEntries(shares) };
    });
  });
  return withMeans(rows);
}

export function withMeans(rows) {
  const mean = (key) => Math.round((10 * rows.reduce((sum, row) => sum + row[key], 0)) / rows.length) / 10;
  return [
    ...rows,
    Object.fromEntries(
      Object.entries(rows[0]).map(([key, value]) => [key, typeof value === 'number' ? mean(key) : 'all']),
    ),
  ];
}
