import type { Random } from '@packhunt/core/math';
import type { Level } from '../level.js';

const MOODS: Record<Level['mode'], string[]> = {
  classic: ['Windy', 'Golden', 'Crooked', 'Busy', 'Thistle', 'Clover', 'Rowdy', 'Bramble', 'Sunny', 'Tumbling'],
  hunt: ['Silent', 'Moonlit', 'Watchful', 'Misty', 'Whispering', 'Lantern', 'Sleepless', 'Owl', 'Shadow', 'Ember'],
};

const PLACES: Record<Level['terrain'], string[]> = {
  flat: ['meadow', 'common', 'green', 'paddock', 'flats', 'acre'],
  blocks: ['ruins', 'yard', 'stones', 'walls', 'court', 'fold'],
  heights: ['downs', 'knolls', 'moor', 'dale', 'heath', 'hollows'],
};

/** Moods come in `turn`, so that neighbouring levels never share a name. */
export function nameFor({ mode, terrain }: Pick<Level, 'mode' | 'terrain'>, turn: number, random: Random): string {
  const [moods, places] = [MOODS[mode], PLACES[terrain]];
  return `${moods[turn % moods.length]} ${places[random.index(places.length)]}`;
}
