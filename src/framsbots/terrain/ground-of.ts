import { FLAT_GROUND, type Ground } from '../../creatures/ground.js';
import { blame } from '../../input/blame.js';
import { InputError } from '../../input/input-error.js';
import type { Level } from '../level.js';
import { blockGround } from './blocks.js';
import { hillGround } from './hills.js';
import { readMap } from './map.js';
import { tilesOf } from './tiles.js';

type Landscape = Pick<Level, 'size' | 'edge' | 'terrain' | 'map'>;

function surfaceOf({ size, terrain, map }: Landscape): Ground {
  if (terrain === 'flat') return FLAT_GROUND;
  if (map === undefined) throw new InputError(`it is missing; "${terrain}" terrain needs one, such as "m 2 2 56 65"`);
  return (terrain === 'blocks' ? blockGround : hillGround)(tilesOf(readMap(map)), size);
}

/** What a level's creatures walk on. Throws an `InputError` if its map is not valid. */
export function groundOf(level: Landscape): Ground {
  const surface = blame('map', () => surfaceOf(level));
  return level.edge === 'fence' ? { ...surface, fence: level.size } : surface;
}
