// Writes each field's limits and default, as its declaration gives them, into the comment that users get with the types.
// It also gives back the comments that the compiler drops when one list of fields is spread into another, and puts
// the value of a constant or the default of a field in place of `{@value NAME}` or `{@value FIELDS.name}`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync } from 'rolldown/utils';

/** Defaults that read better as words than as their values. */
const WORDS = { ALL_LAYERS: 'all layers', UP: '+y', FORWARD: '+z', ZERO: '(0, 0, 0)', ORIGIN: '(0, 0)' };

const OPERATORS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '**': (a, b) => a ** b,
};
/** A limit past this is only there to keep the arithmetic sound, and would be noise in a comment. */
const NO_LIMIT = 100_000;

const texts = new Map();
const textOf = (path) => texts.get(path) ?? texts.set(path, readFileSync(path, 'utf8')).get(path);

const withCommas = (words) => words.replace(/(?<![\w.])\d{5,}/g, (digits) => Number(digits).toLocaleString('en'));
const childrenOf = (node) => Object.values(node).flatMap((value) => [value].flat().filter((child) => child?.type));
const nodesOf = (node) => [node, ...childrenOf(node).flatMap(nodesOf)];

class Module {
  static #all = new Map();

  static at(path) {
    if (!Module.#all.has(path)) Module.#all.set(path, new Module(path));
    return Module.#all.get(path);
  }

  constructor(path) {
    this.path = path;
    this.text = textOf(path);
    const { program, comments } = parseSync(path, this.text, { preserveParens: false });
    this.statements = program.body.map((statement) => statement.declaration ?? statement);
    this.comments = comments.filter(({ type, value }) => type === 'Block' && value.startsWith('*'));
    this.constants = this.statements.flatMap(({ declarations = [] }) => declarations);
  }

  /** The expression that a name stands for, here or in the module that it is imported from. */
  lookUp(name) {
    const constant = this.constants.find(({ id }) => id.name === name);
    if (constant)
      return new Expression(
        constant.init,
        this,
        this.statements.find(({ declarations }) => declarations?.includes(constant)),
      );
    const declared = this.statements.find(({ id, type }) => id?.name === name && /^(Function|Class)/.test(type));
    if (declared) return new Expression(declared, this);
    for (const { specifiers = [], source } of this.statements) {
      const imported = specifiers.find(({ local }) => local.name === name)?.imported;
      if (!imported || !source.value.startsWith('.')) continue;
      return Module.at(join(dirname(this.path), source.value.replace(/js$/, 'ts'))).lookUp(imported.name);
    }
  }

  wordsOn(node) {
    const comment = this.commentOn(node);
    return comment && withValues(comment.value, this.path);
  }

  commentOn({ start }) {
    const comment = this.comments.findLast(({ end }) => end <= start);
    return comment && /^(\s|\/\/.*\n|export )*$/.test(this.text.slice(comment.end, start)) ? comment : undefined;
  }
}

class Expression {
  constructor(node, module, statement) {
    this.statement = statement;
    this.node = node;
    this.module = module;
    this.callee = node.callee?.name;
  }

  part = (node) => new Expression(node, this.module);

  /** What it names, or the field that it wraps. */
  get inner() {
    const { node } = this;
    if (node.type === 'Identifier') return this.module.lookUp(node.name);
    if (node.type === 'MemberExpression') return this.part(node.object).fields.get(node.property.name)?.value;
    if (node.type === 'CallExpression') return node.arguments[0] && this.part(node.arguments[0]);
    if (node.type === 'TSAsExpression' || node.type === 'TSSatisfiesExpression') return this.part(node.expression);
    return undefined;
  }

  /** Itself, what it wraps, and so on. */
  get layers() {
    return [this, ...(this.inner?.layers ?? [])];
  }

  /** The fields of the record that it declares, each with its words. */
  get fields() {
    const record = this.layers.at(-1);
    const entries = (record.node.properties ?? []).flatMap((property) => {
      if (property.type === 'SpreadElement') return [...record.part(property.argument).fields];
      const value = record.part(property.value);
      return [[property.key.name, { words: record.module.wordsOn(property) ?? value.borrowedWords, value }]];
    });
    return new Map(entries);
  }

  /** A field that is taken from another list keeps its comment, and so does a behaviour. */
  get borrowedWords() {
    const { node, inner } = this;
    if (node.object) return this.part(node.object).fields.get(node.property.name)?.words;
    return inner?.statement && inner.node.properties && inner.module.wordsOn(inner.statement);
  }

  /** A record's field, a class's method, or the default of a function's parameter or variable. */
  member(name) {
    if (!/^(Function|Class)/.test(this.node.type)) return this.fields.get(name)?.value;
    const method = nodesOf(this.node).find(({ type, key }) => type === 'MethodDefinition' && key.name === name);
    if (method) return this.part(method.value);
    const pattern = nodesOf(this.node).find(({ type, left }) => type === 'AssignmentPattern' && left.name === name);
    return pattern && this.part(pattern.right);
  }

  /** Those of a behaviour, with their defaults. */
  get settings() {
    const settings = Array.from(
      this.fields.get('settings')?.value.fields ?? [],
      ([name, { value }]) => `\`${name}\` ${value.value}`,
    );
    return settings.length > 0 ? `Its settings start as ${settings.join(', ')}.` : undefined;
  }

