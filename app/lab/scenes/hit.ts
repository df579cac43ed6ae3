import { turnToward } from 'packhunt';
import { piece } from '../pieces.js';
import type { Scene, Setup } from '../scene.js';
import { type Action, perform, type Script } from '../script.js';
import { distanceBetween, metres, sourceReading } from './words.js';

const SHOOT: Action = {
  code: [
    'const isClear = !world.raycast(thief.position, guard.position);',
    'if (isClear) world.hit({ victim: guard, attacker: thief });',
  ],
  run({ world, agents: { guard, thief } }) {
    if (!world.raycast(thief.position, guard.position)) world.hit({ victim: guard, attacker: thief });
  },
};

const TURN: Action = {
  imports: ['turnToward'],
  code: [
    'const here = guard.position;',
    'const there = guard.recall(thief)?.position ?? here;',
    'const toward = { x: there.x - here.x, y: 0, z: there.z - here.z };',
    'guard.place(here, turnToward(guard.forward, toward, 1.5));',
  ],
  run({ agents: { guard, thief } }) {
    const here = guard.position;
    const there = guard.recall(thief)?.position ?? here;
    guard.place(here, turnToward(guard.forward, { x: there.x - here.x, y: 0, z: there.z - here.z }, 1.5));
  },
};

const script: Script = {
  guard: ({ range, span, feels }) => ({
    sight: { range, fov: 70 },
    memory: { span },
    hits: feels ? undefined : { enabled: false },
  }),
  opening: () => SHOOT,
  beforeEachStep: ({ values }) => (values.turns ? TURN : undefined),
  readings: ({ agents, agents: { guard, thief } }) => [
    ['Is the target', 'guard.target === thief', guard.target === thief],
    sourceReading(agents),
    ['Seen', 'guard.sees(thief)', guard.sees(thief)],
  ],
  why({ world, agents: { guard, thief }, setup }) {
    const { feels, span } = setup.values;
    const away = metres(distanceBetween(guard, thief));
    const blocker = world.raycast(thief.position, guard.position);
    if (guard.sees(thief)) {
      if (seesWithoutTurning(setup)) return `It sees the thief, ${away} away, and needs no hit to know.`;
      return `The hit made it turn, and now it sees the thief, ${away} away.`;
    }
    if (blocker) return `The shot struck the ${blocker.data}, so the guard learned nothing.`;
    if (!feels) return 'It was hit, but its hit detection is switched off.';
    if (!guard.target) return `It was hit, and forgot after ${span} s.`;
    return `Hit from ${away} away. It remembers where the shot came from, though it cannot see the thief.`;
  },
};

function seesWithoutTurning(setup: Setup): boolean {
  const { guard, thief } = perform(script, setup).agents;
  return guard.explain(thief).seen;
}

export const HIT: Scene = {
  id: 'hit',
  title: 'Hit detection',
  about: 'The thief fires once. A guard who is hit learns who did it and from where, even from behind or out of range.',
  size: 30,
  pieces: [piece('guard', 3, 0), piece('thief', -10, 4, { yaw: 70 }), piece('cube', -4, -4)],
  knobs: {
    feels: { label: 'Hit detection', value: 1 },
    turns: { label: 'Turn toward the shot', value: 1 },
    range: { label: 'Sight range', value: 8, range: [2, 25, 0.5], unit: 'm' },
    span: { label: 'Memory span', value: 10, range: [0.5, 10, 0.5], unit: 's' },
  },
  seconds: () => 4,
  shows: { line: 'shot' },
  start: (setup) => perform(script, setup),
};
