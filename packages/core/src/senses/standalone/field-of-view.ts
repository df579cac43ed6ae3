import { record, vector } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import { checkPose, type FieldOfViewOptions, isInView, type Pose, VIEW_CHECKS } from '../sight/view.js';

const checkOptions = record<FieldOfViewOptions>(VIEW_CHECKS);

/** Who is in front, at any distance. */
export class FieldOfView {
  #options: FieldOfViewOptions;

  constructor(options: FieldOfViewOptions = {}) {
    this.#options = checkOptions(options, '');
  }

  /** Changes the options that you give, and keeps the rest. */
  configure(changes: FieldOfViewOptions): void {
    this.#options = checkOptions(changes, '', this.#options);
  }

  /** Whether a point is in the viewer's field of view. */
  contains(viewer: Pose, point: Vector): boolean {
    return isInView(this.#options, checkPose(viewer, 'viewer'), vector(point, 'point'));
  }
}
