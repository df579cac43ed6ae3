import { HUNT_MARKS } from './hunt-marks.js';
import { forEvery, type Mark, type Moment, type Pens } from './mark.js';
import { PICTURES } from './pictures.js';

const everywhere = (): boolean => true;

/**
 * An entry here draws a mark, lists it in the pause menu, and explains it when it first appears. They are in order of
 * urgency: an earlier one is drawn over a later one, and takes its card.
 */
export const MARKS: readonly Mark[] = [
  ...HUNT_MARKS,
  {
    id: 'frozen',
    name: 'Frozen enemy',
    meaning: 'It drains you, and any chaser that you lead into it.',
    picture: PICTURES.frozen,
    appliesTo: ({ dead }) => dead === 'freeze',
    placesIn: ({ cast }) => cast.slice(1).flatMap(({ state, position }) => (state === 'frozen' ? [position] : [])),
  },
  {
    id: 'tiring',
    name: 'Tiring',
    meaning: 'The chase itself is draining it. Stay clear, and it will drop.',
    picture: PICTURES.tiring,
    appliesTo: everywhere,
    isOverhead: true,
    ...forEvery(
      ({ cast }) => cast.filter(({ tiring, state }) => tiring && state === 'alive'),
      ({ position }) => position,
      ({ labels }, performer) => labels.drawTiring(performer),
    ),
  },
  {
    id: 'apple',
    name: 'Apple',
    meaning: 'Eat it before it rots. Energy beyond full buys a life.',
    picture: PICTURES.apple,
    appliesTo: everywhere,
    placesIn: ({ apples }) => apples.map(({ position }) => position),
  },
  {
    id: 'rim-signs',
    name: 'Arrow or apple at the rim',
    meaning: 'An enemy or an apple out of view. Nearer enemies have larger arrows.',
    picture: PICTURES.rimArrow,
    appliesTo: everywhere,
    draw({ labels }, { cast, apples, finished }) {
      if (finished) return;
      labels.drawArrows(cast);
      for (const { position } of apples) labels.drawAppleSign(position);
    },
  },
  {
    id: 'energy',
    name: 'Bar',
    meaning: 'Energy: gold for yours, and pink for an enemy’s. Green with a + is beyond full.',
    picture: PICTURES.energy,
    appliesTo: everywhere,
    draw({ labels }, { cast }) {
      for (const performer of cast.toReversed()) if (performer.state === 'alive') labels.drawBar(performer);
    },
  },
  {
    id: 'pin',
    name: 'Pin',
    meaning: 'Where you sent your creature.',
    picture: PICTURES.pin,
    appliesTo: everywhere,
    draw: ({ labels }, { goal }) => goal && labels.drawPin(goal),
  },
  {
    id: 'trail',
    name: 'Red dots',
    meaning: 'Where a creature has just been. It steers by that trail.',
    picture: PICTURES.trail,
    appliesTo: everywhere,
  },
  {
    id: 'player-ring',
    name: 'White ring',
    meaning: 'The creature in it is yours.',
    picture: PICTURES.playerRing,
    appliesTo: everywhere,
  },
];

const FROM_THE_BOTTOM = MARKS.toReversed().sort((a, b) => Number(b.isOnGround ?? 0) - Number(a.isOnGround ?? 0));

/** Draws all the marks of the overlay. */
export function drawMarks(pens: Pens, moment: Moment): void {
  for (const mark of FROM_THE_BOTTOM) mark.draw?.(pens, moment);
}
