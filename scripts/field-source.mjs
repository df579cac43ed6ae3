// Reads what the core's source says of its fields and constants. It never runs the source, since most are not exported.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync } from 'rolldown/utils';

/** Defaults that read better as words than as their values. */
export const WORDS = { ALL_LAYERS: 'all layers', UP: '+y', FORWARD: '+z', ZERO: '(0, 0, 0)', ORIGIN: '(0, 0)' };

const OPERATORS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '**': (a, b) => a ** b,
};
/** A limit past this is only there to keep the arithmetic sound, and would be noise in a comment. */
const NO_LIMIT = 100_000;

const records = new Map();
const texts = new Map();
export const textOf = (path) => texts.get(path) ?? texts.set(path, readFileSync(path, 'utf8')).get(path);

export const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => child?.type);
const nodesOf = (node) => [node, ...childrenOf(node).flatMap(nodesOf)];

export class Module {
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

  /** The text of a node's doc comment, with the file that it stands in. */
  commentOn({ start }) {
    const comment = this.comments.findLast(({ end }) => end <= start);
    const isOwn = comment && /^(\s|\/\/.*\r?\n|export )*$/.test(this.text.slice(comment.end, start));
    return isOwn ? { text: comment.value, path: this.path } : undefined;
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

  /** The fields of the record that it declares, each with its comment. */
  get fields() {
    const record = this.layers.at(-1);
    if (records.has(record.node)) return records.get(record.node);
    const entries = (record.node.properties ?? []).flatMap((property) => {
      if (property.type === 'SpreadElement') return [...record.part(property.argument).fields];
      const value = record.part(property.value);
      return [[property.key.name, { comment: record.module.commentOn(property) ?? value.borrowedComment, value }]];
    });
    return records.set(record.node, new Map(entries)).get(record.node);
  }

  /** A field that is taken from another list keeps its comment, and so does a behaviour. */
  get borrowedComment() {
    const { node, inner } = this;
    if (node.object) return this.part(node.object).fields.get(node.property.name)?.comment;
    return inner?.statement && inner.node.properties && inner.module.commentOn(inner.statement);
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
