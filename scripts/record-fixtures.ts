// Pins today's pursuit for a release, by recording games under it: npm run record-fixtures. See docs/replays.md.
// With --check, only fails if that is due. It never records a game again.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { loadEngine } from '../src/creatures/engine.js';
import { TODAYS_PURSUIT } from '../src/framsbots/frozen/pursuits.js';
import { BUILT_IN_LEVELS, Game, playOut, recordReplay, writeReplay } from '../src/framsbots/index.js';

const FOLDER = `test/fixtures/replays/pursuit-${TODAYS_PURSUIT}`;
/** Between them: lone hunters and their alarm, a pack that chases and searches, hills, and the night. */
const LEVELS = ['word-gets-round', 'watch-them-think', 'moonlit-moor'];
const SECONDS = 30;

const fileOf = (id: string): URL => new URL(`../${FOLDER}/${id}.replay`, import.meta.url);
const due = LEVELS.filter((id) => !existsSync(fileOf(id)));

if (process.argv.includes('--check') && due.length > 0) {
  console.error(`A release must pin its pursuit, and ${FOLDER} is not complete: npm run record-fixtures`);
  process.exit(1);
}

const engine = await loadEngine();
for (const id of due) {
  const level = BUILT_IN_LEVELS.find((each) => each.id === id);
  if (!level) throw new Error(`there is no level ${id}`);
  const game = new Game(engine, { level });
  playOut(game, { seconds: SECONDS });
  game.dispose();
  mkdirSync(new URL('.', fileOf(id)), { recursive: true });
  writeFileSync(fileOf(id), writeReplay(recordReplay(game)));
  console.log(`Wrote ${FOLDER}/${id}.replay`);
}
