import { loadEngine } from '../../../src/creatures/engine.js';
import { DEFAULT_STEERING } from '../../../src/creatures/species.js';

export const engine = await loadEngine();

export const creatureOf = (genotype, rest = {}) => ({ name: 'test', genotype, ...DEFAULT_STEERING, ...rest });

/** A square of sticks with a tail: the last joint closes the loop. */
export const LOOP = '//0\np:\np:1\np:1,1\np:0,1\np:-1\nj:0,1\nj:1,2\nj:2,3\nj:3,0\nj:0,4';

export const SOLIDS =
  '//0\np:sh=2,sx=0.5,sy=0.3,sz=0.2\np:1.2,sh=1,sx=0.5,sy=0.3,sz=0.3\np:2.4,sh=3,sx=0.4,sy=0.2,sz=0.2\nj:0,1,sh=1\nj:1,2,sh=1';
