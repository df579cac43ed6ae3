import { type RefObject, useEffect, useRef, useState } from 'react';
import type { Object3D } from 'three';
import { ArgumentError } from '../../fields/checks.js';
import { ZERO } from '../../math/directions.js';
import type { Agent, AgentChanges, AgentOptions } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import type { DriveOptions } from '../shared/drive.js';
import { type FollowOptions, followObject } from '../shared/follow.js';
import { drive } from '../three/drive.js';
import { follow, followedOf } from '../three/follow.js';
import { isPlainObject, isSameValue, useLatest, useObjectIn, useSteady } from './values.js';
import { useWorld } from './world-provider.js';

/** What `useAgent` takes: the options of `world.add`, without a position or a heading. */
export interface UseAgentOptions<Data> extends Omit<AgentOptions<Data>, 'position' | 'forward'> {
  /** How the agent sits in its object. */
  follow?: FollowOptions;
  /** For a walker: the agent starts where its object is, and from then on moves it. */
  drive?: boolean | DriveOptions;
}

/** An agent that a component holds. */
interface Tenancy {
  world: World;
  agent: Agent;
  /** What it last followed. */
  object: Object3D | undefined;
  isMounted: boolean;
}

type Settings = Record<string, unknown>;

/** What `configure` needs to get from one to the other. A setting that is no longer given goes back to its default. */
function changesBetween(before: Settings, after: Settings, isPart = false): Settings {
  const changes: Settings = {};
  for (const name of Object.keys({ ...before, ...after })) {
    const [was, now] = [before[name], after[name]];
    if (isSameValue(was, now)) continue;
    // `configure` merges each part, such as `sight`, with what it was. `up` is a vector, and is replaced whole.
    const isMerged = !isPart && name !== 'up' && isPlainObject(was) && isPlainObject(now);
    changes[name] = isMerged ? { ...now, ...changesBetween(was, now, true) } : (now ?? null);
  }
  return changes;
}

/**
 * An agent that follows the object in `ref`, or drives it, until the component unmounts. It is `undefined` until that object is
 * first there. A change to `options` reconfigures the same agent, which keeps its memories.
 */
export function useAgent<Data = unknown>(
  ref: RefObject<Object3D | null | undefined>,
  options: UseAgentOptions<Data>,
): Agent<Data> | undefined {
  const world = useWorld();
  const { follow: followOptions, drive: driveOptions, data, ...settings } = options;
  const isDriving = Boolean(driveOptions);
  if (isDriving && followOptions) throw new ArgumentError('drive', 'cannot be given with follow');
  const placement = useSteady(driveOptions === true ? undefined : driveOptions || followOptions);
  const object = useObjectIn(ref);
  const latest = useLatest({ object, placement, data, settings });
  const applied = useRef<Settings>(settings);
  const tenancy = useRef<Tenancy | undefined>(undefined);
  const [added, setAdded] = useState<Agent>();
  const agent = added && world.get(added.id) === added ? added : undefined;

  // The agent outlasts its object, so that swapping one model for another costs no memories.
  const [hasHadObject, setHasHadObject] = useState(false);
  if (object && !hasHadObject) setHasHadObject(true);

  useEffect(() => {
    if (!hasHadObject) return;
    function moveIn(): Tenancy {
      const { object, placement, data, settings } = latest.current;
      const newcomer = world.add({ ...(settings as AgentOptions), position: ZERO, data });
      applied.current = settings;
      try {
        // Placed at once, since a frame may come before the effect that makes it follow.
        if (object) follow(world, newcomer, object, placement)();
      } catch (error) {
        world.remove(newcomer);
        throw error;
      }
      return { world, agent: newcomer, object: undefined, isMounted: true };
    }
    const last = tenancy.current;
    const held = last?.world === world && !last.agent.removed ? last : moveIn();
    tenancy.current = Object.assign(held, { isMounted: true });
    setAdded(held.agent);
    return () => {
      // Strict Mode undoes and redoes effects at once, also when a Suspense shows its children again.
      held.isMounted = false;
      queueMicrotask(() => held.isMounted || world.remove(held.agent));
    };
  }, [world, hasHadObject, latest]);

  useEffect(() => {
    const held = tenancy.current;
    if (!agent || agent.removed || held?.agent !== agent) return;
    const isResumed = held.object === object;
    held.object = object;
    if (!object) return;
    if (isDriving) return drive(world, agent, object, placement);
    return followObject(world, agent, followedOf(object), placement ?? {}, isResumed);
  }, [world, agent, object, placement, isDriving]);

  useEffect(() => {
    if (!agent || agent.removed) return;
    if ('data' in options) agent.data = data;
    const changes = changesBetween(applied.current, settings);
    if (Object.keys(changes).length > 0) agent.configure(changes as AgentChanges);
    applied.current = settings;
  });

  return agent as Agent<Data> | undefined;
}
