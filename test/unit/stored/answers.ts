// What stored worlds are held to, as plain data. The release wrote its own answers with these same functions.

export const plain = (value) => JSON.parse(JSON.stringify(value, (_, each) => (each === Infinity ? 'Infinity' : each)));

export const mindsOf = ({ agents }) =>
  plain(
    agents.map((agent) => ({
      id: agent.id,
      position: agent.position,
      target: agent.target?.id ?? null,
      visible: agent.visible.map(({ id }) => id),
      nearby: agent.nearby.map(({ id }) => id),
      noise: agent.noise ?? null,
      memories: agent.known.map((other) => ({ of: other.id, ...agent.recall(other) })),
    })),
  );

/** Fields that were added since do not matter, so compare it with `toMatchObject`. */
export const stateOf = (world) =>
  plain({
    time: world.time,
    minds: mindsOf(world),
    settings: world.agents.map(({ settings }) => settings),
    obstacles: [...world.obstacles].map(({ id, shape }) => [id, shape]),
    lamps: [...world.lights].map(({ options }) => options),
  });

/** Each of `steps` has where agents are put, by id, and the sounds that are made. Returns the minds after each. */
export const playOn = (world, steps) =>
  steps.map(({ places = {}, sounds = [] }) => {
    for (const [id, position] of Object.entries(places)) world.get(Number(id)).place(position);
    for (const { maker, ...sound } of sounds) world.sound({ ...sound, maker: maker && world.get(maker) });
    world.step(0.1);
    return mindsOf(world);
  });

export const logOf = (recording) =>
  plain({
    agents: recording.agents,
    events: recording.events(),
    orders: recording.agents.map((agent) => recording.at(recording.end).orderFor(agent) ?? null),
  });

export const momentsOf = (recording) =>
  Array.from({ length: recording.stepCount }, (_, step) => mindsOf(recording.atStep(step).world));

export const huntOf = ({ squads, searches }) =>
  plain({
    squads: squads.map((squad) => squad.members.map((member) => ({ id: member.id, ...squad.orderFor(member) }))),
    searches: searches.map((search) => search.members.map((member) => ({ id: member.id, ...search.orderFor(member) }))),
  });

/** `trips` are pairs of points. The doors are left as they were. */
export function waysOf(floor, trips) {
  const lengths = () => trips.map(([from, to]) => floor.distance(from, to).toFixed(2));
  const doors = floor.doors.map(({ open }) => open);
  const asStored = lengths();
  for (const door of floor.doors) door.open = !door.open;
  const withDoorsSwitched = lengths();
  for (const door of floor.doors) door.open = !door.open;
  return { spacing: floor.spacing, places: floor.places().length, doors, asStored, withDoorsSwitched };
}

/** Every value of an old snapshot, in the place where a new one has it. */
export const inTodaysShape = ({ version, agents, things = [], ...rest }) =>
  JSON.parse(
    JSON.stringify({
      ...rest,
      agents: agents.map(({ alarm, ...agent }) => ({
        ...agent,
        signalsSent: alarm?.sent,
        told: alarm?.told,
        signalTriedAt: alarm?.triedAt,
        toldClearedAt: alarm?.clearedAt,
      })),
      things: things.map(({ obstacle, options, ...thing }) => ({ ...thing, options: { ...options, obstacle } })),
    }),
  );
