import { type Creature, DEFAULT_STEERING } from '../../src/creatures/species.js';

export interface Starter {
  creature: Creature;
  note: string;
}

const starter = (name: string, genotype: string, note: string): Starter => ({
  creature: { name, genotype, ...DEFAULT_STEERING },
  note,
});

/** Bodies to begin from. The first is a new visitor's draft. */
export const STARTERS: readonly Starter[] = [
  starter(
    'Paddler',
    'X[Sin,f0:0.04][Sin,f0:0.04,t:1.6]\n(X[|,-2:0.3]FX,\n X[|,-3:0.2]X[|,-3:0.3]lX,\n X[|,-5:-0.3]FX)',
    'A brain small enough to read. It gets nowhere until it is trained.',
  ),
  starter('Newt', 'lX(RRlX(X,),XX(RRlX(X,),lXlX,rrlX(,X)),rrlX(,X))', 'Four legs and a tail.'),
  starter('Starfish', 'XX(XX,XX,XX,XX)', 'Five arms, and no front.'),
  starter('Mudskipper', 'X(RRlX(X,),XX,rrlX(,X))', 'Two legs and a tail.'),
  starter('Hook', 'XX(X,CCXXX)', 'Lopsided and flat, so it needs longer.'),
  starter('Kite', '/*9*/RFLBBBRR', 'A closed loop in f9, and a hard one to teach.'),
];
