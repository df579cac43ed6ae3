import { endlessLevel } from '../../src/framsbots/endless/endless-level.js';
import type { Level } from '../../src/framsbots/level.js';
import { BUILT_IN_LEVELS, type BuiltInLevel } from '../../src/framsbots/levels/built-in.js';
import { hrefOf } from '../shell/route.js';
import { progress } from '../store/progress.js';
import { seedOf } from './seed.js';

/** Levels to be played one after another. */
export interface Course {
  /** What its best runs are kept under. */
  id?: string;
  start: number;
  /** Nothing after the last. */
  levelAt(index: number): (Level & { id?: string }) | undefined;
  /** Shown over the level's name. */
  captionAt(index: number): string;
  /** The address of a level of it. */
  hrefAt?(index: number, query: Record<string, string>): string;
  /** Leads a friend to the same levels. */
  invitation?: string;
}

export const levelsOf = (mode: Level['mode']): BuiltInLevel[] => BUILT_IN_LEVELS.filter((each) => each.mode === mode);

/** The first that was never won, or else the first. */
export function nextLevel(levels: readonly BuiltInLevel[] = BUILT_IN_LEVELS): BuiltInLevel {
  return levels.find(({ id }) => !progress.get().levels[id]) ?? levels[0];
}

/** The built-in levels of one mode, from `first` on. */
export function builtInCourse(first: BuiltInLevel): Course {
  const levels = levelsOf(first.mode);
  return {
    id: first.mode,
    start: levels.indexOf(first),
    levelAt: (index) => levels[index],
    captionAt: (index) => `${first.mode === 'classic' ? 'Level' : 'Hunt'} ${index + 1} of ${levels.length}`,
    hrefAt: (index, query) => hrefOf(`play/${levels[index].id}`, query),
  };
}

export function endlessCourse(seed: string): Course & { invitation: string } {
  return {
    id: 'endless',
    start: 0,
    levelAt: (index) => endlessLevel(seedOf(seed), index),
    captionAt: (index) => `Endless ${index + 1} · seed ${seed}`,
    hrefAt: (_, query) => hrefOf('play/endless', { seed, ...query }),
    invitation: hrefOf('endless', { seed }),
  };
}

export function singleCourse(level: Level, caption: string): Course {
  return { start: 0, levelAt: (index) => (index === 0 ? level : undefined), captionAt: () => caption };
}
