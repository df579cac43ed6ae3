import { Command } from 'commander';
import { BUILT_IN_LEVELS } from '../framsbots/levels/built-in.js';
import { jsonOption } from './options.js';
import { printJson, printTable } from './terminal.js';

function listLevels({ json }: { json?: boolean }): void {
  if (json) {
    printJson(BUILT_IN_LEVELS.map(({ id, name, mode, enemies }) => ({ id, name, mode, enemies })));
    return;
  }
  const columns = ['id', 'name', 'mode', 'enemies', 'size', 'edge', 'terrain', 'dead'] as const;
  printTable(
    [...columns],
    BUILT_IN_LEVELS.map((level) => columns.map((column) => level[column])),
  );
}

export const levelsCommand = (): Command =>
  new Command('levels').description('List the built-in levels.').addOption(jsonOption()).action(listLevels);
