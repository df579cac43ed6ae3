import type { JSX } from 'preact';
import type { Round } from './gym.js';

const SIZE = { width: 360, height: 124 };
const MARGIN = { left: 26, right: 8, top: 20, bottom: 8 };
const STAGES = [
  { stage: 'gait', label: 'Walking' },
  { stage: 'steering', label: 'Steering' },
] as const;

const xOf = (done: number): number => MARGIN.left + done * (SIZE.width - MARGIN.left - MARGIN.right);
const yOf = (score: number): number =>
  SIZE.height - MARGIN.bottom - Math.max(0, score) * (SIZE.height - MARGIN.top - MARGIN.bottom);

/** Each round's score, and the best so far, against the share of the work done. Each stage has its own scale. */
export function FitnessPlot({ rounds }: { rounds: readonly Round[] }): JSX.Element {
  const last = rounds.at(-1);
  const summary = last ? `${last.score.toFixed(2)} of 1 after round ${rounds.length}` : 'no round has ended yet';
  return (
    <svg
      class="fitness-plot"
      viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}
      role="img"
      aria-label={`Fitness: ${summary}`}
    >
      {[0, 0.5, 1].map((score) => (
        <g key={score}>
          <line class="rule" x1={xOf(0)} x2={xOf(1)} y1={yOf(score)} y2={yOf(score)} />
          <text x={xOf(0) - 5} y={yOf(score) + 4} text-anchor="end">
            {score}
          </text>
        </g>
      ))}
      {STAGES.map(({ stage, label }) => {
        const first = rounds.findIndex((round) => round.stage === stage);
        if (first < 0) return null;
        const own = rounds.filter((round) => round.stage === stage);
        const start = xOf(rounds[first - 1]?.done ?? 0);
        const records: Round[] = [];
        for (const round of own) records.push({ ...round, score: Math.max(round.score, records.at(-1)?.score ?? 0) });
        const end = records[records.length - 1];
        const lineOf = (series: Round[]): string =>
          [`${start},${yOf(own[0].score)}`, ...series.map(({ done, score }) => `${xOf(done)},${yOf(score)}`)].join(' ');
        return (
          <g key={stage} class={stage}>
            <polygon points={`${start},${yOf(0)} ${lineOf(records)} ${xOf(end.done)},${yOf(0)}`} />
            <polyline class="each" points={lineOf(own)} />
            <polyline points={lineOf(records)} />
            <circle cx={xOf(end.done)} cy={yOf(end.score)} r={3.5} />
            <text x={start + 2} y={MARGIN.top - 6}>
              {label} {end.score.toFixed(2)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
