import { GRID_PEERS, OURS, type Result } from './race.js';
import { milliseconds } from './text.js';

const [WIDTH, LEFT, RIGHT, TOP, BAR, GAP] = [820, 220, 210, 48, 15, 14];
const COLORS = ['#d9480f', '#566176', '#8590a3', '#b4bcc9'];

/** Bars of time per step, a group for each scene, on its own scale. Each bar is labelled, so colour tells nothing alone. */
export function chart(results: Result[]): string {
  const names = [OURS, ...GRID_PEERS];
  const scenes = [...new Set(results.map(({ title }) => title))];
  const slowest = (scene: string): number =>
    Math.max(...results.filter(({ title }) => title === scene).map(({ median }) => median));
  const groupHeight = names.length * BAR + GAP;
  const height = TOP + scenes.length * groupHeight;
  const bars = results.map(({ title: scene, name, median }) => {
    const row = names.indexOf(name);
    const y = TOP + scenes.indexOf(scene) * groupHeight + row * BAR;
    const width = Math.round(((WIDTH - LEFT - RIGHT) * median) / slowest(scene));
    const label = `${milliseconds(median)} ${name}`;
    return `<rect x="${LEFT}" y="${y}" width="${width}" height="${BAR - 2}" fill="${COLORS[row]}"/>
<text x="${LEFT + width + 6}" y="${y + 11}" font-size="11"${row ? '' : ' font-weight="bold"'} stroke="#fff" stroke-width="3" paint-order="stroke">${label}</text>`;
  });
  const titles = scenes.map(
    (scene, i) => `<text x="${LEFT - 10}" y="${TOP + i * groupHeight + 33}" text-anchor="end">${scene}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#222">
<title>Milliseconds per step</title>
<rect width="${WIDTH}" height="${height}" rx="8" fill="#fff"/>
<text x="16" y="26" font-size="15" font-weight="bold">Milliseconds per step, each scene on its own scale. Peers use a grid unless stated</text>
${[...titles, ...bars].join('\n')}
</svg>
`;
}
