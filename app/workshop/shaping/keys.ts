import { add, scale, subtract, type Vector } from '@packhunt/core/math';
import { Vector3 } from 'three';
import {
  type Design,
  type Edit,
  FRICTIONS,
  Midline,
  neighboursIn,
  toZUp,
  unit,
} from '../../../src/creatures/internal.js';
import type { Stage } from '../../stage/stage.js';
import { nearestAxis, worldPlaceOf } from './drag.js';

export const KEY_HELP =
  'Arrows choose a joint. N adds a limb, Shift+arrows and Page Up or Down move it, + and − lengthen, G grips, S slides, Delete removes.';
/** m */
export const STEPS = { nudge: 0.1, lengthen: 0.15, extension: 0.8 };
/** Where a new leg's right foot stands from its hip, m. */
const USUAL_FOOT: Vector = { x: 0, y: 1.35, z: -0.75 };

const ARROWS: Record<string, [right: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function footingOf(friction: number): 'grip' | 'slide' | undefined {
  if (friction >= 2 * FRICTIONS.usual) return 'grip';
  return friction <= FRICTIONS.usual / 2 ? 'slide' : undefined;
}

/** Switches a footing on, or off if it is on. */
export function footingEdit({ parts }: Design, part: number, footing: 'grip' | 'slide'): Edit {
  return { kind: 'grip', part, friction: FRICTIONS[footingOf(parts[part].friction) === footing ? 'usual' : footing] };
}

/** A limb with no drag to say where: an end grows straight on, and any other joint grows a leg. */
export function usualLimb(design: Design, part: number): Edit {
  const { position } = design.parts[part];
  const neighbours = neighboursIn(design)[part];
  const side = position.y < Midline.of(design).y ? -1 : 1;
  const offset =
    neighbours.length === 1
      ? scale(unit(subtract(position, design.parts[neighbours[0]].position)), STEPS.extension)
      : { ...USUAL_FOOT, y: side * USUAL_FOOT.y };
  return { kind: 'pull', part, to: add(position, offset) };
}

/** Along the body's own axis that looks most like the key's direction. */
function nudgeFor({ camera }: Stage, { key, shiftKey }: KeyboardEvent): Vector | undefined {
  const right = nearestAxis(new Vector3().setFromMatrixColumn(camera.matrixWorld, 0));
  const up = new Vector3(0, 1, 0);
  const arrow = shiftKey && ARROWS[key];
  if (arrow) return toZUp(right.multiplyScalar(arrow[0]).addScaledVector(up, -arrow[1]));
  if (key !== 'PageUp' && key !== 'PageDown') return undefined;
  return toZUp(up.cross(right).multiplyScalar(key === 'PageUp' ? 1 : -1));
}

/** The edit that a key asks for at the chosen joint. */
export function editFor(stage: Stage, design: Design, part: number, event: KeyboardEvent): Edit | undefined {
  const nudge = nudgeFor(stage, event);
  if (nudge) return { kind: 'move', part, to: add(design.parts[part].position, scale(nudge, STEPS.nudge)) };
  switch (event.key.toLowerCase()) {
    case 'n':
      return usualLimb(design, part);
    case '+':
    case '=':
      return { kind: 'lengthen', part, metres: STEPS.lengthen };
    case '-':
      return { kind: 'lengthen', part, metres: -STEPS.lengthen };
    case 'g':
      return footingEdit(design, part, 'grip');
    case 's':
      return footingEdit(design, part, 'slide');
    case 'delete':
    case 'backspace':
      return { kind: 'remove', part };
    default:
      return undefined;
  }
}

/** The joint that an arrow key leads to: the nearest that way on the screen. Home and End step through all in order. */
export function jointFor(stage: Stage, design: Design, part: number, key: string): number | undefined {
  const count = design.parts.length;
  if (key === 'Home' || key === 'End') return (part + (key === 'End' ? 1 : count - 1)) % count;
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const points = design.parts.map((_, each) => stage.pagePointOf(worldPlaceOf(design, each)));
  const costs = points.map(({ clientX, clientY }) => {
    const [right, down] = [clientX - points[part].clientX, clientY - points[part].clientY];
    const ahead = right * arrow[0] + down * arrow[1];
    return ahead > 0 ? ahead + 2 * Math.abs(right * arrow[1] - down * arrow[0]) : Number.POSITIVE_INFINITY;
  });
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : part;
}
