// The meshes of a followed object are an agent's own, so they are no scenery, whichever was added first.
import type { Obstacles } from '../../geometry/obstacles.js';

/** The objects that a world's agents follow, and the copies of scenes that must leave them out. */
export class Characters {
  /** Each is told the meshes of an object when an agent starts to follow it. */
  readonly scenes = new Set<{ leaveOut(meshes: readonly object[]): void }>();
  readonly #followers = new WeakMap<object, Set<{ readonly agent: { readonly removed: boolean } }>>();

  /** Returns a function that undoes it. */
  add(object: object, meshes: readonly object[], agent: { readonly removed: boolean }): () => void {
    const followers = this.#followers.get(object) ?? new Set();
    const follower = { agent };
    this.#followers.set(object, followers.add(follower));
    for (const scene of this.scenes) scene.leaveOut(meshes);
    return () => void followers.delete(follower);
  }

  /** Whether an agent follows this node of a scene, or one above it. */
  hold(node: SceneNode): boolean {
    for (const { agent } of this.#followers.get(node) ?? []) if (!agent.removed) return true;
    return !!node.parent && this.hold(node.parent);
  }
}

interface SceneNode {
  readonly parent: SceneNode | null;
}

const known = new WeakMap<Obstacles, Characters>();

export function charactersOf(obstacles: Obstacles): Characters {
  if (!known.has(obstacles)) known.set(obstacles, new Characters());
  return known.get(obstacles) as Characters;
}
