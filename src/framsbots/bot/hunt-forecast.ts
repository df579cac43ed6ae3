import type { Spot } from '../../creatures/ground.js';
import type { Game } from '../game.js';
import { DIRECTIONS } from '../hunt/avoidance.js';
import { Lookout } from '../hunt/lookout.js';
import { type HuntView, isHunting, type Watcher } from '../hunt/view.js';
import { dot, groundDistance, pointAlong } from '../spots.js';
import { HIGHEST_STEP, isLevelGround } from '../terrain/level-ground.js';
import type { ForecastModel } from './classic.js';
import { DistanceField } from './distance-field.js';
import { afterSegment, type Forecast, forecastOf, proximity } from './forecast.js';
import { type ForecastBody, forecastBodyOf, gapBetween } from './forecast-body.js';

/** How many of the nearest enemies a forecast holds, which bounds its cost. */
const NEAREST_CONSIDERED = 10;
/** Farther than a calm enemy walks in a forecast, m. */
const FAR = 100;
/** The bot shows itself at this fraction of the sight range. */
const BAIT_RANGE = 0.7;
/** It does not show itself this near the edge, m. */
const EDGE_MARGIN = 5;
/**
 * What each metre to the nearest bait spot costs in a segment, by how many enemies see the bot already. A pack on its
 * way counts as one more. Two chasers are enough for a crash, so from there on it costs nothing.
 */
const BAIT_COST_PER_METRE = [0.7, 0.2];
/** The gaps that it likes to keep, m. One who does not see it yet may turn any way. */
const CLEARANCE = { ofChaser: 2.5, ofOthers: 3.5, ofBodies: 1.5, ofWalls: 3.5 };
/** How much of its notice time an enemy gets through in a segment, s. It is slow at the rim of its view. */
const NOTICE_SECONDS_PER_SEGMENT = 0.7;
/** Added to that distance, m, so that standing unseen on a bait spot still costs more than being seen. */
const UNSEEN_PENALTY = 6;
/** For each segment. */
const COSTS = { perEnergy: 0.04, crowded: 8, turning: 2, wall: 2 };

/** An enemy with no `aim` sees the player. */
interface ForecastHunter extends ForecastBody {
  awareness: number;
  /** How fast it goes once it hunts, m/s. */
  chaseSpeed: number;
}

const headingOf = ({ headingX, headingZ }: ForecastBody): Spot => ({ x: headingX, z: headingZ });

function forecastHunterOf({ actor, look, conduct, awareness, belief, plan }: Watcher, game: Game): ForecastHunter {
  const enemy = game.actors[actor];
  const body = forecastBodyOf(enemy, look);
  // The screen shows the path of a hunter, and not of a calm enemy.
  const corner = isHunting(conduct) ? plan?.path[0] : undefined;
  const aim = conduct === 'chase' && !plan?.cutsOff ? undefined : (corner ?? belief ?? pointAlong(body, look, FAR));
  return { ...body, aim, awareness, chaseSpeed: body.speed, speed: enemy.walker.resting ? 0 : body.speed };
}

/** What the bot knows of a hunt as it decides. */
interface Knowledge {
  game: Game;
  view: HuntView;
  lookout: Lookout;
}

/** Whether the player would stand in the cone that the screen shows. */
function wouldSee(enemy: ForecastBody, player: Spot, { view, lookout }: Knowledge): boolean {
  // Most enemies in a forecast are far off, and this saves placing the stand-in for them.
  if (groundDistance(enemy, player) > view.settings.sightRange) return false;
  return lookout.enemyAt(enemy, headingOf(enemy)).canSee(lookout.pointOver(player));
}

/** Bait spots: places where an enemy would see the player from a safe distance. Failing those, where the enemy is. */
function baitSpotsFor(enemy: ForecastHunter, knowledge: Knowledge): Spot[] {
  const { game, view } = knowledge;
  const spots = [...DIRECTIONS, headingOf(enemy)]
    .map((heading) => pointAlong(enemy, heading, BAIT_RANGE * view.settings.sightRange))
    .filter((spot) => Math.max(Math.abs(spot.x), Math.abs(spot.z)) < game.level.size / 2 - EDGE_MARGIN)
    .filter((spot) => isLevelGround(game.ground, spot, enemy.radius) && wouldSee(enemy, spot, knowledge));
  return spots.length > 0 ? spots : [enemy];
}

