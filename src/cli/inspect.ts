import { Command } from 'commander';
import { silentClasses } from '../creatures/brain.js';
import { type Creature, speciesOf } from '../creatures/species.js';
import { grow } from '../genetics/grow.js';
import type { Model } from '../genetics/model.js';
import { summarize } from '../genetics/summarize.js';
import { forEachCreature, loadCreatures } from './creatures.js';
import { jsonOption } from './options.js';
import { printJson, printTable } from './terminal.js';

const MOST_LISTED = 50;

function modelOf(creature: Creature): Model {
  const model = grow(creature.genotype);
  return creature.bend === undefined ? model : speciesOf(creature, undefined, model).model;
}

function describe(creature: Creature): (string | number)[] {
  const { parts, joints, neurons } = modelOf(creature);
  const bends = neurons.flatMap((neuron, index) =>
    neuron.class === '|' ? [index === creature.bend ? `[${index}]` : index] : [],
  );
  const listed = bends.slice(0, MOST_LISTED).join(' ') + (bends.length > MOST_LISTED ? ' …' : '');
  const silent = silentClasses(neurons);
  return [
    parts.length,
    joints.length,
    neurons.length,
    listed || 'none',
    silent.length ? `silent here: ${silent.join(' ')}` : '',
  ];
}

async function inspect(source: string, { json }: { json?: boolean }): Promise<void> {
  const entries = await loadCreatures(source);
  if (json) {
    printJson(
      forEachCreature(source, entries, (creature) => ({
        name: creature.name,
        valid: true,
        ...summarize(modelOf(creature)),
      })),
    );
    return;
  }
  const rows = forEachCreature(source, entries, (creature) => [creature.name, ...describe(creature)]);
  printTable(
    ['#', 'name', 'parts', 'joints', 'neurons', 'bend muscles', ''],
    rows.map((row, index) => [index + 1, ...('error' in row ? [row.name, 'not valid'] : row)]),
  );
}

export const inspectCommand = (): Command =>
  new Command('inspect')
    .description('Show the body and brain that each genotype in a file grows into.')
    .argument('<file>', "a .gen file, a creature file, or a built-in creature's name")
    .addOption(jsonOption())
    .action(inspect);
