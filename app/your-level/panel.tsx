import type { JSX } from 'preact';
import { useValue } from '../store/value.js';
import { Slider, Toggle } from '../ui/fields.js';
import { formatPercent } from '../ui/format.js';
import { Section } from '../ui/page.js';
import type { Level } from './level.js';
import type { Play } from './play.js';
import { guardCount, type Rules } from './sim/setup.js';
import { STATE_COLORS } from './view/colors.js';

export function SquadSection({ play }: { play: Play }): JSX.Element {
  const { guards, mood, ruledOut, overhead, outcome } = useValue(play.report);
  return (
    <Section title="The squad">
      <ul class="heist-guards" aria-label="Each guard">
        {guards.map(({ name, state, reason }, i) => (
          <li key={i} style={{ '--state': STATE_COLORS[state] }}>
            <strong>{name}</strong> <b>{state}</b> <span class="reason">{reason}</span>
          </li>
        ))}
      </ul>
      <p class="muted heist-belief">
        {mood === 'hunted' && !outcome
          ? `The pink glow is where they think you may be. They have ruled out ${formatPercent(ruledOut)}${overhead >= 0.01 ? `, and ${formatPercent(overhead)} of the rest is on a storey above you` : ''}.`
          : 'Take the gems and get back to the ring. Each gem sets off the alarm, and the floor glows where they think you may be.'}
      </p>
    </Section>
  );
}

export type Options = Rules & { showsFloor: boolean };

export function OptionsSection({
  level,
  options,
  change,
}: {
  level: Level;
  options: Options;
  change(changes: Partial<Options>): void;
}): JSX.Element {
  return (
    <Section title="Options">
      <div class="pair">
        <Slider
          label="Guards"
          min={1}
          max={level.guards.length}
          value={guardCount(level, options)}
          onChange={(guards) => change({ guards })}
        />
        <Slider
          label="Thoroughness"
          min={0}
          max={1}
          step={0.25}
          value={options.thoroughness}
          onChange={(thoroughness) => change({ thoroughness })}
        />
      </div>
      <Toggle label="Guards can catch you" value={options.canLose} onChange={(canLose) => change({ canLose })} />
      <Toggle label="Show the floor" value={options.showsFloor} onChange={(showsFloor) => change({ showsFloor })} />
    </Section>
  );
}

const CONTROLS = [
  ['Sneak', 'WASD or arrows; or tap or hold the floor'],
  ['Run, loudly', 'Shift'],
  ['Throw a stone', 'F'],
  ['Switch a lamp', 'Space, beside it'],
  ['Alarm', 'G'],
  ['Turn, zoom', 'Q E Z X, the wheel, two fingers'],
  ['Pause, restart', 'P, R'],
];

export function ControlsSection(): JSX.Element {
  return (
    <Section title="Controls">
      <dl class="heist-controls">
        {CONTROLS.flatMap(([action, keys]) => [<dt key={action}>{action}</dt>, <dd key={keys}>{keys}</dd>])}
      </dl>
    </Section>
  );
}
