import { cos, RADIANS_PER_DEGREE } from '@packhunt/core/math';
import type { Spot } from '../../creatures/ground.js';
import type { Game } from '../game.js';
import { type HuntView, isHunting, type Watcher } from '../hunt/view.js';
import { agreement, along, TURNS, wayBetween } from '../hunt/ways.js';
import { groundDistance } from '../spots.js';
import { HIGHEST_STEP, isLevelGround } from '../terrain/level-ground.js';
import { Chart } from './chart.js';
import type { Imagination } from './classic.js';
import { afterLeg, type Forecast, forecastOf, nearness } from './forecast.js';
import { gapBetween, type Runner, runnerOf } from './runner.js';

/** Only the nearest count. */
const HEEDED = 10;
/** Between the places at which a line of sight is checked for cover, m. */
const SIGHT_STEP = 2;
/** Farther than a calm enemy walks in a forecast, m. */
const FAR = 100;
/** The bot shows itself at this share of the sight range. */
const SHOWING_RANGE = 0.7;
/** It does not show itself this near the edge, m. */
const EDGE_ROOM = 5;
/** What each metre from showing itself to another costs for a leg, by how many see it already. A pack on its way is one more. */
const EAGERNESS = [0.7, 0.2];
/** The gaps that it likes to keep, m. One who does not see it yet may turn any way. */
const WARY = { ofChaser: 2.5, ofOthers: 3.5, ofBodies: 1.5, ofWalls: 3.5 };
/** How much of its notice time an enemy gets through in a leg, s. It is slow at the rim of its view. */
const NOTICING = 0.7;
/** Not being seen yet costs as much as this many more metres. */
const IMPATIENCE = 6;
/** What the bot minds, for each leg. */
const COSTS = { perEnergy: 0.04, crowded: 8, turning: 2, wall: 2 };

/** An enemy with no `aim` sees the player. */
interface Sentinel extends Runner {
  awareness: number;
  /** How fast it goes once it hunts, m/s. */
  pace: number;
}

const headingOf = ({ headingX, headingZ }: Runner): Spot => ({ x: headingX, z: headingZ });

function sentinelOf({ actor, look, conduct, awareness, belief }: Watcher, game: Game): Sentinel {
  const enemy = game.actors[actor];
  const runner = runnerOf(enemy, look);
  const aim = conduct === 'chase' ? undefined : (belief ?? along(runner, look, FAR));
  return { ...runner, aim, awareness, pace: runner.speed, speed: enemy.walker.resting ? 0 : runner.speed };
}

/** Whether the player would stand in the cone that the screen shows. */
function wouldSee(enemy: Runner, player: Spot, { settings, covers }: HuntView, { ground, setup }: Game): boolean {
  const distance = groundDistance(enemy, player);
  if (distance > settings.sightRange) return false;
  const way = wayBetween(enemy, player);
  if (agreement(way, headingOf(enemy)) < cos((settings.fov / 2) * RADIANS_PER_DEGREE)) return false;
  const start = ground.heightAt(enemy.x, enemy.z);
  const slope = (ground.heightAt(player.x, player.z) - start) / distance;
  for (let metres = SIGHT_STEP; metres < distance; metres += SIGHT_STEP) {
    const spot = along(enemy, way, metres);
    if (ground.heightAt(spot.x, spot.z) > start + slope * metres + setup.balance.eyeHeight) return false;
    if (covers.some(({ center, radius }) => groundDistance(center, spot) < radius)) return false;
  }
  return true;
}

/** Places where an enemy would see the player from a safe distance. Failing those, where the enemy is. */
function stagesBefore(enemy: Sentinel, view: HuntView, game: Game): Spot[] {
  const stages = TURNS.map((way) => along(enemy, way, SHOWING_RANGE * view.settings.sightRange))
    .concat(along(enemy, headingOf(enemy), SHOWING_RANGE * view.settings.sightRange))
    .filter((spot) => Math.max(Math.abs(spot.x), Math.abs(spot.z)) < game.level.size / 2 - EDGE_ROOM)
    .filter((spot) => isLevelGround(game.ground, spot, enemy.radius) && wouldSee(enemy, spot, view, game));
  return stages.length > 0 ? stages : [enemy];
}

/** What an enemy makes of the player in one leg. */
function react(enemy: Sentinel, player: Spot, view: HuntView, game: Game): void {
  const { noticeTime, hearingRange } = view.settings;
  const seen = wouldSee(enemy, player, view, game);
  if (seen) enemy.awareness += NOTICING / noticeTime;
  const noticed = seen || groundDistance(enemy, player) < hearingRange;
  if (noticed) enemy.speed = enemy.pace;
  if (noticed && enemy.awareness >= 1) enemy.aim = undefined;
  else if (noticed || !enemy.aim) enemy.aim = { x: player.x, z: player.z };
}

const watchersIn = (enemies: Runner[]): number => enemies.filter(({ aim }) => !aim).length;

/** How many of the places round a spot are up a wall. Legs catch on corners that the body clears. */
function wallsRound(spot: Spot, { ground }: Game): number {
  const height = ground.heightAt(spot.x, spot.z);
  const isWall = ({ x, z }: Spot): boolean => Math.abs(ground.heightAt(x, z) - height) > HIGHEST_STEP * WARY.ofWalls;
  return TURNS.filter((way) => isWall(along(spot, way, WARY.ofWalls))).length;
}

const energyOf = ({ chasers }: Forecast): number => chasers.reduce((sum, { energy }) => sum + energy, 0);

/** Forecasts in which enemies go at the player only while they see it, and being seen is welcome. */
export function imagineHunt(game: Game): Imagination {
  const chart = new Chart(game.ground, game.level.size);
  let view = game.hunt as HuntView;
  let isPackOut = false;
  let distanceToStage = chart.distancesTo([]);
  return {
    forecastOf() {
      view = game.hunt as HuntView;
      const now = forecastOf(game);
      const chasers = view.watchers
        .map((watcher) => sentinelOf(watcher, game))
        .sort((a, b) => groundDistance(a, now.player) - groundDistance(b, now.player))
        .slice(0, HEEDED);
      isPackOut = view.watchers.filter(({ conduct }) => isHunting(conduct)).length > 1;
      const unaware = chasers.filter(({ aim }) => aim);
      distanceToStage = chart.distancesTo(unaware.flatMap((enemy) => stagesBefore(enemy, view, game)));
      return { ...now, chasers };
    },

    afterLeg(before, direction) {
      const after = afterLeg(before, direction, game);
      const { player } = after;
      const enemies = after.chasers as Sentinel[];
      let cost = COSTS.perEnergy * (energyOf(after) - energyOf(before));
      cost += COSTS.turning * (1 - agreement(headingOf(before.player), direction));
      cost += COSTS.wall * wallsRound(player, game);
      for (const body of after.frozen) cost += COSTS.crowded * nearness(gapBetween(player, body), WARY.ofBodies);
      for (const enemy of enemies) {
        cost += COSTS.crowded * nearness(gapBetween(player, enemy), enemy.aim ? WARY.ofOthers : WARY.ofChaser);
        react(enemy, player, view, game);
      }
      const eagerness = EAGERNESS[watchersIn(enemies) + Number(isPackOut)] ?? 0;
      cost += eagerness * (IMPATIENCE + distanceToStage(player));
      after.cost += before.weight * cost;
      return after;
    },
  };
}
