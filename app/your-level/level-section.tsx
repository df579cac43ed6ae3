import { Code, FolderOpen, Landmark } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { NumberField } from '../editor/fields/number-field.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';
import { Select, Toggle } from '../ui/fields.js';
import { pickFile } from '../ui/files.js';
import { Section } from '../ui/page.js';
import { ENDINGS, formatOf } from './import/formats.js';
import { ldtkLevelsOf } from './import/ldtk-levels.js';
import { describeSize, type ImportSettings, LIMITS, UP_AXES } from './import/protocol.js';
import { type Importer, nameOf } from './importer.js';
import type { Island, Level } from './level.js';
import '../editor/fields/fields.css';

const AXIS_OPTIONS = UP_AXES.map((value) => ({ value, label: value.toUpperCase().replace('-', '−') }));

const describeIsland = ({ area, lowest, highest }: Island): string =>
  `${Math.round(area).toLocaleString('en')} m², from ${Math.round(lowest)} to ${Math.round(highest)} m up`;

const describeLevel = ({ size, scenery }: Level): string =>
  `${describeSize(size)}, ${(scenery.indices.length / 3).toLocaleString('en')} triangles`;

function describeOwn(fromMap: NonNullable<Level['fromMap']>): string {
  const list = (which: 'used' | 'leftOut'): string =>
    Object.entries(fromMap)
      .filter(([, tally]) => tally[which] > 0)
      .map(([kind, { [which]: count }]) => (kind === 'start' ? 'the start' : `${count} ${kind}${count > 1 ? 's' : ''}`))
      .join(', ');
  const [used, leftOut] = [list('used'), list('leftOut')];
  if (!used && !leftOut) return 'Name objects in the map "guard", "player", "lamp" or "gem" to place them yourself.';
  return [used && `From the map: ${used}.`, leftOut && `Left out, as out of reach or too many: ${leftOut}.`].join(' ');
}

interface SettingsProps {
  settings: ImportSettings;
  adjust(changes: Partial<ImportSettings>): void;
}

function Measures({ settings, adjust, isMap }: SettingsProps & { isMap: boolean }): JSX.Element {
  return (
    <div class="pair">
      <NumberField
        label="Scale"
        help={isMap ? 'Metres to a tile' : 'Metres to a unit'}
        least={0.0001}
        most={1000}
        value={settings.scale}
        patient
        onChange={(scale) => adjust({ scale })}
      />
      {!isMap && (
        <>
          <Select label="Up axis" options={AXIS_OPTIONS} value={settings.up} onChange={(up) => adjust({ up })} />
          <NumberField
            label="Highest step"
            unit="m"
            least={0.1}
            most={1}
            value={settings.stepHeight}
            patient
            onChange={(stepHeight) => adjust({ stepHeight })}
          />
        </>
      )}
    </div>
  );
}

function WallLayers({ settings, adjust, layers }: SettingsProps & Pick<Level, 'layers'>): JSX.Element {
  const chosen = settings.wallLayers ?? layers.filter(({ hasWalls }) => hasWalls).map(({ name }) => name);
  const choose = (name: string, isWall: boolean): void =>
    adjust({ wallLayers: isWall ? [...chosen, name] : chosen.filter((other) => other !== name) });
  return (
    <>
      <p>{chosen.length > 0 ? 'Layers that are walls:' : 'Nothing is marked as a wall. Tick the layers that are:'}</p>
      {[...new Set(layers.map(({ name }) => name))].map((name) => (
        <Toggle key={name} label={name} value={chosen.includes(name)} onChange={(isWall) => choose(name, isWall)} />
      ))}
    </>
  );
}

/** It is offered even if the chosen level is refused, since another may do. */
function LdtkLevels({ settings, adjust, file }: SettingsProps & { file: File }): JSX.Element | null {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    let isCurrent = true;
    ldtkLevelsOf(file).then((levels = []) => isCurrent && setNames(levels.map(({ name }) => name)));
    return () => {
      isCurrent = false;
    };
  }, [file]);
  if (names.length < 2) return null;
  return (
    <Select
      label="Level of the project"
      options={names.map((name) => ({ value: name, label: name }))}
      value={names.find((name) => name === settings.level) ?? names[0]}
      onChange={(level) => adjust({ level })}
    />
  );
}

/** Where a level is opened, and made to fit. */
export function LevelSection({ importer, showProgram }: { importer: Importer; showProgram(): void }): JSX.Element {
  const { wanted, shown } = useValue(importer.state);
  const { file, settings } = wanted;
  const level = shown?.file === file ? shown?.level : undefined;
  const adjust = (changes: Partial<ImportSettings>): void => importer.adjust(changes);
  const pick = (): void => pickFile(ENDINGS, (_, files) => importer.open(files), { multiple: true });
  return (
    <Section title="The level">
      <div class="row">
        <Button icon={FolderOpen} onClick={pick}>
          Open a level
        </Button>
        <Button icon={Code} disabled={!shown} onClick={showProgram}>
          Get the code
        </Button>
        {(file || !shown) && (
          <Button icon={Landmark} onClick={() => importer.openMuseum()}>
            Museum
          </Button>
        )}
      </div>
      <p class="muted">
        {file
          ? `${nameOf(wanted)}${level ? `: ${describeLevel(level)}` : ''}.`
          : `Or drop a .glb, an .obj, or a Tiled or LDtk map of up to ${LIMITS.megabytes} MB here. It never leaves your browser.`}
      </p>
      {level?.fromMap && <p class="muted">{describeOwn(level.fromMap)}</p>}
      {file && <LdtkLevels settings={settings} adjust={adjust} file={file} />}
      {formatOf(file) && <Measures settings={settings} adjust={adjust} isMap={formatOf(file) === 'map'} />}
      {level && level.layers.length > 0 && <WallLayers settings={settings} adjust={adjust} layers={level.layers} />}
      {level && level.islands.length > 1 && (
        <Select
          label={`Part to play, of ${level.islands.length} that are not joined`}
          options={level.islands.map((island, value) => ({ value, label: describeIsland(island) }))}
          value={settings.island}
          onChange={(island) => adjust({ island })}
        />
      )}
    </Section>
  );
}
