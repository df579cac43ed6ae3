// Each game's part of the program. It defines `play(seconds)`, which comes before a step, and `judge()`.

import { GRENADE, GUNS } from '../sim/firefight.js';
import { REACH } from '../sim/heist.js';
import { type Rules, THIEF_SPEEDS } from '../sim/setup.js';

const ARREST = `
  const captor = squad.members.find((guard) => guard.sees(thief) && distance(guard.position, thief.position) < ${REACH.arrest});
  if (captor) return \`\${captor.data} caught the thief\`;`;

export const heistSource = ({
  canLose,
}: Rules): string => `// Your player goes here. This one sneaks to each gem, which sets off the alarm, and then home.
const gems = [...level.gems];
function play(seconds) {
  const feet = floor.moveToward(feetOf(thief), gems[0] ?? level.start, ${THIEF_SPEEDS.sneak} * seconds, { team: thief.team });
  thief.place(add(feet, TO_CENTRE));
  if (gems.length > 0 && distance(feet, gems[0]) <= ${REACH.gem}) {
    gems.shift();
    squad.report({ position: thief.position }, { foe: thief });
  }
}

function judge() {${canLose ? ARREST : ''}
  if (gems.length === 0 && distance(feetOf(thief), level.start) < ${REACH.exit}) return 'The thief got away';
}`;

export const firefightSource = ({
  canLose,
}: Rules): string => `// The squad says who fires, and at what. Your game deals the damage: here a shot or a bite lands at once.
squad.on('barked', ({ agent, what }) => say(\`\${agent.data} calls out: \${what}\`));
squad.on('attacked', ({ agent }) => say(\`\${agent.data} attacks\`));
squad.report({ position: thief.position }, { foe: thief });

const health = new Map(world.agents.map((agent) => [agent, 100]));
function harm(victim, damage) {
  const left = health.get(victim) - damage;
  health.set(victim, left);
  if (victim === thief) return;
  if (left <= 0) world.remove(victim);
  else if (left < ${GUNS.hurtBelow} && left + damage >= ${GUNS.hurtBelow}) squad.markHurt(victim);
}

const loadedAt = new Map();
function shoot(attacker, victim, at, damage, reload) {
  if (world.time < loadedAt.get(attacker)) return;
  loadedAt.set(attacker, world.time + reload);
  if (attacker === thief) world.sound({ position: thief.position, loudness: ${GUNS.loudness}, maker: thief });
  if (distance(at, victim.position) > 1) return;
  world.hit({ victim, attacker });
  harm(victim, damage);
}

let grenade;
function throwGrenade(position) {
  grenade = { position, burstsAt: world.time + ${GRENADE.fuse} };
  squad.markDanger({ position, radius: ${GRENADE.radius}, seconds: ${GRENADE.fuse} });
}

function play() {
  for (const soldier of squad.members) {
    const { attackAt } = squad.orderFor(soldier);
    if (attackAt) shoot(soldier, thief, attackAt, ${GUNS.soldier.damage}, ${GUNS.soldier.reload});
  }
  if (world.time >= grenade?.burstsAt) {
    for (const victim of world.within(grenade.position, ${GRENADE.radius})) harm(victim, ${GRENADE.damage});
    grenade.burstsAt = Infinity;
  }

  // Your player goes here. This one stands, fires at whoever shows, and has one grenade.
  const mark = squad.members.find(({ position: to }) => hasLineOfFire(world, { from: thief.position, to }));
  if (!mark) return;
  if (!grenade && distance(mark.position, thief.position) > ${GRENADE.radius + 1}) throwGrenade(feetOf(mark));
  shoot(thief, mark, mark.position, ${GUNS.player.damage}, ${GUNS.player.reload});
}

function judge() {${canLose ? "\n  if (health.get(thief) <= 0) return 'The thief is down';" : ''}
  if (squad.members.length === 0) return 'Every soldier is down';
}`;
