import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { chart } from './chart.js';
import { GRID_PEERS, NAMES, OURS, type Result } from './race.js';
import { type Row, table, timeOf, times, whole } from './text.js';

/** The head of each table. */
export const HEADS = {
  speed: ['Scene', 'Agents', ...NAMES, 'Lead over the fastest grid peer'],
  growth: ['Scene', 'Agents', 'A tenth as many, ms', 'All, ms', 'Ratio'],
  footprint: ['Measure', 'Result'],
  details: ['Measure', 'Result'],
  cliffs: ['Scene', 'Size', 'ms', 'Set against', 'ms', 'Ratio'],
  sizes: ['Import', 'Minified, kB', 'Gzipped, kB'],
};
export type TableName = keyof typeof HEADS;

/** What someone choosing a library needs. On the page, each lies between markers of its name. */
export const PUBLISHED: TableName[] = ['speed', 'footprint', 'sizes'];

/** The results of one race. */
export function speedRow(results: Result[]): Row {
  const find = (name: string): Result | undefined => results.find((result) => result.name === name);
  const ours = find(OURS)?.median;
  const peers = GRID_PEERS.flatMap((name) => find(name)?.median ?? []);
  return [
    results[0].title,
    whole(results[0].agents),
    ...NAMES.map(find).map((result) => (result ? timeOf(result) : '')),
    ours && peers.length > 0 ? `**${times(Math.min(...peers) / ours)}**` : '',
  ];
}

export function agreement(results: Result[]): string {
  const parts = NAMES.filter((name) => name !== results[0]?.name).flatMap((name) => {
    const own = results.filter((result) => result.name === name);
    const sum = (key: 'difference' | 'sightings'): string =>
      whole(own.reduce((total, result) => total + result[key], 0));
    return own.length > 0 ? `${name} by ${sum('difference')} in ${sum('sightings')}` : [];
  });
  return parts.length > 0 ? `Counts of sightings differed: ${parts.join('; ')}.` : '';
}

const PAGE = new URL('../../docs/performance.md', import.meta.url);
const CHART = new URL('../../docs/images/senses-speed.svg', import.meta.url);

const between = (name: string): RegExp => new RegExp(`(?<=<!-- ${name} -->).*(?=<!-- /${name} -->)`, 's');

/** The tables for which the page has no place. */
export const lostMarkers = (): string[] => PUBLISHED.filter((name) => !between(name).test(readFileSync(PAGE, 'utf8')));

/** Replaces what lies between each pair of markers on the page, and the chart. */
export function publish(tables: Map<TableName, Row[]>, results: Result[]): void {
  const machine = `Measured on one core of this processor: ${cpus()[0].model.replace(/\(R\)|\(TM\)/g, '')}; Node ${process.versions.node}.`;
  let page = readFileSync(PAGE, 'utf8');
  for (const [name, rows] of tables) {
    const notes = name === 'speed' ? [agreement(results), machine] : [];
    page = page.replace(between(name), () => `\n${[table(HEADS[name], rows), ...notes].join('\n\n')}\n`);
  }
  writeFileSync(PAGE, page);
  // Yuka's race repeats a scene at a smaller size, and the chart has each scene once.
  const isFirst = ({ title, agents }: Result): boolean =>
    results.find((other) => other.title === title)?.agents === agents;
  writeFileSync(CHART, chart(results.filter(isFirst)));
}
