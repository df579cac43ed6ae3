import { type Agent, type AgentChanges, type AgentOptions, World, type WorldEvents } from 'packhunt';
import { addObstacle, isAgent, isObstacle, obstacleCode, type Piece, poseOf } from './pieces.js';
import { type Experiment, type Report, type Setup, STEPS_PER_SECOND, type Values } from './scene.js';
import { literal, printed, printing, program, type Reading } from './source-code.js';

export interface Cast {
  world: World;
  /** By piece. */
  agents: Record<string, Agent>;
  setup: Setup;
  /** The events so far. `tag` is that of a sound or a thing. */
  log: { name: keyof WorldEvents; time: number; agent: Agent; tag: string | undefined }[];
}

/** Something that a scene does, and the code that does the same. */
export interface Action {
  code: string[];
  imports?: string[];
  /** `step` counts from 0, as it does in the code. */
  run(cast: Cast, step: number): void;
}

/** What sets one small scene apart from the others. */
export interface Script {
  guard(values: Values): AgentChanges;
  thief?(values: Values): AgentChanges;
  opening?(setup: Setup): Action;
  beforeEachStep?(setup: Setup): Action | undefined;
  /** The first is whether the thief is detected. */
  readings(cast: Cast): Reading[];
  why(cast: Cast): string;
  details?(cast: Cast): Report['details'];
  notes?(cast: Cast): Record<string, string>;
}

const LOGGED: (keyof WorldEvents)[] = [
  'suspicious',
  'calmed',
  'spotted',
  'lost',
  'forgotten',
  'entered',
  'hit',
  'heard',
  'targetChanged',
  'signalSent',
  'signalReceived',
  'noticed',
  'reported',
];

/** Every change starts a new world, so what is on screen never depends on anything that the code leaves out. */
export function perform(script: Script, setup: Setup): Experiment {
  const { pieces, values } = setup;
  const world = new World({ seed: 1 });
  const obstacles = pieces.filter(isObstacle);
  const people = pieces.filter(isAgent);
  const optionsOf = (piece: Piece): AgentOptions => ({
    ...poseOf(piece),
    ...(piece.kind === 'guard' ? script.guard(values) : script.thief?.(values)),
  });
  for (const piece of obstacles) addObstacle(world, piece);
  const agents = Object.fromEntries(
    people.map((piece) => [piece.name, world.add({ ...optionsOf(piece), data: piece.label })]),
  );
  const cast: Cast = { world, agents, setup, log: [] };
  for (const name of LOGGED) {
    world.on(name, (event) => {
      const tag = 'thing' in event ? event.thing.tag : 'tag' in event ? event.tag : undefined;
      cast.log.push({ name, time: world.time, agent: event.agent, tag });
    });
  }
  const opening = script.opening?.(setup);
  const each = script.beforeEachStep?.(setup);
  opening?.run(cast, 0);
  let stepped = 0;

  function steppingCode(): string[] {
    const step = `world.step(1 / ${STEPS_PER_SECOND});`;
    const loop = `for (let step = 0; step < ${stepped}; step++)`;
    if (each) return [`${loop} {`, ...[...each.code, step].map((line) => line.replace(/^/gm, '  ')), '}'];
    return [stepped === 1 ? step : `${loop} ${step}`];
  }

  function report(): Report {
    const readings = script.readings(cast);
    const code = program(
      [`import { ${['World', ...(each?.imports ?? [])].join(', ')} } from 'packhunt';`],
      ['const world = new World({ seed: 1 });', ...obstacles.map(obstacleCode)],
      people.map((piece) => `const ${piece.name} = world.add(${literal(optionsOf(piece))});`),
      opening?.code ?? [],
      steppingCode(),
      printing(readings),
    );
    const events = cast.log.map(
      ({ name, time, agent, tag }) => `${time.toFixed(2)} s  ${agent.data}: ${name}${tag ? ` ${tag}` : ''}`,
    );
    const words = { why: script.why(cast), notes: script.notes?.(cast), details: script.details?.(cast), events };
    return { detected: readings[0][2] === true, readings: printed(readings), code, ...words };
  }

  function runTo(wanted: Setup, steps: number): boolean {
    if (wanted !== setup || steps < stepped) return false;
    for (; stepped < steps; stepped++) {
      each?.run(cast, stepped);
      world.step(1 / STEPS_PER_SECOND);
    }
    return true;
  }

  return { world, agents, runTo, report };
}
