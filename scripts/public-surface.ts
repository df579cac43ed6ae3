// Compares what users can rely on with the reports in api/: npm run surface. With --write, rewrites the reports.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import manifest from '../package.json' with { type: 'json' };

/** Every entry point as a namespace, so that a type which several share is declared once. */
function indexOfEntryPoints(): string {
  const lines = Object.entries(manifest.exports).map(([path, target]) => {
    if (typeof target === 'string') return '';
    return `export * as ${manifest.name}${path.slice(1).replace('/', '_')} from '../../${target.default}';\n`;
  });
  return lines.join('');
}

function reportExports(folder: string): string {
  const index = join(folder, 'index.d.ts');
  writeFileSync(index, indexOfEntryPoints());
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: index,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions: { module: 'nodenext', skipLibCheck: true }, files: [index] } },
      apiReport: {
        enabled: true,
        reportFileName: 'report',
        reportFolder: folder,
        reportTempFolder: folder,
        // A type without a public name is still a promise if an export leads to it.
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) });
  const [, declarations] = readFileSync(join(folder, 'report.api.md'), 'utf8').split(/^```.*$/m);
  // Its comments say only what is documented, which is no promise.
  return declarations.replace(/^ *\/\/.*\n/gm, '').trim();
}

/** The entries under one heading of a command's help, each on one line. */
function entriesOf(help: string, heading: string): string[] {
  const section = help.split('\n\n').find((text) => text.startsWith(heading)) ?? '';
  const lines = section.replace(/\n {3,}/g, ' ').split('\n');
  return lines.slice(1).flatMap((line) => line.trim() || []);
}

/** A command's usage, then its flags with their choices and defaults, then the same for each command under it. */
function reportCommand(...words: string[]): string {
  const help = execFileSync(process.execPath, [manifest.bin.packhunt, ...words, '--help'], { encoding: 'utf8' });
  const usage = help.split('\n')[0].replace('Usage: ', '');
  const flags = entriesOf(help, 'Options:').map((line) => line.replace(/ {2}.*?( \((choices|default): .*)?$/, '$1'));
  const names = entriesOf(help, 'Commands:').map((line) => line.split(' ')[0]);
  const commands = names.filter((name) => name !== 'help').map((name) => reportCommand(name));
  return [[usage, ...flags].join('\n  '), ...commands].join('\n\n');
}

const page = (title: string, language: string, body: string): string =>
  `# ${title}\n\nWritten by \`npm run surface -- --write\`.\n\n\`\`\`${language}\n${body}\n\`\`\`\n`;

// Inside the project, where the declarations' imports resolve.
const scratch = mkdtempSync(resolve('dist/surface-'));
try {
  const reports = {
    'exports.md': page('Exports: one namespace for each entry point', 'ts', reportExports(scratch)),
    'commands.md': page('Commands and flags', 'text', reportCommand()),
  };
  for (const [name, text] of Object.entries(reports)) {
    const [kept, fresh] = [join('api', name), join(scratch, name)];
    writeFileSync(process.argv.includes('--write') ? kept : fresh, text);
    if (readFileSync(kept, 'utf8') === text) {
      console.log(`${kept} is up to date`);
    } else {
      spawnSync('git', ['--no-pager', 'diff', '--no-index', kept, fresh], { stdio: 'inherit' });
      console.error(`${kept} differs from the code. If the change breaks no user: npm run surface -- --write`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
