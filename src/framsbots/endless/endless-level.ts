import { Random } from '@packhunt/core/math';
import { withHuntDefaults } from '../hunt/settings.js';
import { type Level, TERRAINS } from '../level.js';
import { blocksMap, hillsMap } from './maps.js';
import { nameFor } from './names.js';
import { type Scale, withPack } from './pack-hunts.js';
import { staged } from './staged-hunts.js';

/** The index at which difficulty is half way to its ceiling, which it nears for ever. */
const HALF_WAY = 15;
/** Each run of this many levels ends in a hunt, and has each terrain once. */
const ROUND = TERRAINS.length;
/** The difficulty from which each built-in creature is met. Hunts take those that keep their feet in sharp turns. */
const PACKS: Record<Level['mode'], Record<string, number>> = {
  classic: { Dragger: 0, Inchworm: 0, Skipper: 0.15, Scuttler: 0.3, Strider: 0.6 },
  hunt: { Skipper: 0, Scuttler: 0.3, Strider: 0.7 },
};

function terrainAt(seed: number, index: number): Level['terrain'] {
  const round = Math.floor(index / ROUND);
  // The first level is flat, and the first hunt has walls to hide behind.
  if (round === 0) return (['flat', 'heights', 'blocks'] as const)[index];
  return TERRAINS[(index + new Random(seed, -round).index(ROUND)) % ROUND];
}

const huntAt = (scale: Scale): Level['hunt'] => ({
  sightRange: Math.round(scale(16, 24)),
  fov: Math.round(scale(90, 140)),
  noticeTime: Math.round(scale(14, 6)) / 10,
  hearingRange: Math.round(scale(5, 10)),
  alarmRange: Math.round(scale(26, 36)),
  alarmHops: Math.round(scale(2, 4)),
  throwCooldown: Math.round(scale(6, 12)),
});

export const ENDLESS_EDITIONS = [1, 2, 3] as const;

export interface EndlessOptions {
  /**
   * What a seed gives in an edition never changes. In 1, the default, no hunt has a pack. In 2, all but the first do.
   * In 3 they all do, and are laid out for an escape.
   */
  edition?: (typeof ENDLESS_EDITIONS)[number];
}

/** The level at `index`, from 0, of the endless run that `seed` names. Later levels are harder. */
export function endlessLevel(seed: number, index: number, { edition = 1 }: EndlessOptions = {}): Level {
  if (!ENDLESS_EDITIONS.includes(edition)) throw new RangeError(`the edition must be 1, 2 or 3, not ${edition}`);
  if (!Number.isSafeInteger(seed)) throw new RangeError(`the seed must be a whole number, not ${seed}`);
  if (!Number.isSafeInteger(index) || index < 0) throw new RangeError(`there is no level at index ${index}`);
  const random = new Random(seed, index);
  const difficulty = index / (index + HALF_WAY);
  const scale: Scale = (easiest, hardest) => easiest + (hardest - easiest) * difficulty;
  const mode = index % ROUND === ROUND - 1 ? 'hunt' : 'classic';
  const terrain = terrainAt(seed, index);
  const size = 5 * Math.round((mode === 'hunt' ? scale(70, 110) : scale(75, 135)) / 5 + random.between(0, 2));
  const met = Object.keys(PACKS[mode]).filter((name) => PACKS[mode][name] <= difficulty);
  const kinds = Array.from({ length: Math.round(scale(1, 3)) }, () => met[random.index(met.length)]);
  const turn = index + new Random(seed).index(1000);
  const level: Level = {
    name: nameFor({ mode, terrain }, turn, random),
    mode,
    size,
    edge: index > 0 && random.next() < 0.35 ? 'teleport' : 'fence',
    terrain,
    ...(terrain === 'blocks' && { map: blocksMap(size, mode === 'hunt' ? 0.85 : scale(0.4, 0.7), random) }),
    ...(terrain === 'heights' && { map: hillsMap(size, scale(1.6, 2.8), random) }),
    enemies: Math.round(mode === 'hunt' ? scale(3, 14) : scale(4, 36)),
    // On flat ground, frozen bodies are a hunt's only cover.
    dead: (mode === 'hunt' && terrain === 'flat') || random.next() < 0.6 ? 'freeze' : 'kill',
    enemyCreature: [...new Set(kinds)],
    ...(mode === 'hunt' && { hunt: huntAt(scale) }),
  };
  const round = Math.floor(index / ROUND);
  if (mode !== 'hunt' || edition === 1 || (edition === 2 && round === 0)) return withHuntDefaults(level);
  const packed = edition === 2 ? withPack(level, round - 1, scale, random) : staged(level, round, scale, random);
  // Walls may have taken the place of the ground that it was named for.
  return withHuntDefaults({ ...packed, name: nameFor(packed, turn, random) });
}
