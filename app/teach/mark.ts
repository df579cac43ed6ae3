import type { Vector } from '@packhunt/core/math';
import type { JSX } from 'preact';
import type { Spot } from '../../src/creatures/internal.js';
import type { Level } from '../../src/framsbots/internal.js';
import type { Frame } from '../game/frame.js';
import type { Signs } from '../game/hunt/signs.js';
import type { Performer } from '../game/scene/cast.js';
import type { Labels } from '../game/scene/labels.js';
import type { HeightAt } from '../stage/pick.js';

/** A game as it is shown now. The player is the first of the cast. */
export interface Moment extends Pick<Frame, 'hunt' | 'apples' | 'finished'> {
  cast: readonly Performer[];
  /** Where the player is sent, until it gets there. */
  goal?: Vector;
  /** While a throw is being aimed. It has no spot until there is something to point with. */
  aim?: { spot?: Spot };
  heightAt: HeightAt;
}

export interface Pens {
  signs: Signs;
  labels: Labels;
}

/** Something that the game draws, and that a player must learn to read. */
export interface Mark {
  /** The browser keeps which were explained by this, so it never changes. */
  id: string;
  name: string;
  meaning: string;
  picture: JSX.Element;
  /** Whether a level can show it at all. */
  appliesTo(level: Level): boolean;
  /** Draws it on the overlay. One without this is part of the 3D scene. */
  draw?(pens: Pens, moment: Moment): void;
  /** It lies on the ground, and so is drawn under the others. */
  isOnGround?: boolean;
  /** Where a card can point at it. One without this is plain enough to need only its line in the legend. */
  placesIn?(moment: Moment): Vector[];
  /** It hangs over the creature at each of its places. */
  isOverhead?: boolean;
}

/** A mark's `draw` and `placesIn`, both from the one list of what it stands for. */
export const forEvery = <T>(
  find: (moment: Moment) => readonly T[] | undefined,
  placesOf: (item: T, moment: Moment) => Vector | Vector[],
  draw?: (pens: Pens, item: T, moment: Moment) => void,
): Pick<Mark, 'draw' | 'placesIn'> => ({
  placesIn: (moment) => (find(moment) ?? []).flatMap((item) => placesOf(item, moment)),
  draw:
    draw &&
    ((pens, moment) => {
      for (const item of find(moment) ?? []) draw(pens, item, moment);
    }),
});

export const inHunts = ({ mode }: Level): boolean => mode === 'hunt';
