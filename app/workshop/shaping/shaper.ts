import { distance, type Vector } from '@packhunt/core/math';
import { type Design, type Edit, edited } from '../../../src/creatures/internal.js';
import { writeModel } from '../../../src/genetics/internal.js';
import { Value } from '../../store/value.js';
import { toast } from '../../ui/toasts.js';
import { draft } from '../draft.js';

/** What a drag from a joint does. */
export type Tool = 'pull' | 'move';

const REFUSALS: Partial<Record<Edit['kind'], string>> = {
  remove: 'A body needs one stick at least.',
  pull: 'This body has as many joints as a genotype can hold.',
};

/** Makes a design the draft's body. */
export function adopt(design: Design, gesture?: string): void {
  draft.edit({ genotype: writeModel(design), bend: design.bend }, { by: 'shaping', gesture });
}

function nearestPart({ parts }: Design, point: Vector): number {
  const distances = parts.map(({ position }) => distance(position, point));
  return distances.indexOf(Math.min(...distances));
}

/** The state of shaping by hand: the tool, the chosen joint, and the edit that a drag would make if it ended now. */
export class Shaper {
  readonly tool = new Value<Tool>('pull');
  readonly mirrored = new Value(true);
  /** A part's index. It may be past the end, after an undo. */
  readonly chosen = new Value<number | undefined>(undefined);
  /** The draft's latest valid body. */
  readonly design = new Value<Design | undefined>(undefined);
  readonly preview = new Value<Design | undefined>(undefined);

  /** Shows an edit without making it. */
  sketch(edit: Edit | undefined): void {
    const design = this.design.get();
    this.preview.set(design && edit && edited(design, edit, this.mirrored.get()));
  }

  apply(edit: Edit, gesture?: string): void {
    const before = this.design.get();
    this.preview.set(undefined);
    if (!before || edit.part >= before.parts.length) return;
    const after = edited(before, edit, this.mirrored.get());
    if (after === before) {
      const refusal = REFUSALS[edit.kind];
      if (refusal) toast(refusal);
      return;
    }
    // Keys can come faster than the draft is grown again.
    this.design.set(after);
    if (edit.kind === 'pull') this.chosen.set(newTip(before, after));
    else this.chosen.set(edit.kind === 'remove' ? nearestPart(after, before.parts[edit.part].position) : edit.part);
    adopt(after, gesture);
  }
}

/** The end of the limb that was pulled, which comes before its twin. */
function newTip(before: Design, { joints }: Design): number {
  const added = joints.slice(before.joints.length);
  return (added.find(({ to }) => !added.some(({ from }) => from === to)) ?? added[0]).to;
}
