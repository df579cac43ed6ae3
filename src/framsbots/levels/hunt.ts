import allEars from './hunt/all-ears.json' with { type: 'json' };
import coldCover from './hunt/cold-cover.json' with { type: 'json' };
import duskPatrol from './hunt/dusk-patrol.json' with { type: 'json' };
import hounds from './hunt/hounds.json' with { type: 'json' };
import overTheHill from './hunt/over-the-hill.json' with { type: 'json' };
import searchlights from './hunt/searchlights.json' with { type: 'json' };
import stonesThrow from './hunt/stones-throw.json' with { type: 'json' };
import theKeep from './hunt/the-keep.json' with { type: 'json' };
import whereYouWere from './hunt/where-you-were.json' with { type: 'json' };
import wordGetsRound from './hunt/word-gets-round.json' with { type: 'json' };

/** The data of each hunt level by its id, easiest first. */
export const HUNT_LEVELS = {
  'dusk-patrol': duskPatrol,
  'where-you-were': whereYouWere,
  'stones-throw': stonesThrow,
  'word-gets-round': wordGetsRound,
  'all-ears': allEars,
  searchlights,
  'over-the-hill': overTheHill,
  'cold-cover': coldCover,
  hounds,
  'the-keep': theKeep,
};
