// Sets seven biters on a still foe in random ways, and fails unless they surround it: npm run sweep:melee -- [count].
import { Random } from '@packhunt/core/math';
import { melee, nearestOf, play, widestGap } from '../test/unit/squad/melee.js';

const count = Number(process.argv[2] ?? 150);
const bodyOf = (radius) => radius && { radius, height: 1.8 };
const worst = { gap: 0, room: Infinity, seconds: 0 };

for (let seed = 1; seed <= count; seed++) {
  const random = new Random(seed);
  const pick = (choices) => choices[random.index(choices.length)];
  const [foeBody, body] = [0.5, 0.45].map((large) => bodyOf(pick([undefined, undefined, 0.3, large])));
  const touching = (foeBody?.radius ?? 0.3) + (body?.radius ?? 0.3);
  const range = Math.max(touching + 0.1, pick([0.7, 1, 1.2, 1.5, 2, 2.5, 3]));
  const walksItself = random.next() < 0.2;
  const scene = melee({ seed, range, foeBody, body, walksItself, spread: pick([2, 4]), maxAttackers: pick([1, 2, 3]) });
  const speed = pick([1.5, 3, 3, 6]);
  if (random.next() < 0.4) scene.crowd.add(scene.foe);
  if (!walksItself) for (const biter of scene.biters) scene.crowd.add(biter, { speed });
  const own = { gap: 0, room: Infinity, seconds: Infinity };
  play(scene, 30, pick([1 / 60, 1 / 30, 0.05, 0.1, 0.25]), () => {
    const { time } = scene.world;
    own.room = Math.min(own.room, nearestOf(scene) - touching);
    if (time >= 15) own.gap = Math.max(own.gap, widestGap(scene));
    if (scene.bites.size === 7) own.seconds = Math.min(own.seconds, time);
  });
  if (own.gap > 100 || own.room < 0 || own.seconds > 30) {
    console.log(`Seed ${seed} fails:`, own);
    process.exitCode = 1;
  }
  worst.gap = Math.max(worst.gap, own.gap);
  worst.room = Math.min(worst.room, own.room);
  worst.seconds = Math.max(worst.seconds, own.seconds);
}
console.log(`Widest gap after 15 s: ${worst.gap.toFixed(0)}°. Least room to the foe: ${worst.room.toFixed(2)} m.`);
console.log(`All had bitten after ${worst.seconds.toFixed(1)} s.`);
