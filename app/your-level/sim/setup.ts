// How a level becomes a game, as plain data. The screen plays it, and the program that it gives is written from it.

import { add } from '@packhunt/core/math';
import type { AgentOptions, LampOptions } from 'packhunt';
import type { SquadOptions, WalkerOptions, WeaponOptions } from 'packhunt/tactics';
import type { Level, Post } from '../level.js';

export const STEP_SECONDS = 1 / 60;
/** From the feet to an agent's position. */
export const TO_CENTRE = { x: 0, y: 0.9, z: 0 };
/** Metres a second. */
export const THIEF_SPEEDS = { sneak: 2.5, run: 4.8 };
export const LAMP_HEIGHT = 1.7;
export const WALLS = { passesSound: 0, data: 'a wall' };

const GUARD_NAMES = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Hazel'];
const USUAL_GUARDS = 4;
const WEAPONS = { gun: { range: 18, windUp: 0.5 }, teeth: { range: 1.5, isMelee: true } };

export type Mode = 'heist' | 'firefight';

export interface Rules {
  mode: Mode;
  /** Default: the map's own, or else four. */
  guards?: number;
  /** In a firefight: how many of them bite, and have no gun. */
  biters: number;
  thoroughness: number;
  canLose: boolean;
}

export const DEFAULT_RULES: Rules = { mode: 'heist', biters: 0, thoroughness: 1, canLose: true };

type Traits = Omit<AgentOptions, 'team' | 'position'>;

export interface Setup {
  ambient: number;
  squad: SquadOptions;
  guard: Traits & { sight: { range: number; darkRange: number } };
  gait: WalkerOptions;
  thief: Traits;
}

function heistSetup({ thoroughness }: Rules): Setup {
  const gait = { speed: 3.5, turnRate: 300 };
  const eye = { x: 0, y: 0.7, z: 0 };
  const sight = { range: 15, darkRange: 3, fov: 100, verticalFov: 120, eye, noticeTime: 0.5, loseTime: 0.3 };
  return {
    ambient: 0,
    squad: { thoroughness, targetSpeed: THIEF_SPEEDS.sneak + 1, searcherSpeed: gait.speed, giveUpAfter: 35 },
    guard: { sight, hearing: { range: 12, blur: 0.1, noticeVolume: 1 }, proximity: { range: 1.2 } },
    gait,
    thief: { body: { height: 1.5 } },
  };
}

/** It is dusk, and soldiers see farther than night watchmen. */
function firefightSetup(rules: Rules): Setup {
  const heist = heistSetup(rules);
  const sight = { ...heist.guard.sight, range: 28, darkRange: 18, fov: 140, noticeTime: 0.2 };
  return { ...heist, ambient: 0.25, guard: { ...heist.guard, sight } };
}

export const setupOf = (rules: Rules): Setup => (rules.mode === 'heist' ? heistSetup(rules) : firefightSetup(rules));

export const guardCount = ({ guards, fromMap }: Level, rules: Rules): number =>
  Math.min(guards.length, rules.guards ?? (fromMap?.guard.used || USUAL_GUARDS));

/** A guard who plays. Its position is that of its centre. */
export interface Recruit extends Post {
  name: string;
  weapon?: WeaponOptions;
}

export function recruitsOf(level: Level, rules: Rules): Recruit[] {
  const count = guardCount(level, rules);
  return level.guards.slice(0, count).map(({ name, ...post }, i) => ({
    name: name ?? GUARD_NAMES[i] ?? `Guard ${i + 1}`,
    weapon: rules.mode === 'heist' ? undefined : WEAPONS[i < count - rules.biters ? 'gun' : 'teeth'],
    ...post,
    position: add(post.position, TO_CENTRE),
  }));
}

export const lampsOf = ({ lamps }: Level): LampOptions[] =>
  lamps.map((foot) => ({ position: { ...foot, y: foot.y + LAMP_HEIGHT }, range: 7.5, intensity: 1.15 }));
