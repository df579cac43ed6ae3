import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { chart } from './chart.js';
import { GRID_PEERS, NAMES, OURS, type Result } from './race.js';
import { SCENES } from './scenes.js';
import type { Figure } from './timing.js';

export interface Footprint {
  build: { ours: Figure; peer: Figure };
  sight: { plain: Figure; rich: Figure };
  garbage: number;
  soak: number[];
  bytes: { all: number; obstacles: number };
}

const whole = (value: number): string => Math.round(value).toLocaleString('en');
const timeOf = ({ median, spread }: Figure): string =>
  `${median < 100 ? median.toFixed(1) : whole(median)} ±${Math.round(100 * spread)}%`;

const table = (head: string[], rows: string[][]): string =>
  [head, head.map((_, i) => (i ? '--:' : '---')), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export function speedTable(results: Result[]): string {
  const cases = results.filter((a, i) => results.findIndex((b) => a.scene === b.scene && a.agents === b.agents) === i);
  const rows = cases.map(({ scene, agents }) => {
    const find = (name: string, size = agents): Result | undefined =>
      results.find((result) => result.scene === scene && result.agents === size && result.name === name);
    const ours = find(OURS)?.median;
    const peers = GRID_PEERS.flatMap((name) => find(name)?.median ?? []);
    const tenth = find(OURS, agents / 10)?.median;
    return [
      SCENES[scene].title,
      whole(agents),
      ...NAMES.map((name) => find(name)).map((result) => (result ? timeOf(result) : '')),
      ours && peers.length > 0 ? `**${(Math.min(...peers) / ours).toFixed(1)}×**` : '',
      ours && tenth ? `${(ours / tenth).toFixed(1)}×` : '',
    ];
  });
  const agreement = NAMES.filter((name) => name !== results[0]?.name).flatMap((name) => {
    const own = results.filter((result) => result.name === name);
    const sum = (key: 'difference' | 'sightings'): string =>
      whole(own.reduce((total, result) => total + result[key], 0));
    return own.length > 0 ? `${name} by ${sum('difference')} in ${sum('sightings')}` : [];
  });
  const head = ['Scene', 'Agents', ...NAMES, 'Lead over the faster grid peer', 'Cost against a tenth as many'];
  return table(head, rows) + (agreement.length > 0 ? `\n\nCounts of sightings differed: ${agreement.join('; ')}.` : '');
}

export function footprintText({ build, sight, garbage, soak, bytes }: Footprint): string {
  const ratio = (build.peer.median / build.ours.median).toFixed(1);
  return table(
    ['Measure', 'Result'],
    [
      ['Memory per agent, among 100,000 with full memories', `${whole(bytes.all - bytes.obstacles)} bytes`],
      ['The same, with its share of the boxes', `${whole(bytes.all)} bytes`],
      ['Allocated by a step in which 1,000 agents stand still', `${whole(garbage)} bytes`],
      [
        "The process's memory after each fifth of 100,000 steps, with an agent replaced in every one",
        `${soak.map((size) => (size / 1e6).toFixed(2)).join(', ')} MB`,
      ],
      [
        'A step of the city when all 10,000 have an eye offset, a vertical limit, meters and three body points',
        `${timeOf(sight.rich)} ms, ${(sight.rich.median / sight.plain.median).toFixed(1)}× a plain one`,
      ],
      ['Indexing 200,000 triangles', `${timeOf(build.ours)} ms`],
      ["three-mesh-bvh's SAH build of them", `${timeOf(build.peer)} ms, ${ratio}× as long`],
    ],
  );
}

const PAGE = new URL('../../docs/performance.md', import.meta.url);
const CHART = new URL('../../docs/images/senses-speed.svg', import.meta.url);

/** Replaces what lies between each pair of markers on the page, and the chart. */
export function publish(results: Result[], footprint: Footprint): void {
  const machine = `Measured on one core of this processor: ${cpus()[0].model.replace(/\(R\)|\(TM\)/g, '')}; Node ${process.versions.node}.`;
  const parts = { speed: `${speedTable(results)}\n\n${machine}`, footprint: footprintText(footprint) };
  let page = readFileSync(PAGE, 'utf8');
  for (const [name, text] of Object.entries(parts)) {
    const between = new RegExp(`(?<=<!-- ${name} -->).*(?=<!-- /${name} -->)`, 's');
    if (!between.test(page)) throw new Error(`docs/performance.md has lost its "${name}" markers`);
    page = page.replace(between, () => `\n${text}\n`);
  }
  writeFileSync(PAGE, page);
  writeFileSync(CHART, chart(results.filter(({ agents }) => agents === 10_000)));
}
