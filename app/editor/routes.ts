import { clamp } from '@packhunt/core/math';
import type { Spot } from '../../src/creatures/internal.js';
import { type HuntSettings, LEVEL_LIMITS, type Level } from '../../src/framsbots/internal.js';
import type { Place } from './paint.js';
import type { Layout } from './plan/layout.js';

export type Routes = NonNullable<HuntSettings['routes']>;
type Stop = Routes[number][number];

/** The patrol routes of a hunt, and the one being drawn. Past the last, that is a new one. */
export interface Routing {
  routes: Routes;
  chosen: number;
}

export const stopAt = ({ x, z }: Spot): Stop => [Math.round(100 * x) / 100 + 0, Math.round(100 * z) / 100 + 0];

export function isInCell([x, z]: Stop, cell: Place, { placeOf }: Layout): boolean {
  const { column, row } = placeOf({ x, z });
  return Math.round(column) === cell.column && Math.round(row) === cell.row;
}

/**
 * A drag from a stop moves it, and chooses its route. A click on a stop of the chosen route removes it. Any other stroke
 * adds a stop to the chosen route, so that routes can share a cell.
 */
export function routed({ routes, chosen }: Routing, path: readonly Place[], layout: Layout): Routing {
  const end = stopAt(layout.spotOf(path[path.length - 1]));
  const isAtStart = (stop: Stop): boolean => isInCell(stop, path[0], layout);
  const held = routes[chosen]?.some(isAtStart) ? chosen : routes.findIndex((route) => route.some(isAtStart));
  if (held < 0 || (held !== chosen && path.length === 1)) {
    const at = Math.min(chosen, routes.length, LEVEL_LIMITS.enemies - 1);
    return {
      routes: routes.toSpliced(at, 1, [...(routes[at] ?? []), end].slice(0, LEVEL_LIMITS.routeStops)),
      chosen: at,
    };
  }
  const stop = routes[held].findIndex(isAtStart);
  if (path.length > 1) return { routes: routes.with(held, routes[held].with(stop, end)), chosen: held };
  const rest = routes[held].toSpliced(stop, 1);
  return rest.length > 0 ? { routes: routes.with(held, rest), chosen } : withoutChosen({ routes, chosen });
}

export const withoutChosen = ({ routes, chosen }: Routing): Routing => ({
  routes: routes.toSpliced(chosen, 1),
  chosen: routes.length - 1,
});

/** The change that gives a level these routes, and an enemy for each. */
export function routeFields({ hunt, enemies }: Level, routes: Routes): Partial<Level> {
  const isMore = routes.length > (hunt?.routes?.length ?? 0);
  return {
    hunt: { ...hunt, routes: routes.length > 0 ? routes : undefined },
    enemies: isMore ? Math.max(enemies, routes.length) : enemies,
  };
}

/** The change that resizes a level. The map stretches with the world, so the routes and lamps do too. */
export function sizeFields(level: Level, size: number): Partial<Level> {
  const stretch = (value: number): number =>
    clamp(Math.round((100 * value * size) / level.size) / 100, -size / 2, size / 2);
  const stretched = (stops: Stop[]): Stop[] => stops.map(([x, z]) => [stretch(x), stretch(z)]);
  if (!level.hunt) return { size };
  const { routes, night } = level.hunt;
  const hunt = {
    ...level.hunt,
    ...(routes && { routes: routes.map(stretched) }),
    ...(night?.lamps && { night: { ...night, lamps: stretched(night.lamps) } }),
  };
  return { size, hunt };
}
