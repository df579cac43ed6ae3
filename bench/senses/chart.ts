import { GRID_PEERS, OURS, type Result } from './race.js';
import { SCENES } from './scenes.js';

const [WIDTH, LEFT, RIGHT, TOP, BAR, GAP] = [760, 140, 170, 64, 15, 14];
const FRAME_MILLISECONDS = 1000 / 60;
const COLORS = ['#d9480f', '#748095', '#aab3c2'];

/** Bars of milliseconds per step, a group for each scene. Each bar is labelled, so colour tells nothing alone. */
export function chart(results: Result[]): string {
  const names = [OURS, ...GRID_PEERS];
  const scenes = [...new Set(results.map(({ scene }) => scene))];
  const scale = (WIDTH - LEFT - RIGHT) / Math.max(...results.map(({ median }) => median));
  const groupHeight = names.length * BAR + GAP;
  const height = TOP + scenes.length * groupHeight;
  const bars = results.map(({ scene, name, median }) => {
    const row = names.indexOf(name);
    const y = TOP + scenes.indexOf(scene) * groupHeight + row * BAR;
    const width = Math.round(median * scale);
    const label = `${median.toFixed(median < 100 ? 1 : 0)} ${name === OURS ? name : `grid + ${name}`}`;
    return `<rect x="${LEFT}" y="${y}" width="${width}" height="${BAR - 2}" fill="${COLORS[row]}"/>
<text x="${LEFT + width + 6}" y="${y + 11}" font-size="11"${row ? '' : ' font-weight="bold"'} stroke="#fff" stroke-width="3" paint-order="stroke">${label}</text>`;
  });
  const titles = scenes.map(
    (scene, i) =>
      `<text x="${LEFT - 10}" y="${TOP + i * groupHeight + 26}" text-anchor="end">${SCENES[scene].title}</text>`,
  );
  const frame = Math.round(LEFT + FRAME_MILLISECONDS * scale);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#222">
<title>Milliseconds per step for 10,000 agents</title>
<rect width="${WIDTH}" height="${height}" rx="8" fill="#fff"/>
<text x="16" y="26" font-size="15" font-weight="bold">Milliseconds per step for 10,000 agents (shorter is better)</text>
<path d="M${frame} ${TOP - 8}V${height - 8}" stroke="#222" stroke-dasharray="3 3"/>
<text x="${frame}" y="${TOP - 13}" font-size="11" text-anchor="middle">one frame at 60 Hz</text>
${[...titles, ...bars].join('\n')}
</svg>
`;
}