  /** A constant as the docs write it. Of a field, its default. */
  get value() {
    const { node } = this;
    const list = (nodes) => nodes.map((item) => this.part(item).value).join(', ');
    if (node.name in WORDS) return WORDS[node.name];
    if (node.name === 'Infinity') return node.name;
    if (node.type === 'Literal')
      return typeof node.value === 'string' ? `\`${node.raw}\`` : node.raw.replaceAll('_', '');
    if (node.type === 'UnaryExpression') return node.operator + this.part(node.argument).value;
    if (node.object?.name === 'Number') return `${Number[node.property.name]}`;
    if (node.operator in OPERATORS)
      return `${OPERATORS[node.operator](+this.part(node.left).value, +this.part(node.right).value)}`;
    if (node.type === 'ArrayExpression')
      return list(node.elements) ? `\`[${list(node.elements).replaceAll('`', '')}]\`` : 'none';
    if (node.type === 'ObjectExpression') return `(${list(node.properties.map(({ value }) => value))})`;
    if (this.callee === 'or') return this.part(node.arguments[1]).value;
    if (this.inner) return this.inner.value;
    return `\`${this.module.text.slice(node.start, node.end)}\``;
  }

  get limits() {
    for (const { node, callee, part, module } of this.layers) {
      // The bounds of a plain length or number are the same everywhere, and the reference states them once.
      if (dirname(module.path).endsWith('fields')) break;
      if (node.name === 'fraction') return 'From 0 to 1.';
      if (node.name?.endsWith('OrInfinity')) return 'May be `Infinity`.';
      if (callee === 'listOf') return node.arguments[1] && `At most ${part(node.arguments[1]).value}.`;
      if (!/^(whole)?between$/i.test(callee)) continue;
      const [low, high] = node.arguments.map((end) => part(end).value);
      return high < NO_LIMIT ? `From ${low} to ${high}.` : undefined;
    }
    return undefined;
  }

  get fallback() {
    const layers = this.layers;
    return layers.find(({ callee }) => /^(or|optional|removable|listOf)$/.test(callee))?.callee === 'or'
      ? this.value
      : undefined;
  }
}

let sources = [];

/** A comment may name any constant of the core, since an import that only a comment uses would be flagged as unused. */
function withValues(comment, path) {
  return comment.replace(/\{@value (\w+)((?:\.\w+)*)\}/g, (tag, name, keys) => {
    const declares = (other) => new RegExp(`^(export )?(const|function) ${name}\\b`, 'm').test(textOf(other));
    const homes = Module.at(path).lookUp(name) ? [path] : sources.filter(declares);
    const [home, rival] = homes.length > 1 ? homes.filter((other) => dirname(other) === dirname(path)) : homes;
    const start = home && !rival ? Module.at(home).lookUp(name) : undefined;
    const found = keys
      .split('.')
      .slice(1)
      .reduce((outer, key) => outer?.member(key), start);
    // A tag that names nothing is left for `npm run reference` to report, since a comment must not stop a build.
    return WORDS[name] ?? (found ? withCommas(found.value) : tag);
  });
}

function commentFor({ words, value }) {
  const { limits, fallback, settings } = value;
  const [, meaning, ownDefault] = words.match(/^(.*?)(Default: .*?)?\s*$/s);
  const isTold = limits?.includes('Infinity') && `${meaning} ${fallback}`.includes('Infinity');
  const facts = [!isTold && limits, settings, ownDefault, fallback && `Default: ${fallback}.`].filter(Boolean);
  return `/*${[meaning.trimEnd(), ...facts.map(withCommas)].join(' ')} */`;
}

/** The text of a node, with the members of each list of fields in it commented, and in the order of their source. */
function documented(node, expression, declarations) {
  const { text } = declarations;
  const fields = node.type === 'TSTypeLiteral' ? expression.fields : undefined;
  if (fields && node.members.length > 0 && node.members.every(({ key }) => fields.has(key?.name))) {
    const [indent] = text.slice(text.lastIndexOf('\n', node.end), node.end).match(/\s*/);
    const lines = [...fields].flatMap(([name, field]) => {
      const member = node.members.find(({ key }) => key.name === name);
      return member ? [field.words && commentFor(field), documented(member, field.value, declarations)] : [];
    });
    return `{${lines
      .filter(Boolean)
      .map((line) => `${indent}    ${line}`)
      .join('')}${indent}}`;
  }
  return replaced(text, node, childrenOf(node), (child) => documented(child, expression, declarations));
}

function replaced(text, { start, end }, parts, textFor) {
  const sorted = parts.toSorted((a, b) => a.start - b.start);
  const pieces = sorted.map((part, i) => text.slice(sorted[i - 1]?.end ?? start, part.start) + textFor(part));
  return pieces.join('') + text.slice(sorted.at(-1)?.end ?? start, end);
}

/** Rewrites the declarations that the compiler made from `source`, in place. */
export function documentFields(source, built) {
  const names = readdirSync(built, { recursive: true }).filter((name) => name.endsWith('.d.ts'));
  const written = names.map((name) => textOf(join(built, name)));
  sources = names.map((name) => join(source, name.replace(/d\.ts$/, 'ts')));
  // A list of fields reaches users only through a type that is made from it, or as an export.
  const used = new Set(Array.from(written.join().matchAll(/(?:typeof|export \{) (\w+)/g), ([, name]) => name));

  for (const [i, name] of names.entries()) {
    let text = written[i];
    if (Array.from(text.matchAll(/declare const (\w+)/g)).some(([, constant]) => used.has(constant))) {
      const declarations = new Module(join(built, name));
      const constants = declarations.constants.filter(({ id }) => used.has(id.name) && id.typeAnnotation);
      text = replaced(text, { start: 0 }, constants, (constant) =>
        documented(constant, Module.at(sources[i]).lookUp(constant.id.name), declarations),
      );
    }
    text = withValues(text, sources[i]);
    if (text !== written[i]) writeFileSync(join(built, name), text);
  }
}
