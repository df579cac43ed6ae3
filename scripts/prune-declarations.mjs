// Keeps of the compiler's declarations only the statements that an entry point leads to, and lays them in one folder.
// They stay a file to a module, so that a game reads the types of no engine but its own.
import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { parseSync } from 'rolldown/utils';

/** Stands for all that a module exports. */
const ALL = '*';

const isLocal = (source) => source.value.startsWith('.');
const isImport = ({ type }) => type === 'ImportDeclaration';

/** Every node under one. A member's or a parameter's own name refers to nothing, and is left out. */
function* nodesOf(node) {
  if (node.type) yield node;
  for (const [key, child] of Object.entries(node)) {
    if (!child || typeof child !== 'object' || key === 'qualifier' || (key === 'key' && !node.computed)) continue;
    yield* nodesOf(child);
  }
}

function namesDeclaredBy(statement) {
  const declaration = statement.declaration ?? statement;
  return (declaration.declarations ?? [declaration]).flatMap(({ id }) => id?.name ?? []);
}

const firstNameOf = (name) => (name.left ? firstNameOf(name.left) : name.name);

class Module {
  /** Statements, and the specifiers of imports and exports. */
  kept = new Set();
  asked = new Set();

  constructor(path) {
    this.path = path;
    this.text = readFileSync(path, 'utf8');
    const { program, errors } = parseSync(path, this.text);
    if (errors.length > 0) throw new Error(`${path}: ${errors[0].message}`);
    this.statements = program.body;
  }

  pathOf(source) {
    return resolve(dirname(this.path), source.value.replace(/\.js$/, '.d.ts'));
  }
}

/** Takes each entry point's file by its new name. Returns each text that is needed, by its new name. */
export function pruneDeclarations(entries) {
  const modules = new Map();
  const names = new Map(Object.entries(entries).map(([name, path]) => [resolve(path), name]));

  function nameOf(path) {
    const taken = new Set(names.values());
    const stem = basename(path, '.d.ts');
    for (let count = 1; !names.has(path); count++) {
      const name = count > 1 ? stem + count : stem;
      if (!taken.has(name)) names.set(path, name);
    }
    return names.get(path);
  }

  function open(path) {
    if (modules.has(path)) return modules.get(path);
    const module = new Module(path);
    modules.set(path, module);
    for (const statement of module.statements) {
      // A bare import and an augmentation act by being there.
      if (isImport(statement) && statement.specifiers.length === 0) keep(module, statement);
      if (statement.type === 'TSModuleDeclaration' && statement.id.type === 'Literal') keep(module, statement);
    }
    return module;
  }

  function follow(module, source, name) {
    if (isLocal(source)) need(open(module.pathOf(source)), name);
  }

  function keep(module, statement) {
    if (module.kept.has(statement)) return;
    module.kept.add(statement);
    if (statement.source) follow(module, statement.source, ALL);
    if (statement.id?.type === 'Literal') follow(module, statement.id, ALL);
    for (const { type, name, source, qualifier } of nodesOf(statement)) {
      if (type === 'Identifier') need(module, name);
      if (type === 'TSImportType') follow(module, source, qualifier ? firstNameOf(qualifier) : ALL);
    }
  }

  function need(module, name) {
    if (module.asked.has(name)) return;
    module.asked.add(name);
    for (const statement of module.statements) {
      const isWanted = name === ALL && statement.type.startsWith('Export');
      if (statement.type === 'ExportAllDeclaration') keep(module, statement);
      else if (statement.specifiers?.length > 0) needSpecifiers(module, statement, name, isWanted);
      else if (isWanted || namesDeclaredBy(statement).includes(name)) keep(module, statement);
    }
  }

  function needSpecifiers(module, statement, name, isWanted) {
    for (const specifier of statement.specifiers) {
      const { imported, local, exported } = specifier;
      if (!isWanted && (exported ?? local).name !== name) continue;
      module.kept.add(statement).add(specifier);
      if (statement.source) follow(module, statement.source, exported ? local.name : (imported?.name ?? ALL));
      else need(module, local.name);
    }
  }

  function print(module) {
    const { text, statements, kept } = module;
    const parts = statements.map((statement, index) => {
      if (!kept.has(statement)) return '';
      const { start, end, specifiers = [] } = statement;
      if (specifiers.length === 0) return text.slice(statements[index - 1]?.end ?? 0, end);
      const list = specifiers.filter((each) => kept.has(each)).map((each) => text.slice(each.start, each.end));
      return `\n${text.slice(start, specifiers[0].start)}${list.join(', ')}${text.slice(specifiers.at(-1).end, end)}`;
    });
    const moved = (_, lead, value) => `${lead}'./${nameOf(module.pathOf({ value }))}.js'`;
    // Without an `export {}`, a declaration file exports all that it declares.
    return `${parts.join('').trim()}\nexport {};\n`.replace(
      /(from |import |import\(|module )['"](\.[^'"]*)['"]/g,
      moved,
    );
  }

  for (const path of Object.values(entries)) need(open(resolve(path)), ALL);
  return new Map([...modules].map(([path, module]) => [nameOf(path), print(module)]));
}
