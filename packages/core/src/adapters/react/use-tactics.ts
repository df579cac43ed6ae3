import { useEffect, useMemo, useRef } from 'react';
import { ArgumentError } from '../../fields/checks.js';
import { Crowd } from '../../navigation/crowd/crowd.js';
import type { CrowdOptions, WalkerOptions } from '../../navigation/crowd/settings.js';
import { Floor } from '../../navigation/floor/floor.js';
import type { SquadOptions } from '../../tactics/squad/fields.js';
import { Squad } from '../../tactics/squad/squad.js';
import type { Agent } from '../../world/agent.js';
import type { World } from '../../world/world.js';
import { type Maker, useOwned } from './use-owned.js';
import { usePolled, useSteady } from './values.js';
import { type Updated, useProvided, useWorld } from './world-provider.js';

/** The options of `Floor.fromObstacles`. */
export type UseFloorOptions = NonNullable<Parameters<typeof Floor.fromObstacles>[1]>;
/** The options of a squad, without `members`: `useSquadMember` adds those. */
export interface UseSquadOptions extends Omit<SquadOptions, 'members'> {}

/** Tries again whenever the number of obstacles has changed, until there is ground. */
function floorFinder(world: World, options: UseFloorOptions): () => Floor | undefined {
  let floor: Floor | undefined;
  let triedWith = 0;
  return () => {
    if (floor) return floor;
    const count = [...world.obstacles].length;
    if (count === triedWith) return undefined;
    triedWith = count;
    try {
      floor = Floor.fromObstacles(world, options);
    } catch (error) {
      if (!(error instanceof ArgumentError && error.field === 'world')) throw error;
    }
    return floor;
  };
}

/** The floor among the world's obstacles, which follows them. It is `undefined` until they hold some ground. */
export function useFloor(options: UseFloorOptions = {}): Floor | undefined {
  const world = useWorld();
  const steady = useSteady(options);
  const find = useMemo(() => floorFinder(world, steady), [world, steady]);
  const found = usePolled(() => ({ find, floor: find() }));
  return found?.find === find ? found.floor : undefined;
}

function updatedBy<T extends Updated & { dispose(): void }>(list: Set<Updated>, group: T): ReturnType<Maker<T>> {
  list.add(group);
  const end = (): void => {
    list.delete(group);
    group.dispose();
  };
  return [group, end];
}

/** A crowd that the provider updates in every frame. It is `undefined` while `floor` is. */
export function useCrowd<Data = unknown>(
  floor: Floor | undefined,
  options: CrowdOptions = {},
): Crowd<Data> | undefined {
  const world = useWorld<Data>();
  const { crowds } = useProvided();
  const steady = useSteady(options);
  return useOwned(
    useMemo(() => floor && (() => updatedBy(crowds, new Crowd(world, floor, steady))), [world, crowds, floor, steady]),
  );
}

/** A squad that the provider updates in every frame. It is `undefined` while `floor` is, or a `crowd` that it is given. */
export function useSquad<Data = unknown>(
  floor: Floor | undefined,
  options: UseSquadOptions = {},
): Squad<Data> | undefined {
  const world = useWorld<Data>();
  const { squads } = useProvided();
  const steady = useSteady(options);
  return useOwned(
    useMemo(() => {
      if (!floor || ('crowd' in steady && !steady.crowd)) return undefined;
      return () => updatedBy(squads, new Squad(world, floor, steady));
    }, [world, squads, floor, steady]),
  );
}

interface Group<Options> {
  add(agent: Agent, options: Options): unknown;
  remove(agent: Agent): unknown;
}

function useMembership<Options>(group: Group<Options> | undefined, agent: Agent | undefined, options: Options): void {
  const steady = useSteady(options);
  const applied = useRef<unknown[]>([]);
  const membership = useOwned(
    useMemo(
      (): Maker<object> | undefined =>
        group && agent && (() => [{}, () => void (agent.removed || group.remove(agent))]),
      [group, agent],
    ),
  );
  useEffect(() => {
    // Adding a member again would start its duty afresh.
    const [lastMembership, lastOptions] = applied.current;
    if (!membership || !agent || agent.removed || (lastMembership === membership && lastOptions === steady)) return;
    applied.current = [membership, steady];
    group?.add(agent, steady);
  }, [membership, group, agent, steady]);
}

/** Keeps an agent in a crowd until the component unmounts. A change to `options` retunes it. */
export function useWalker(crowd: Crowd | undefined, agent: Agent | undefined, options: WalkerOptions = {}): void {
  useMembership(crowd, agent, options);
}

/** Keeps an agent in a squad until the component unmounts. A change to `duty` gives it a new one. */
export function useSquadMember(
  squad: Squad | undefined,
  agent: Agent | undefined,
  duty: Parameters<Squad['add']>[1] = {},
): void {
  useMembership(squad, agent, duty);
}
