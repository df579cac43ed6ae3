import {
  BUILT_IN_LEVELS,
  type BuiltInLevel,
  ENDLESS_EDITIONS,
  type EndlessOptions,
  endlessLevel,
  type Level,
} from '../../src/framsbots/internal.js';
import { InputError, quote } from '../../src/input/internal.js';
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

export const CHAPTERS = ['classic', 'hunt', 'pack'] as const;
export type Chapter = (typeof CHAPTERS)[number];

const CAPTIONS: Record<Chapter, string> = { classic: 'Level', hunt: 'Hunt', pack: 'Pack hunt' };

const chapterOf = ({ mode, hunt }: Level): Chapter => (hunt?.pack ? 'pack' : mode);

export const levelsOf = (chapter: Chapter): BuiltInLevel[] =>
  BUILT_IN_LEVELS.filter((each) => chapterOf(each) === chapter);

/** The first that was never won, or else the first. */
export function nextLevel(levels: readonly BuiltInLevel[] = BUILT_IN_LEVELS): BuiltInLevel {
  return levels.find(({ id }) => !progress.get().levels[id]) ?? levels[0];
}

/** The built-in levels of one chapter, from `first` on. */
export function builtInCourse(first: BuiltInLevel): Course {
  const chapter = chapterOf(first);
  const levels = levelsOf(chapter);
  return {
    id: chapter,
    start: levels.indexOf(first),
    levelAt: (index) => levels[index],
    captionAt: (index) => `${CAPTIONS[chapter]} ${index + 1} of ${levels.length}`,
    hrefAt: (index, query) => hrefOf(`play/${levels[index].id}`, query),
  };
}

export type Edition = NonNullable<EndlessOptions['edition']>;
export const LATEST_EDITION: Edition = 3;

/** An address with a seed and no edition is of the first. Throws an `InputError` for an edition that is not known. */
export function editionIn(query: URLSearchParams): Edition {
  const given = query.get('edition');
  if (given === null) return query.has('seed') ? 1 : LATEST_EDITION;
  const edition = ENDLESS_EDITIONS.find((each) => String(each) === given);
  if (edition) return edition;
  throw new InputError(`this release has no edition ${quote(given)} of endless levels; it has 1 to ${LATEST_EDITION}`);
}

/** What names an endless run in an address. */
export const endlessQuery = (seed: string, edition: Edition): Record<string, string> =>
  edition === 1 ? { seed } : { seed, edition: String(edition) };

export function endlessCourse(seed: string, edition: Edition = 1): Course & { invitation: string } {
  return {
    id: 'endless',
    start: 0,
    levelAt: (index) => endlessLevel(seedOf(seed), index, { edition }),
    captionAt: (index) => `Endless ${index + 1} · seed ${seed}`,
    hrefAt: (_, query) => hrefOf('play/endless', { ...endlessQuery(seed, edition), ...query }),
    invitation: hrefOf('endless', endlessQuery(seed, edition)),
  };
}

export function singleCourse(level: Level, caption: string): Course {
  return { start: 0, levelAt: (index) => (index === 0 ? level : undefined), captionAt: () => caption };
}
