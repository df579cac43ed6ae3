import { FolderOpen, Landmark } from 'lucide-preact';
import type { JSX } from 'preact';
import { NumberField } from '../editor/fields/number-field.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { Select, Slider, Toggle } from '../ui/fields.js';
import { pickFile } from '../ui/files.js';
import { Section } from '../ui/page.js';
import { describeSize, LIMITS, UP_AXES } from './import/protocol.js';
import { type Importer, nameOf } from './importer.js';
import { type Island, MOST_GUARDS } from './level.js';
import type { Play } from './play.js';
import type { Rules } from './sim/heist.js';
import { STATE_COLORS } from './view/colors.js';
import '../editor/fields/fields.css';

const percent = (share: number): string => `${Math.floor(100 * share)}%`;

const describeIsland = ({ area, lowest, highest }: Island): string =>
  `${Math.round(area).toLocaleString('en')} m², from ${Math.round(lowest)} to ${Math.round(highest)} m up`;

const AXIS_OPTIONS = UP_AXES.map((value) => ({ value, label: value.toUpperCase().replace('-', '−') }));

export function SquadSection({ play }: { play: Play }): JSX.Element {
  const { guards, mood, ruledOut, overhead } = useValue(play.report);
  return (
    <Section title="The squad">
      <ul class="heist-guards" aria-label="Each guard">
        {guards.map(({ name, state, reason }) => (
          <li key={name} style={{ '--state': STATE_COLORS[state] }}>
            <strong>{name}</strong> <b>{state}</b> <span class="reason">{reason}</span>
          </li>
        ))}
      </ul>
      <p class="muted heist-belief">
        {mood === 'hunted'
          ? `The pink glow is where they think you may be. They have ruled out ${percent(ruledOut)}${overhead >= 0.01 ? `, and ${percent(overhead)} of the rest is on a storey above you` : ''}.`
          : 'Take the gems and get back to the ring. Each gem sets off the alarm, and the floor glows where they think you may be.'}
      </p>
    </Section>
  );
}

export function LevelSection({ importer }: { importer: Importer }): JSX.Element {
  const { wanted, shown } = useValue(importer.state);
  const { file, settings } = wanted;
  const level = shown?.file === file ? shown?.level : undefined;
  return (
    <Section title="The level">
      <div class="row">
        <Button icon={FolderOpen} onClick={() => pickFile('.glb,.gltf,.obj', (picked) => importer.open(picked))}>
          Open a level
        </Button>
        {(file || !shown) && (
          <Button icon={Landmark} onClick={() => importer.open()}>
            Museum
          </Button>
        )}
      </div>
      <p class="muted">
        {file
          ? `${nameOf(wanted)}${level ? `: ${describeSize(level.size)}, ${(level.scenery.indices.length / 3).toLocaleString('en')} triangles` : ''}.`
          : `Or drop a .glb or .obj of up to ${LIMITS.megabytes} MB here. It never leaves your browser.`}
      </p>
      {file && (
        <div class="pair">
          <NumberField
            label="Scale"
            help="Metres to a unit"
            least={0.0001}
            most={1000}
            value={settings.scale}
            patient
            onChange={(scale) => importer.adjust({ scale })}
          />
          <Select
            label="Up axis"
            options={AXIS_OPTIONS}
            value={settings.up}
            onChange={(up) => importer.adjust({ up })}
          />
          <NumberField
            label="Highest step"
            unit="m"
            least={0.1}
            most={1}
            value={settings.stepHeight}
            patient
            onChange={(stepHeight) => importer.adjust({ stepHeight })}
          />
        </div>
      )}
      {level && level.islands.length > 1 && (
        <Select
          label={`Part to play, of ${level.islands.length} that are not joined`}
          options={level.islands.map((island, value) => ({ value, label: describeIsland(island) }))}
          value={settings.island}
          onChange={(island) => importer.adjust({ island })}
        />
      )}
    </Section>
  );
}

export type Options = Rules & { showsNavmesh: boolean };

export function OptionsSection({
  options,
  change,
}: {
  options: Options;
  change(changes: Partial<Options>): void;
}): JSX.Element {
  return (
    <Section title="Options">
      <div class="pair">
        <Slider
          label="Guards"
          min={1}
          max={MOST_GUARDS}
          value={options.guards}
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
      <Toggle
        label="Guards can catch you"
        value={options.canBeCaught}
        onChange={(canBeCaught) => change({ canBeCaught })}
      />
      <Toggle
        label="Show the navmesh"
        value={options.showsNavmesh}
        onChange={(showsNavmesh) => change({ showsNavmesh })}
      />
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