/** What an enemy makes of the player in one segment. */
function react(enemy: ForecastHunter, player: Spot, knowledge: Knowledge): void {
  const { noticeTime, hearingRange } = knowledge.view.settings;
  const seen = wouldSee(enemy, player, knowledge);
  if (seen) enemy.awareness += NOTICE_SECONDS_PER_SEGMENT / noticeTime;
  const noticed = seen || groundDistance(enemy, player) < hearingRange;
  if (noticed) enemy.speed = enemy.chaseSpeed;
  if (noticed && enemy.awareness >= 1) enemy.aim = undefined;
  else if (noticed || !enemy.aim) enemy.aim = { x: player.x, z: player.z };
}

const countSeeing = (enemies: ForecastBody[]): number => enemies.filter(({ aim }) => !aim).length;

/** How many of the places round a spot are up a wall. Legs catch on corners that the body clears. */
function countWallsNear(spot: Spot, { ground }: Game): number {
  const height = ground.heightAt(spot.x, spot.z);
  const isWall = ({ x, z }: Spot): boolean =>
    Math.abs(ground.heightAt(x, z) - height) > HIGHEST_STEP * CLEARANCE.ofWalls;
  return DIRECTIONS.filter((heading) => isWall(pointAlong(spot, heading, CLEARANCE.ofWalls))).length;
}

const energyOf = ({ chasers }: Forecast): number => chasers.reduce((sum, { energy }) => sum + energy, 0);

/** Forecasts in which enemies go at the player only while they see it, and being seen is welcome. */
export function huntForecastModel(game: Game): ForecastModel {
  const field = new DistanceField(game.ground, game.level.size);
  const first = game.hunt as HuntView;
  const knowledge = { game, view: first, lookout: new Lookout(game.ground, game.setup.balance.eyeHeight, first) };
  let isPackHunting = false;
  let distanceToBait = field.distancesTo([]);
  return {
    forecastOf() {
      const view = game.hunt as HuntView;
      knowledge.view = view;
      knowledge.lookout.follow(view);
      const now = forecastOf(game);
      const chasers = view.watchers
        .map((watcher) => forecastHunterOf(watcher, game))
        .sort((a, b) => groundDistance(a, now.player) - groundDistance(b, now.player))
        .slice(0, NEAREST_CONSIDERED);
      isPackHunting = view.watchers.filter(({ conduct }) => isHunting(conduct)).length > 1;
      const unaware = chasers.filter(({ aim }) => aim);
      distanceToBait = field.distancesTo(unaware.flatMap((enemy) => baitSpotsFor(enemy, knowledge)));
      return { ...now, chasers };
    },

    afterSegment(before, heading) {
      const after = afterSegment(before, heading, game);
      const { player } = after;
      const enemies = after.chasers as ForecastHunter[];
      let cost = COSTS.perEnergy * (energyOf(after) - energyOf(before));
      cost += COSTS.turning * (1 - dot(headingOf(before.player), heading));
      cost += COSTS.wall * countWallsNear(player, game);
      for (const body of after.frozen) cost += COSTS.crowded * proximity(gapBetween(player, body), CLEARANCE.ofBodies);
      for (const enemy of enemies) {
        cost +=
          COSTS.crowded * proximity(gapBetween(player, enemy), enemy.aim ? CLEARANCE.ofOthers : CLEARANCE.ofChaser);
        react(enemy, player, knowledge);
      }
      const costPerMetre = BAIT_COST_PER_METRE[countSeeing(enemies) + Number(isPackHunting)] ?? 0;
      cost += costPerMetre * (UNSEEN_PENALTY + distanceToBait(player));
      after.cost += before.weight * cost;
      return after;
    },
  };
}
