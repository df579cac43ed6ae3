// Compares what users can rely on with the reports in test/api-reports/: npm run surface. With --write, rewrites the reports.
// It runs with the build's tsconfig, so that the built packages import each other and not their sources.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import manifest from '../package.json' with { type: 'json' };
import core from '../packages/core/package.json' with { type: 'json' };

/** By the reason that nobody needs to: what is reachable from an export and yet not importable. */
const NAMELESS = {
  'part of how a field is declared': 'Check Field Fields Limits OptionalField Quoting RecordCheck Shape Traits Unit',
  'only derives a type from another':
    'AllChanges Changes Events FaceOf FlatMembers Frozen InMetres NameIn2D OptionsOf PartChanges Typed ValueOf ValuesOf Vertical WithData',
  'only lends its members to an export':
    'About AgentBase Candidate Face HuntBalance MemberOptions2D Mind2D Parts RayHit RayTest Replayer SearchFacts SenseSettings SensorSettings SteeringSettings Things ThingSignal Turned Units',
  'a short name for part of a signature':
    'AnyBehaviour AnyBehaviour2D AnyWorld2D Bounds Circle EventName LevelProperties Line Listener',
  "a built-in behaviour's own": 'Build Interest Polar RingSettings Settings Slot Standing State',
  "a training job's outcome, which users only pass on": 'GoalRun Mark Outcomes',
};

/** These cannot be imported here, so only their types are compared. */
const ENGINE_NOT_INSTALLED = ['./babylon', './react'];

interface EntryPoint {
  /** Its key in the manifest's `exports`. */
  path: string;
  namespace: string;
  code: string;
  types: string;
}

function entryPointsOf(prefix: string, folder: string, exports: object): EntryPoint[] {
  return Object.entries(exports)
    .filter(([, target]) => target.types)
    .map(([path, target]) => ({
      path,
      namespace: prefix + path.slice(1).replace(/\W/g, '_'),
      code: resolve(folder, target.default),
      types: resolve(folder, target.types),
    }));
}

const coreEntries = entryPointsOf('core', 'packages/core', core.exports);
const rootEntries = entryPointsOf('packhunt', '.', manifest.exports);
const ownEntries = rootEntries.filter(({ path }) => !(path in core.exports));

function complain(problem: string): void {
  console.error(problem);
  process.exitCode = 1;
}

/** The core's report speaks for `packhunt` too, so long as that hands on each entry point whole and adds nothing. */
async function checkHandedOn({ path, code }: EntryPoint): Promise<void> {
  const [name, original] = [manifest.name, core.name].map((prefix) => prefix + path.slice(1));
  const offered = rootEntries.find((entry) => entry.path === path);
  if (!offered) return complain(`package.json must offer ${original} as ${name}`);
  const files = ENGINE_NOT_INSTALLED.includes(path) ? [] : [code, offered.code];
  const [theirs, ours] = await Promise.all(files.map((file) => import(pathToFileURL(file).href)));
  const unlike = Object.keys({ ...theirs, ...ours }).filter((key) => theirs[key] !== ours[key]);
  if (unlike.length > 0) complain(`${name} and ${original} differ in: ${unlike.join(', ')}`);
  if (readFileSync(offered.types, 'utf8').trim() !== `export * from '${original}';`) {
    complain(`The types of ${name} must be those of ${original}, by one \`export *\``);
  }
}

/** The classes and types that a report declares, and no entry point exports. */
function namelessIn(report: string, entries: EntryPoint[]): string[] {
  const importable = entries.flatMap(({ namespace }) => {
    const [, list = ''] = report.match(new RegExp(`^declare namespace ${namespace} {\\s*export {([^}]*)}`, 'm')) ?? [];
    return [namespace, ...list.split(',').map((item) => item.trim().split(' ')[0])];
  });
  const declarations = /^(?:export |declare |abstract )*(?:class|interface|type|enum|namespace) (\w+)/gm;
  const declared = new Set(Array.from(report.matchAll(declarations), ([, name]) => name));
  return [...declared].filter((name) => !importable.includes(name));
}

/** Each entry point is a namespace, so that a type which several share is declared once. */
function reportExports(folder: string, entries: EntryPoint[]): string {
  const index = join(folder, 'index.d.ts');
  const lines = entries.map(
    ({ namespace, code }) => `export * as ${namespace} from '${relative(folder, code).replaceAll(sep, '/')}';\n`,
  );
  writeFileSync(index, lines.join(''));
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
  return declarations
    .replace(/^[ \t]*\/\/.*\n/gm, '')
    .replaceAll('\t', '')
    .trim();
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
  for (const entry of coreEntries) await checkHandedOn(entry);
  const [ofCore, ofRoot] = [coreEntries, ownEntries].map((entries) => reportExports(scratch, entries));
  const nameless = [...namelessIn(ofCore, coreEntries), ...namelessIn(ofRoot, ownEntries)];
  const excused = Object.values(NAMELESS).flatMap((names) => names.split(' '));
  // The report numbers those that share a name.
  const unexcused = nameless.filter((name) => !excused.includes(name.replace(/_\d+$/, '')));
  if (unexcused.length > 0) {
    complain(`Exports lead to these, which nobody can import. Export or hide each: ${unexcused.join(', ')}`);
  }
  const reports = {
    'core.md': page('Exports of @packhunt/core, which packhunt offers too', 'ts', ofCore),
    'exports.md': page('Exports of packhunt alone', 'ts', ofRoot),
    'commands.md': page('Commands and flags', 'text', reportCommand()),
  };
  for (const [name, text] of Object.entries(reports)) {
    const [kept, fresh] = [join('test/api-reports', name), join(scratch, name)];
    writeFileSync(process.argv.includes('--write') ? kept : fresh, text);
    if (readFileSync(kept, 'utf8') === text) {
      console.log(`${kept} is up to date`);
    } else {
      spawnSync('git', ['--no-pager', 'diff', '--no-index', kept, fresh], { stdio: 'inherit' });
      complain(`${kept} differs from the code. If the change breaks no user: npm run surface -- --write`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
