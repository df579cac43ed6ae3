// The text of the program. Nothing of the user's goes into it: their names are in level.json.

import { literal, program } from '../../lab/source-code.js';
import { DOOR_HEIGHT, type Level } from '../level.js';
import { type Rules, type Setup, setupOf, TO_CENTRE, WALLS } from '../sim/setup.js';
import { DOOR_REACH } from '../sim/sliding-door.js';
import { firefightSource, heistSource } from './game-sources.js';

export const COMMANDS = ['npm install path/to/packhunt-core-0.1.0.tgz', 'node main.js'];
const LONGEST_GAME = 180;

/** The fields of an object, a line to each, to go between braces. */
const fields = (object: object, indent: string): string =>
  Object.entries(object)
    .map(([key, value]) => `${indent}${key}: ${literal(value, indent)},`)
    .join('\n');

const rounded = (metres: number): number => Number(metres.toFixed(4));

function placing({ placement: { scale, up, offset } }: Level): string {
  const [x, y, z] = [offset.x, offset.y, offset.z].map(rounded);
  const steps = [
    scale !== 1 && `scaled by ${Number(scale.toPrecision(8))}`,
    up !== 'y' && `turned from ${up} up`,
    (x || y || z) && `moved by ${x}, ${y}, ${z}`,
  ].filter(Boolean);
  return `// The level is in metres, with y up.${steps.length > 0 ? ` Your file was ${steps.join(', then ')}.` : ''}`;
}

const opening = ({ mode }: Rules): string => `// Guards in your level. With Node 20.19 or later, run this in its folder:
${COMMANDS.map((command) => `//   ${command}`).join('\n')}
// To make that tarball, run \`npm ci\` and \`npm pack -w @packhunt/core\` in a clone of Packhunt.
import { readFileSync } from 'node:fs';
import { World } from '@packhunt/core';
import { add, distance, subtract } from '@packhunt/core/math';
import { Crowd, Floor, ${mode === 'firefight' ? 'hasLineOfFire, ' : ''}routeSound, Squad } from '@packhunt/core/tactics';

// In a browser, fetch these files instead.
const read = (name) => readFileSync(new URL(name, import.meta.url));
const level = JSON.parse(read('level.json'));`;

const scene = (level: Level, { ambient }: Setup): string => `${placing(level)}
const world = new World();
world.obstacles.addMesh({ ...JSON.parse(read('walls.json')), ${literal(WALLS).slice(2)});
world.lights.ambient = ${ambient};
for (const lamp of level.lamps) world.lights.add(lamp);
const floor = Floor.load(read('floor.bin'));
routeSound(world, floor);`;

const people = (setup: Setup, duty: string): string => `const crowd = new Crowd(world, floor);
const squad = new Squad(world, floor, {
  crowd,
${fields(setup.squad, '  ')}
});
for (const { name, position, forward, ${duty} } of level.guards) {
  const guard = world.add({
    team: 'guards',
    data: name,
    position,
    forward,
${fields(setup.guard, '    ')}
  });
  crowd.add(guard, ${literal(setup.gait, '  ')});
  squad.add(guard, { ${duty} });
}

// An agent's position is the centre of its body.
const TO_CENTRE = ${literal(TO_CENTRE)};
const feetOf = (agent) => subtract(agent.position, TO_CENTRE);
const thief = world.add({ team: 'thieves', position: add(level.start, TO_CENTRE), ${literal(setup.thief).slice(2)});

const say = (line) => console.log(\`\${world.time.toFixed(1)} s  \${line}\`);
squad.on('stateChanged', ({ agent, state, reason }) => say(\`\${agent.data}: \${state}, \${reason}\`));
world.on('spotted', ({ agent }) => say(\`\${agent.data} saw the thief\`));`;

const DOORS = `// Doors slide open for whoever is near. A baked floor follows no obstacles, so it is told too.
const doors = level.doors.map((box) => world.obstacles.addBox(box));
function moveDoors() {
  for (const [i, door] of doors.entries()) {
    const threshold = subtract(door.options.center, { x: 0, y: ${DOOR_HEIGHT / 2}, z: 0 });
    const wasOpen = door.options.door === 'open';
    const open = world.agents.some((agent) => distance(feetOf(agent), threshold) < (wasOpen ? ${DOOR_REACH.shuts} : ${DOOR_REACH.opens}));
    floor.doors[i].open = open;
    if (open !== wasOpen) door.update({ door: open ? 'open' : 'shut' });
  }
}`;

const loop = (hasDoors: boolean): string => `// Call this in each frame of your game.
function update(seconds) {
  play(seconds);${hasDoors ? '\n  moveDoors();' : ''}
  world.step(seconds);
  squad.update(seconds);
  crowd.update(seconds);
}

while (!judge() && world.time < ${LONGEST_GAME}) update(1 / 60);
say(judge() ?? 'Time is up');`;

export function mainSource(level: Level, rules: Rules): string {
  const setup = setupOf(rules);
  const hasDoors = level.doors.length > 0;
  return program(
    [opening(rules)],
    [scene(level, setup)],
    [people(setup, rules.mode === 'heist' ? 'patrol' : 'patrol, weapon')],
    hasDoors ? [DOORS] : [],
    [rules.mode === 'heist' ? heistSource(rules) : firefightSource(rules)],
    [loop(hasDoors)],
  );
}
