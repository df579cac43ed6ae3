import { useFrame } from '@react-three/fiber';
import { createElement, type ReactElement, useEffect, useMemo } from 'react';
import type { DebugOptions } from '../../drawing/debug-shapes.js';
import { SensesHelper } from '../three/senses-helper.js';
import { useWorld } from './world-provider.js';

/** Draws what agents sense and know. Its props choose what. Keep it out of any group that is moved or scaled. */
export function DebugSenses(options: DebugOptions): ReactElement {
  const world = useWorld();
  // It holds nothing on the graphics card until it is drawn, so one that Strict Mode throws away costs nothing.
  const helper = useMemo(() => new SensesHelper(world, { agents: [] }), [world]);
  useEffect(() => () => helper.dispose(), [helper]);
  useFrame(() => {
    helper.options = options;
    helper.update();
  });
  return createElement('primitive', { object: helper, key: helper.id });
}
