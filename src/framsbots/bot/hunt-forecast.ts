import type { Spot } from '../../creatures/ground.js';
import { RADIANS_PER_DEGREE } from '../../math/directions.js';
import { cos } from '../../math/portable.js';
import type { Game } from '../game.js';
import { type HuntView, isHunting, type Watcher } from '../hunt/view.js';
import { agreement, along, wayBetween } from '../hunt/ways.js';
import { groundDistance } from '../spots.js';
import type { Imagination } from './classic.js';
import { afterLeg, type Forecast, forecastOf } from './forecast.js';
import { type Runner, runnerOf } from './runner.js';

/** Only the nearest count. */
const HEEDED = 10;
/** Between the places at which a line of sight is checked for cover, m. */
const SIGHT_STEP = 2;
/** Farther than a calm enemy walks in a forecast, m. */
const FAR = 100;
/** The bot shows itself at this share of the sight range. */
const SHOWING_RANGE = 0.6;
/** With this many after it, it goes looking for no more. */
const ENOUGH_HUNTERS = 3;
/** What the bot minds, for each leg. */
const COSTS = { perMetreFromBait: 0.25, seen: -0.6, perEnergy: 0.01 };

/** An enemy with no `aim` sees the player. */
interface Sentinel extends Runner {
  hunting: boolean;
  /** How fast it goes once it hunts, m/s. */
  pace: number;
}

function sentinelOf({ actor, look, conduct, belief }: Watcher, game: Game): Sentinel {
  const enemy = game.actors[actor];
  const runner = runnerOf(enemy, look);
  const hunting = isHunting(conduct);
  const aim = conduct === 'chase' ? undefined : (belief ?? along(runner, look, FAR));
  return { ...runner, aim, hunting, pace: runner.speed, speed: enemy.walker.resting ? 0 : runner.speed };
}

/** Whether the player would stand in the cone that the screen shows. */
function wouldSee(enemy: Runner, player: Spot, { settings, covers }: HuntView, { ground, setup }: Game): boolean {
  const distance = groundDistance(enemy, player);
  if (distance > settings.sightRange) return false;
  const way = wayBetween(enemy, player);
  if (agreement(way, { x: enemy.headingX, z: enemy.headingZ }) < cos((settings.fov / 2) * RADIANS_PER_DEGREE))
    return false;
  const start = ground.heightAt(enemy.x, enemy.z);
  const slope = (ground.heightAt(player.x, player.z) - start) / distance;
  for (let metres = SIGHT_STEP; metres < distance; metres += SIGHT_STEP) {
    const spot = along(enemy, way, metres);
    if (ground.heightAt(spot.x, spot.z) > start + slope * metres + setup.balance.eyeHeight) return false;
    if (covers.some(({ center, radius }) => groundDistance(center, spot) < radius)) return false;
  }
  return true;
}

/** How far the player is from where the nearest unaware enemy would see it, m. */
function distanceToBait(enemies: Sentinel[], player: Spot, { settings }: HuntView): number {
  const hunters = enemies.filter(({ hunting }) => hunting).length;
  if (hunters >= ENOUGH_HUNTERS) return 0;
  const ahead = SHOWING_RANGE * settings.sightRange;
  const distances = enemies
    .filter(({ hunting, aim }) => (hunters === enemies.length ? aim : !hunting))
    .map((enemy) => groundDistance(player, along(enemy, { x: enemy.headingX, z: enemy.headingZ }, ahead)));
  return distances.length > 0 ? Math.min(...distances) : 0;
}

const energyOf = ({ chasers }: Forecast): number => chasers.reduce((sum, { energy }) => sum + energy, 0);

/** Forecasts in which enemies go at the player only while they see it, and being seen is welcome. */
export function imagineHunt(game: Game): Imagination {
  let view = game.hunt as HuntView;
  return {
    forecastOf() {
      view = game.hunt as HuntView;
      const now = forecastOf(game);
      const chasers = view.watchers
        .map((watcher) => sentinelOf(watcher, game))
        .sort((a, b) => groundDistance(a, now.player) - groundDistance(b, now.player))
        .slice(0, HEEDED);
      return { ...now, chasers };
    },

    afterLeg(before, direction) {
      const after = afterLeg(before, direction, game);
      const { player } = after;
      const enemies = after.chasers as Sentinel[];
      let cost = COSTS.perEnergy * (energyOf(after) - energyOf(before));
      for (const enemy of enemies) {
        if (wouldSee(enemy, player, view, game)) {
          Object.assign(enemy, { aim: undefined, hunting: true, speed: enemy.pace });
          cost += COSTS.seen;
        } else enemy.aim ??= { x: player.x, z: player.z };
      }
      after.cost += before.weight * (cost + COSTS.perMetreFromBait * distanceToBait(enemies, player, view));
      return after;
    },
  };
}
