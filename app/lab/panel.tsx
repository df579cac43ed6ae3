import { Copy, Pause, Play, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { Slider, Toggle } from '../ui/fields.js';
import { copyText } from '../ui/files.js';
import { Section } from '../ui/page.js';
import type { Lab } from './lab.js';
import { type Piece, tidy } from './pieces.js';
import { type Knob, STEPS_PER_SECOND } from './scene.js';

type Trait = 'yaw' | 'lift' | 'height' | 'passes' | 'passesSound' | 'range';

const TRAITS: Record<Trait, Omit<Knob, 'value'>> = {
  yaw: { label: 'Turn', range: [-180, 180, 5], unit: '°' },
  lift: { label: 'Above the ground', range: [0, 8, 0.25], unit: 'm' },
  height: { label: 'Height', range: [0.4, 5, 0.1], unit: 'm' },
  passes: { label: 'Sight that passes', range: [0, 1, 0.05] },
  passesSound: { label: 'Sound that passes', range: [0, 1, 0.05] },
  range: { label: 'Range of its light', range: [1, 30, 0.5], unit: 'm' },
};

function traitsOf({ kind }: Piece, { scene }: Lab): Trait[] {
  const shares = scene.shares ?? ['passes'];
  const traits: Record<Piece['kind'], Trait[]> = {
    guard: ['yaw'],
    thief: ['lift'],
    box: ['yaw', 'height', ...shares],
    pillar: shares,
    ball: shares,
    lamp: ['range'],
    spotlight: ['yaw', 'range'],
    door: ['yaw'],
    body: [],
    vase: [],
  };
  return traits[kind];
}

function Dial(props: Knob & { disabled?: boolean; onChange(value: number): void }): JSX.Element {
  const { label, value, range, unit, disabled, onChange } = props;
  if (!range) return <Toggle label={label} value={value > 0} onChange={(isOn) => onChange(Number(isOn))} />;
  const [min, max, step] = range;
  return <Slider {...{ label, value, min, max, step, unit, disabled, onChange }} />;
}

function Timeline({ lab }: { lab: Lab }): JSX.Element {
  const { steps, isPlaying } = useValue(lab.state);
  return (
    <div class="lab-timeline">
      <Button icon={isPlaying ? Pause : Play} onClick={() => lab.setPlaying(!isPlaying)}>
        {isPlaying ? 'Pause' : 'Play'}
      </Button>
      {Number.isFinite(lab.lastStep) && (
        <Dial
          label="Time"
          unit="s"
          value={tidy(steps / STEPS_PER_SECOND, 1)}
          range={[0, lab.lastStep / STEPS_PER_SECOND, 0.1]}
          onChange={(seconds) => lab.seek(seconds * STEPS_PER_SECOND)}
        />
      )}
    </div>
  );
}

/** A scene's settings and code. `children` join the settings. */
export function Panel({ lab, children }: { lab: Lab; children: ComponentChildren }): JSX.Element {
  const { setup, report, selected } = useValue(lab.state);
  const piece = lab.pieceNamed(selected);
  return (
    <>
      <p>{lab.scene.about}</p>
      {lab.lastStep > 1 && <Timeline lab={lab} />}
      <Section title="Settings">
        {Object.entries(lab.scene.knobs).map(([key, knob]) => (
          <Dial
            key={key}
            {...knob}
            value={setup.values[key]}
            disabled={knob.needs !== undefined && !setup.values[knob.needs]}
            onChange={(value) => lab.tune(key, value)}
          />
        ))}
      </Section>
      <Section title={`${piece.label}, at x ${piece.x}, z ${piece.z}`}>
        {traitsOf(piece, lab).map((trait) => (
          <Dial
            key={trait}
            {...TRAITS[trait]}
            value={piece[trait]}
            onChange={(value) => lab.change(selected, { [trait]: value })}
          />
        ))}
        <p class="muted" id="lab-keys">
          Drag anything with a tag. Or tab to a tag: arrows move it, and Q and E turn it.
        </p>
      </Section>
      {report.details && (
        <Section title="Who knows what">
          <dl class="lab-details">
            {report.details.map(([subject, text]) => (
              <div key={subject}>
                <dt>{subject}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </Section>
      )}
      <Section title="Code">
        <div class="row">
          <Button kind="primary" icon={Copy} onClick={() => copyText('Code', lab.takeCode())}>
            Copy the code
          </Button>
          <Button icon={RotateCcw} onClick={() => lab.reset()}>
            Reset
          </Button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <pre class="lab-code" tabIndex={0}>
          {report.code}
        </pre>
      </Section>
      <Section title="It prints">
        <pre class="lab-output">{report.readings.map((reading) => reading.join(': ')).join('\n')}</pre>
      </Section>
      {report.events && (
        <Section title="Events">
          <pre class="lab-output">{report.events.join('\n') || 'None'}</pre>
        </Section>
      )}
      {children}
    </>
  );
}
