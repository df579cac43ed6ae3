// The adapter has no JSX, so that it does not depend on which library a project's JSX is compiled for.
import { useFrame } from '@react-three/fiber';
import { createContext, createElement, type ReactElement, type ReactNode, useContext, useMemo, useState } from 'react';
import { amountOrInfinity, flag, refuse } from '../../fields/checks.js';
import { World } from '../../world/world.js';

/** The props of `<WorldProvider>`. */
export interface WorldProviderProps {
  /** Give your own to set its seed or ray test, or to reach it from outside the canvas. Default: a new one. */
  world?: World;
  /**
   * Stops the provider from stepping the world and updating its squads and crowds: for a pause, or to step it yourself.
   * Default: {@value WorldProvider.paused}.
   */
  paused?: boolean;
  /**
   * The most seconds that one frame counts for, so that a tab left in the background forgets nothing. Default:
   * {@value WorldProvider.maxStep}.
   */
  maxStep?: number;
  /** The components that use the world. */
  children?: ReactNode;
}

/** Before every `useFrame` of the default priority. A negative one leaves drawing to the canvas. */
const STEP_PRIORITY = -1;

export interface Updated {
  update(seconds: number): void;
}

interface Provided {
  world: World;
  /** After each step, the squads give their orders, and then the crowds carry them out. */
  squads: Set<Updated>;
  crowds: Set<Updated>;
}

const WorldContext = createContext<Provided | undefined>(undefined);

/** Holds a world for the hooks below it, and steps it once a frame. It goes inside `<Canvas>`. */
export function WorldProvider({
  world: given,
  paused = false,
  maxStep = 0.1,
  children,
}: WorldProviderProps): ReactElement {
  const [own] = useState(() => new World());
  const world = given ?? own;
  if (!world.beforeStep) refuse('world', 'a World', world);
  flag(paused, 'paused');
  amountOrInfinity(maxStep, 'maxStep');
  const provided = useMemo((): Provided => ({ world, squads: new Set(), crowds: new Set() }), [world]);
  useFrame((_, elapsed) => {
    if (paused) return;
    // Fiber sets its clock back when the frame loop changes.
    const seconds = Math.max(0, Math.min(elapsed, maxStep));
    world.step(seconds);
    for (const squad of provided.squads) squad.update(seconds);
    for (const crowd of provided.crowds) crowd.update(seconds);
  }, STEP_PRIORITY);
  return createElement(WorldContext.Provider, { value: provided }, children);
}

export function useProvided(): Provided {
  const provided = useContext(WorldContext);
  if (!provided) throw new Error("Packhunt's hooks and components need a <WorldProvider> above them, inside <Canvas>");
  return provided;
}

/** The world of the nearest `<WorldProvider>`. */
export const useWorld = <Data = unknown>(): World<Data> => useProvided().world as World<Data>;
