import { type Agent, type Obstacle, World } from 'packhunt';
import { addObstacle, isAgent, obstacleCode, type Piece, piece, poseOf } from '../pieces.js';
import { type Experiment, type Report, type Scene, type Setup, STEPS_PER_SECOND } from '../scene.js';
import { literal, printed, printing, program, type Reading } from '../source-code.js';
import { distanceBetween, explainSight } from './words.js';

const HOUSES = Array.from({ length: 49 }, (_, i) => piece('cube', 12 * (i % 7) - 36, 12 * Math.floor(i / 7) - 36));
/** The first steps in a new world are slower than the rest, so a cost is given only once they are outnumbered. */
const TIMED_STEPS = { least: 7, most: 31 };

const TOWN_CODE = [
  'const houses = Array.from({ length: 49 }, (_, i) => {',
  '  const center = { x: 12 * (i % 7) - 36, y: 1.5, z: 12 * Math.floor(i / 7) - 36 };',
  '  world.obstacles.addBox({ center, size: { x: 3, y: 3, z: 3 } });',
  '  return center;',
  '});',
];

const WALK_CODE = [
  '// Everyone circles a house. Call this before each step.',
  'function walk(time) {',
  '  crowd.forEach((agent, i) => {',
  '    const { x, z } = houses[i % 49];',
  '    const radius = 2.8 + 3.6 * ((i * 0.618) % 1);',
  '    const way = i % 2 ? 1 : -1;',
  '    const angle = i * i + (way * 1.4 * time) / radius;',
  '    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];',
  '    const position = { x: x + radius * sin, y: 1, z: z + radius * cos };',
  '    agent.place(position, { x: way * cos, y: 0, z: -way * sin });',
  '  });',
  '}',
];

function walk(crowd: Agent[], time: number): void {
  crowd.forEach((agent, i) => {
    const { x, z } = HOUSES[i % 49];
    const radius = 2.8 + 3.6 * ((i * 0.618) % 1);
    const way = i % 2 ? 1 : -1;
    const angle = i * i + (way * 1.4 * time) / radius;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    agent.place({ x: x + radius * sin, y: 1, z: z + radius * cos }, { x: way * cos, y: 0, z: -way * sin });
  });
}

const sensesOf = ({ values: { range, fov } }: Setup) => ({ sight: { range, fov }, memory: { span: 1 } });

/** Who sees whom depends only on where everyone stands, so one step at any time gives the same as all up to it. */
class CrowdExperiment implements Experiment {
  readonly world = new World({ seed: 1 });
  readonly agents: { thief: Agent };
  readonly town: { crowd: Agent[]; houses: Piece[] };
  private obstacles: Obstacle[] = [];
  private steps = 0;
  private readonly costs: number[] = [];

  constructor(private setup: Setup) {
    const { world } = this;
    for (const house of HOUSES) addObstacle(world, { ...house, name: 'house' });
    this.agents = { thief: world.add(poseOf(setup.pieces[0])) };
    const crowd = Array.from({ length: setup.values.count }, (_, i) =>
      world.add({ team: i % 2 ? 'teal' : 'violet', position: { x: 0, y: 1, z: 0 }, ...sensesOf(setup) }),
    );
    this.town = { crowd, houses: HOUSES };
    this.arrange(setup);
  }

  runTo(setup: Setup, steps: number): boolean {
    if (setup.values.count !== this.town.crowd.length) return false;
    if (setup !== this.setup) this.arrange(setup);
    this.steps = steps;
    walk(this.town.crowd, steps / STEPS_PER_SECOND);
    const start = performance.now();
    this.world.step(1 / STEPS_PER_SECOND);
    if (this.costs.push(performance.now() - start) > TIMED_STEPS.most) this.costs.shift();
    return true;
  }

  report(): Report {
    const { crowd } = this.town;
    const { thief } = this.agents;
    const watchers = crowd.filter((agent) => agent.sees(thief)).length;
    const sightings = crowd.reduce((sum, agent) => sum + agent.visible.length, 0);
    const readings: Reading[] = [
      ['Seen', 'crowd.some((agent) => agent.sees(thief))', watchers > 0],
      ['Watchers', 'crowd.filter((agent) => agent.sees(thief)).length', watchers],
      ['Sightings in all', 'crowd.reduce((sum, agent) => sum + agent.visible.length, 0)', sightings],
    ];
    return {
      detected: watchers > 0,
      why: watchers > 0 ? `Seen by ${watchers} of ${crowd.length.toLocaleString('en')} agents.` : this.whyNot(),
      readings: printed(readings),
      code: this.codeFor(readings),
      stepCost:
        this.costs.length < TIMED_STEPS.least
          ? 'unknown'
          : this.costs.toSorted((a, b) => a - b)[this.costs.length >> 1],
    };
  }

  private arrange(setup: Setup): void {
    const { world } = this;
    if (setup.values !== this.setup.values) {
      for (const agent of this.town.crowd) agent.configure(sensesOf(setup));
      this.costs.length = 0;
    }
    for (const obstacle of this.obstacles) world.obstacles.remove(obstacle);
    this.obstacles = setup.pieces.filter((each) => !isAgent(each)).map((each) => addObstacle(world, each));
    this.agents.thief.place(poseOf(setup.pieces[0]).position);
    this.setup = setup;
  }

  private whyNot(): string {
    const { thief } = this.agents;
    const nearest = this.town.crowd.reduce((a, b) => (distanceBetween(b, thief) < distanceBetween(a, thief) ? b : a));
    return `Not even by the nearest. ${explainSight(nearest, thief)}`;
  }

  private codeFor(readings: Reading[]): string {
    const [thief, ...obstacles] = this.setup.pieces;
    const { sight, memory } = sensesOf(this.setup);
    return program(
      ["import { World } from 'packhunt';"],
      ['const world = new World({ seed: 1 });', ...TOWN_CODE, ...obstacles.map(obstacleCode)],
      [
        `const thief = world.add(${literal(poseOf(thief))});`,
        `const crowd = Array.from({ length: ${this.town.crowd.length} }, (_, i) =>`,
        '  world.add({',
        "    team: i % 2 ? 'teal' : 'violet',",
        '    position: { x: 0, y: 1, z: 0 },',
        `    sight: ${literal(sight)},`,
        `    memory: ${literal(memory)},`,
        '  }),',
        ');',
      ],
      WALK_CODE,
      [`walk(${this.steps} / ${STEPS_PER_SECOND});`, `world.step(1 / ${STEPS_PER_SECOND});`],
      printing(readings),
    );
  }
}

export const CROWD: Scene = {
  id: 'crowd',
  title: 'Crowd',
  about:
    'Two teams watch each other and the thief, with every check run at every step. Watchers of the thief stand tall.',
  size: 88,
  pieces: [
    piece('thief', 6, 18),
    piece('wall', -18, 18, { width: 1.2, depth: 11, height: 4 }),
    piece('smoke', 18, -6, { width: 12, height: 7, passes: 0.05 }),
  ],
  knobs: {
    count: { label: 'Agents', value: 2000, range: [500, 10000, 500] },
    range: { label: 'Sight range', value: 5, range: [2, 8, 0.5], unit: 'm' },
    fov: { label: 'Opening', value: 90, range: [10, 140, 5], unit: '°' },
  },
  seconds: () => Infinity,
  shows: {},
  start: (setup) => new CrowdExperiment(setup),
};
