export { DebugSenses } from './debug-senses.js';
export { type UseAgentOptions, useAgent } from './use-agent.js';
export { useAgentValue } from './use-agent-value.js';
export { useAgentEvent, useWorldEvent } from './use-events.js';
export { type UseObstaclesOptions, useObstacles } from './use-obstacles.js';
export {
  type UseFloorOptions,
  type UseSquadOptions,
  useCrowd,
  useFloor,
  useSquad,
  useSquadMember,
  useWalker,
} from './use-tactics.js';
export { useWorld, WorldProvider, type WorldProviderProps } from './world-provider.js';
