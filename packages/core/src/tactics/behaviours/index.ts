// These use only what the package exports, as a game's own behaviours do.

import { biter } from './biter/biter.js';
import { chase } from './chase.js';
import { cutOff } from './cut-off.js';
import { fallBack } from './fall-back.js';
import { giveUp } from './give-up.js';
import { investigate } from './investigate.js';
import { leash } from './leash.js';
import { patrol } from './patrol.js';
import { scatter } from './scatter.js';
import { search } from './search.js';
import { soldier } from './soldier/soldier.js';
import { task } from './task.js';
import { watch } from './watch.js';

/** A guard's mind, the most urgent first. `squad.tune` changes their settings, and a `pace` is a share of top speed. */
export const builtInBehaviours = {
  scatter,
  fallBack,
  leash,
  soldier,
  biter,
  watch,
  cutOff,
  chase,
  search,
  investigate,
  giveUp,
  task,
  patrol,
};
