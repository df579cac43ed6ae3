import { World } from '@packhunt/core';
import {
  DebugSenses,
  useAgent,
  useAgentEvent,
  useAgentValue,
  useCrowd,
  useFloor,
  useObstacles,
  useSquad,
  useSquadMember,
  useWalker,
  WorldProvider,
} from '@packhunt/core/react';
import { Canvas } from '@react-three/fiber';
import { useRef } from 'react';
import type { Group } from 'three';

function Guard() {
  const ref = useRef<Group>(null);
  const guard = useAgent(ref, { team: 'guards', sight: { range: 20 }, data: { health: 3 } });
  useAgentValue(guard, ({ data }) => data.health) satisfies number | undefined;
  useAgentEvent(guard, 'heard', ({ position, agent }) => position.x + agent.data.health);
  useObstacles(ref, { dynamic: true, each: (mesh) => mesh.castShadow });
  const floor = useFloor({ radius: 0.4 });
  const crowd = useCrowd(floor);
  useWalker(crowd, guard, { speed: 2 });
  useSquadMember(useSquad(floor, { crowd }), guard, { patrol: [] });
  // @ts-expect-error There is no such event.
  useAgentEvent(guard, 'seen', () => {});
  // @ts-expect-error The object gives the position.
  useAgent(ref, { team: 'guards', position: { x: 0, y: 0, z: 0 } });
  return <group ref={ref} />;
}

export const game = (
  <Canvas>
    <WorldProvider world={new World<{ health: number }>()}>
      <Guard />
      <DebugSenses cones={false} />
    </WorldProvider>
  </Canvas>
);
