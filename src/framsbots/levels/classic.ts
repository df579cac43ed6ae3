import crater from './classic/crater.json' with { type: 'json' };
import hedgerows from './classic/hedgerows.json' with { type: 'json' };
import highTable from './classic/high-table.json' with { type: 'json' };
import menagerie from './classic/menagerie.json' with { type: 'json' };
import newLegs from './classic/new-legs.json' with { type: 'json' };
import noFences from './classic/no-fences.json' with { type: 'json' };
import oldTown from './classic/old-town.json' with { type: 'json' };
import openField from './classic/open-field.json' with { type: 'json' };
import smallWorld from './classic/small-world.json' with { type: 'json' };
import standingStones from './classic/standing-stones.json' with { type: 'json' };
import theDowns from './classic/the-downs.json' with { type: 'json' };
import theHorde from './classic/the-horde.json' with { type: 'json' };
import thinAir from './classic/thin-air.json' with { type: 'json' };
import wormFarm from './classic/worm-farm.json' with { type: 'json' };

/** The data of each classic level by its id, easiest first. */
export const CLASSIC_LEVELS = {
  'open-field': openField,
  'thin-air': thinAir,
  'standing-stones': standingStones,
  'small-world': smallWorld,
  'the-downs': theDowns,
  'no-fences': noFences,
  hedgerows,
  'high-table': highTable,
  'new-legs': newLegs,
  'worm-farm': wormFarm,
  crater,
  menagerie,
  'old-town': oldTown,
  'the-horde': theHorde,
};
