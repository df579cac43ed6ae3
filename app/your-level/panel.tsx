import type { JSX } from 'preact';
import { navigate } from '../shell/route.js';
import { useValue } from '../store/value.js';
import { Explanation } from '../teach/explanation.js';
import { Choices, Slider, Toggle } from '../ui/fields.js';
import { formatPercent } from '../ui/format.js';
import { Section } from '../ui/page.js';
import type { Level } from './level.js';
import type { Play } from './play.js';
import { addressOf } from './questions.js';
import { guardCount, type Mode, type Rules } from './sim/setup.js';
import { STATE_COLORS } from './view/colors.js';
import { MARKS } from './view/marks.js';

const AIMS: Record<Mode, string> = {
  heist:
    'Take the gems and get back to the ring. Each gem sets off the alarm, and the floor glows where they think you may be.',
  firefight:
    'Down every soldier. They know where you begin. While one keeps your head down, another comes round the side.',
};

const MODES = [
  { value: 'heist', label: 'Heist' },
  { value: 'firefight', label: 'Firefight' },
] as const;

export function ModeChoice({ mode }: { mode: Mode }): JSX.Element {
  return (
    <Choices<Mode>
      label="Game"
      options={MODES}
      value={mode}
      onChange={(next) => navigate(addressOf(next), { replace: true })}
    />
  );
}

export function SquadSection({ play }: { play: Play }): JSX.Element {
  const { mode, guards, mood, ruledOut, overhead, outcome } = useValue(play.report);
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
          : AIMS[mode]}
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
  const count = guardCount(level, options);
  return (
    <Section title="Options">
      <div class="pair">
        <Slider
          label={options.mode === 'heist' ? 'Guards' : 'Enemies'}
          min={1}
          max={level.guards.length}
          value={count}
          onChange={(guards) => change({ guards })}
        />
        {options.mode === 'firefight' && (
          <Slider
            label="Who bite"
            min={0}
            max={count}
            value={Math.min(count, options.biters)}
            onChange={(biters) => change({ biters })}
          />
        )}
        <Slider
          label="Thoroughness"
          min={0}
          max={1}
          step={0.25}
          value={options.thoroughness}
          onChange={(thoroughness) => change({ thoroughness })}
        />
      </div>
      <Toggle
        label={options.mode === 'heist' ? 'Guards can catch you' : 'You can be hurt'}
        value={options.canLose}
        onChange={(canLose) => change({ canLose })}
      />
      <Toggle label="Show the floor" value={options.showsFloor} onChange={(showsFloor) => change({ showsFloor })} />
    </Section>
  );
}

const VIEW_CONTROLS = [
  ['Turn, zoom', 'Q E Z X, the wheel, two fingers'],
  ['Pause, restart', 'P, R'],
];
const CONTROLS: Record<Mode, string[][]> = {
  heist: [
    ['Sneak', 'WASD or arrows; or tap or hold the floor'],
    ['Run, loudly', 'Shift'],
    ['Throw a stone', 'F'],
    ['Switch a lamp', 'Space, beside it'],
    ['Alarm', 'G'],
  ],
  firefight: [
    ['Walk', 'WASD or arrows; the right button; or tap or hold the floor'],
    ['Run, loudly', 'Shift'],
    ['Fire', 'The left button, or a finger on a soldier. Space fires at the nearest'],
    ['Grenade', 'F, toward the mouse or the nearest soldier'],
    ['Alarm', 'G'],
  ],
};

export function ControlsSection({ mode }: { mode: Mode }): JSX.Element {
  return (
    <Section title="Controls">
      <dl class="heist-controls">
        {[...CONTROLS[mode], ...VIEW_CONTROLS].flatMap(([action, keys]) => [
          <dt key={action}>{action}</dt>,
          <dd key={keys}>{keys}</dd>,
        ])}
      </dl>
    </Section>
  );
}

export function LegendSection({ mode }: { mode: Mode }): JSX.Element {
  return (
    <Section title="Legend">
      <ul class="legend">
        {MARKS.filter((mark) => (mark.mode ?? mode) === mode).map((mark) => (
          <li key={mark.name}>
            <Explanation mark={mark} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
