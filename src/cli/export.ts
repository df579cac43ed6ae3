import { extname } from 'node:path';
import { Command, Option } from 'commander';
import { checkCreature, writeCreature } from '../creatures/creature-file.js';
import { toMjcf } from '../creatures/index.js';
import { exportWarnings } from '../genetics/compatibility.js';
import { writeGen } from '../genetics/write-gen.js';
import { blame } from '../input/blame.js';
import { InputError } from '../input/input-error.js';
import { checkSourceSurvives, forEachCreature, loadCreatures, loadOneCreature, type Picking } from './creatures.js';
import { bendOption, nameOption, smoothingOption } from './options.js';
import { prepareOutput } from './output.js';
import { note, warn } from './terminal.js';

/** By format: the text of the file, or nothing if no creature in the source is valid. */
const WRITERS: Record<string, (source: string, picking: Picking & { out: string }) => Promise<string>> = {
  async gen(source, picking) {
    const entries = await loadCreatures(source, picking);
    const results = forEachCreature(source, entries, (creature) => checkCreature(creature).creature);
    const creatures = results.filter((result) => 'genotype' in result);
    for (const warning of exportWarnings(creatures)) warn(picking.out, warning);
    return writeGen(creatures);
  },
  async mjcf(source, picking) {
    const creature = await loadOneCreature(source, picking);
    return blame(source, () => toMjcf(creature));
  },
  creature: async (source, picking) => writeCreature(await loadOneCreature(source, picking)),
};

const FORMAT_OF_ENDING: Record<string, string> = {
  '.gen': 'gen',
  '.xml': 'mjcf',
  '.mjcf': 'mjcf',
  '.json': 'creature',
};

export const formatOfEnding = (path: string): string | undefined => FORMAT_OF_ENDING[extname(path).toLowerCase()];

async function exportCreatures(
  source: string,
  options: Picking & { format?: string; out: string; force?: boolean },
): Promise<void> {
  const { out, force, format = formatOfEnding(out) } = options;
  if (!format) throw new InputError(`${out}: its ending names no format; give --format`);
  await checkSourceSurvives(source, out, format);
  const write = await prepareOutput(out, { force });
  const text = await WRITERS[format](source, options);
  if (text === '') return;
  await write(text);
  note(`Wrote ${out}`);
}

export const exportCommand = (): Command =>
  new Command('export')
    .description('Write a creature for Framsticks (gen), for MuJoCo (mjcf), or as a creature file.')
    .argument('<file>', "a creature file, a .gen file, or a built-in creature's name")
    .addOption(
      new Option('--format <format>', 'by default, what the ending of --out says').choices(Object.keys(WRITERS)),
    )
    .requiredOption('--out <file>', 'the file to write')
    .option('--force', 'replace it if it exists')
    .addOption(nameOption())
    .addOption(bendOption())
    .addOption(smoothingOption())
    .action(exportCreatures);
