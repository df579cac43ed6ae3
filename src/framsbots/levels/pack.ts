import badNews from './pack/bad-news.json' with { type: 'json' };
import bothSides from './pack/both-sides.json' with { type: 'json' };
import lamplight from './pack/lamplight.json' with { type: 'json' };
import lightsOut from './pack/lights-out.json' with { type: 'json' };
import moonlitMoor from './pack/moonlit-moor.json' with { type: 'json' };
import roundTheCorner from './pack/round-the-corner.json' with { type: 'json' };
import theMaze from './pack/the-maze.json' with { type: 'json' };
import theWholePack from './pack/the-whole-pack.json' with { type: 'json' };
import watchThemThink from './pack/watch-them-think.json' with { type: 'json' };

/** The data of each hunt with a pack by its id, easiest first. */
export const PACK_LEVELS = {
  'both-sides': bothSides,
  'watch-them-think': watchThemThink,
  'round-the-corner': roundTheCorner,
  lamplight,
  'lights-out': lightsOut,
  'bad-news': badNews,
  'the-maze': theMaze,
  'moonlit-moor': moonlitMoor,
  'the-whole-pack': theWholePack,
};
