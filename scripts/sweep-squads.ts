// Plays squads in random levels, and fails if a guard gets stuck or dithers: npm run sweep:squads -- [SEEDS] [SECONDS]
import { soak } from '../test/unit/squad/soak.js';

const [seeds = 10, seconds = 600] = process.argv.slice(2).map(Number);
for (let seed = 1; seed <= seeds; seed++) {
  const { stuck, busiest } = soak(seed, seconds);
  console.log(`seed ${seed}: ${stuck.length} stuck, at most ${busiest.length} changes of state in 10 s`);
  const faults = [...stuck, ...(busiest.length > 10 ? [busiest.join(', ')] : [])];
  for (const fault of faults) console.log(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
