import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { run, start } from './support/programs.js';
import {
  atLockedVersion,
  entryPointsOf,
  manifest,
  projectWith,
  readJson,
  repository,
  tarball,
} from './support/user.js';

// `npm run test:engines` tests these against their engines, which are too large to install here.
const ENTRY_POINTS = entryPointsOf(manifest).filter((name) => !/\/(babylon|react)$/.test(name));
const ADAPTERS = ['packhunt/three', 'packhunt/rapier'];
const PEERS = Object.keys(manifest.peerDependencies);
const TSC = join(import.meta.dirname, '../../node_modules/typescript/bin/tsc');
const MODULE_KINDS = { nodenext: 'nodenext', bundler: 'preserve' };

describe.each([
  ['the tarball', tarball],
  ['a git URL', `git+${pathToFileURL(repository)}`],
])('installed from %s', (_, source) => {
  let folder: string;
  beforeAll(async () => {
    folder = await projectWith(source);
  });

  async function expectToImport(entryPoints) {
    const code = 'for (const name of process.argv.slice(1)) console.log(Object.keys(await import(name)).length > 0)';
    const output = await run(folder, 'node', '--input-type=module', '--eval', code, ...entryPoints);
    expect(output).toBe('true\n'.repeat(entryPoints.length));
  }

  it('serves every file of the app', async ({ onTestFinished }) => {
    const server = start(folder, 'npx', '--no', '--', 'packhunt', '--no-open', '--port', '0');
    onTestFinished(server.pressCtrlC);
    const [address] = await server.printed(/http:\/\/127\.0\.0\.1:\d+\//);
    expect(await (await fetch(address)).text()).toMatch(/<script type="module"[^>]* src="\.\/assets\//);

    const types = new Set();
    for (const name of readdirSync(join(folder, 'node_modules/packhunt/dist/app/assets'))) {
      const response = await fetch(`${address}assets/${name}`, { method: 'HEAD' });
      expect(response.status, name).toBe(200);
      types.add(response.headers.get('content-type'));
    }
    expect([...types]).toEqual(expect.arrayContaining(['text/javascript', 'text/css', 'application/wasm']));
  });

  it('plays a level', async () => {
    const result = JSON.parse(await run(folder, 'packhunt', 'play', 'open-field', '--player', 'still', '--json'));
    expect(result).toMatchObject({ outcome: expect.stringMatching(/^(lost|won)$/), hash: expect.any(String) });
    expect(result.seconds).toBeGreaterThan(1);
  });

  it('needs no peer but for the adapters', async () => {
    expect(PEERS.filter((name) => existsSync(join(folder, 'node_modules', name)))).toEqual([]);
    await expectToImport(ENTRY_POINTS.filter((name) => !ADAPTERS.includes(name)));
  });

  it('brings its own copy of the core, which is on no registry', () => {
    const { packages } = readJson(folder, 'package-lock.json');
    const copies = Object.keys(packages).filter((path) => path.endsWith('@packhunt/core'));
    expect(copies.map((path) => packages[path].inBundle)).toEqual([true]);
  });

  it('gives the library to CommonJS, and the schemas by name', async () => {
    const code =
      "[typeof require('packhunt').World, '$schema' in require('packhunt/schemas/level.schema.json')].join()";
    expect(await run(folder, 'node', '--input-type=commonjs', '--print', code)).toBe('function,true\n');
  });

  describe('bundled for a browser by esbuild', () => {
    async function bundleAndRun(contents) {
      const outfile = join(folder, 'bundle.js');
      await build({
        stdin: { contents, resolveDir: folder },
        bundle: true,
        format: 'esm',
        platform: 'browser',
        outfile,
      });
      return { code: readFileSync(outfile, 'utf8'), output: await run(folder, 'node', outfile) };
    }

    it('writes MJCF, and leaves the engine out', async () => {
      const { code, output } = await bundleAndRun(
        "import { BUILT_IN_CREATURES, toMjcf } from 'packhunt/creatures'; console.log(toMjcf(BUILT_IN_CREATURES[0]))",
      );
      expect(output).toMatch(/^<mujoco model="Strider">/);
      expect(code.includes('mujoco.wasm')).toBe(false);
    });

    it('loads the engine from a mujoco.wasm beside the bundle', async () => {
      cpSync(join(folder, 'node_modules/@mujoco/mujoco/mujoco.wasm'), join(folder, 'mujoco.wasm'));
      const { output } = await bundleAndRun(
        "import { loadEngine } from 'packhunt/creatures'; console.log(typeof (await loadEngine()).mj_step)",
      );
      expect(output).toBe('function\n');
    });
  });

  describe('with its peers', () => {
    beforeAll(() =>
      run(folder, 'npm', 'install', ...['three', '@types/three', '@dimforge/rapier3d-compat'].map(atLockedVersion)),
    );

    it('imports every entry point', () => expectToImport(ENTRY_POINTS));

    it.each(Object.entries(MODULE_KINDS))('has sound types under %s', async (moduleResolution, module) => {
      cpSync(join(import.meta.dirname, 'support/typed-program.ts'), join(folder, 'program.ts'));
      const everything = ENTRY_POINTS.map((name, index) => `export * as entry${index} from '${name}';`);
      writeFileSync(join(folder, 'everything.ts'), everything.join('\n'));
      // Rapier's own declarations need `esnext`.
      const compilerOptions = { module, moduleResolution, target: 'esnext', strict: true, skipLibCheck: false };
      writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
      expect(await run(folder, 'node', TSC, '--noEmit')).toBe('');
    });
  });
});
