import type { Vector } from '../../math/vector.js';
import { record, vector } from '../../validate/checks.js';
import { checkPose, type FieldOfViewOptions, isInView, type Pose, VIEW_CHECKS } from '../view.js';

const checkOptions = record<FieldOfViewOptions>(VIEW_CHECKS);

/** Who is in front, at any distance. */
export class FieldOfView {
  #options: FieldOfViewOptions;

  constructor(options: FieldOfViewOptions = {}) {
    this.#options = checkOptions(options, '');
  }

  configure(changes: FieldOfViewOptions): void {
    this.#options = checkOptions(changes, '', this.#options);
  }

  contains(viewer: Pose, point: Vector): boolean {
    return isInView(this.#options, checkPose(viewer, 'viewer'), vector(point, 'point'));
  }
}
