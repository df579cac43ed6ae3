// Reads what @packhunt/core exports, from the declarations that it publishes.
import { existsSync, readFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { slug } from 'github-slugger';
import ts from 'typescript';
import { PAGES } from './pages.mjs';

export const CORE = fileURLToPath(new URL('../../packages/core', import.meta.url));
export const COMPILER_OPTIONS = { module: ts.ModuleKind.NodeNext, strict: true, types: [] };

const manifest = JSON.parse(readFileSync(join(CORE, 'package.json'), 'utf8'));
const entries = Object.entries(manifest.exports).filter(([, target]) => target.types);
const program = ts.createProgram(
  entries.map(([, target]) => join(CORE, target.types)),
  COMPILER_OPTIONS,
);

export const checker = program.getTypeChecker();

export const isOurs = ({ declarations }) =>
  !!declarations?.every((node) => relative(CORE, node.getSourceFile().fileName).startsWith('dist'));

/** The comment of a symbol or a signature, as an editor shows it. */
export const wordsOf = (owner) => ts.displayPartsToString(owner.getDocumentationComment(checker)).trim();

/** The module that an entry point's source takes each of its names from. */
function sourcesOf(entry) {
  const path = [`${entry}/index.ts`, `adapters/${entry}/index.ts`].find((file) => existsSync(join(CORE, 'src', file)));
  const text = readFileSync(join(CORE, 'src', path), 'utf8');
  const { statements } = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  return new Map(
    statements.flatMap(({ exportClause, moduleSpecifier }) =>
      exportClause.elements.map(({ name }) => [name.text, posix.join(path, '..', moduleSpecifier.text)]),
    ),
  );
}

function exportsOf([path, target]) {
  const sources = sourcesOf(path);
  const module = checker.getSymbolAtLocation(program.getSourceFile(join(CORE, target.types)));
  const homes = (name) => PAGES.filter(({ from }) => from.test(`${path} ${sources.get(name)}`));
  const ownPages = new Set([...sources.keys()].map((name) => homes(name)[0]));
  return checker.getExportsOfModule(module).map((alias) => {
    const { name } = alias;
    const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    const listing = [...homes(name), ...ownPages].find((page) => page?.first.includes(name));
    const page = listing ?? homes(name)[0];
    if (!page) throw new Error(`No page in site/reference/pages.mjs takes ${name}, from ${sources.get(name)}`);
    const isType = symbol.flags & ts.SymbolFlags.Type;
    return {
      name,
      symbol,
      page,
      entry: posix.join(manifest.name, path),
      isValue: !!(symbol.flags & ts.SymbolFlags.Value),
      type: isType ? checker.getDeclaredTypeOfSymbol(symbol) : undefined,
      isMain: !!listing,
      rank: listing ? listing.first.indexOf(name) : Infinity,
    };
  });
}

const all = entries.flatMap(exportsOf);

/** Every export, in the order of the reference. */
export const EXPORTS = PAGES.flatMap((page) => {
  const own = all.filter((item) => item.page === page);
  own.sort((a, b) => a.rank - b.rank || b.isValue - a.isValue || a.name.localeCompare(b.name, 'en'));
  return own.map((item, i) => {
    const namesakes = own.slice(0, i).filter(({ name }) => slug(name) === slug(item.name)).length;
    return { ...item, anchor: slug(item.name) + (namesakes ? `-${namesakes}` : '') };
  });
});
