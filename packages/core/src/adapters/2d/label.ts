import { nameIn } from '../../state/words.js';

/** Holds an obstacle's 2D form as its `data` in the core, where a rollback restores it with all else. */
export class Label {
  constructor(
    readonly shape: string,
    readonly options: { data?: unknown },
    readonly id: number,
  ) {}

  /** What `explain` calls the obstacle. */
  get name(): string {
    return nameIn(this.options.data) ?? `${this.shape} ${this.id}`;
  }
}
