// Writes a page of the reference, and notes what has no comment.
import ts from 'typescript';
import { checker, EXPORTS, wordsOf } from './exports.mjs';
import { isAxis, isDerivation, isOptional, isRecord, keyOf, membersOf, TypeWriter } from './types.mjs';

/** A longer default stays in its sentence, where it has room. */
const LONGEST_DEFAULT = 24;
/** Fewer members than this are quicker to tell again than to look up elsewhere. */
const FEW = 4;

const typeOf = (symbol) => checker.getTypeOfSymbol(symbol);
const isMethod = (member) =>
  !isOptional(member) &&
  typeOf(member).getCallSignatures().length > 0 &&
  !!member.declarations?.some((node) => ts.isMethodSignature(node) || ts.isMethodDeclaration(node));
const mayBeLeftOut = (member) => isOptional(member) || wordsOf(member).includes('Default:');
const listed = (members) => members.map(({ name }) => `\`${name}\``).join(', ');
const paragraphsOf = (words) => words.replace(/(?<!\n)\n(?![\n-]) */g, ' ').replace(/(?<=^[^-].*)\n-/m, '\n\n-');
const cellOf = (text) =>
  paragraphsOf(text)
    .replace(/\n+(- )?/g, '<br>')
    .replaceAll('|', '\\|');

/**
 * The earlier export that tells these members already, if that is worth a reader's detour. What opens a page is told in
 * full, unless it has all of another such export. A 2D form gives only what differs from 3D.
 */
function baseOf(item, members) {
  const keys = new Set(members.filter(wordsOf).map(keyOf));
  const isMain = item.isMain && item.page.name !== '2d';
  const earlier = EXPORTS.slice(0, EXPORTS.indexOf(item)).filter(({ type }) => type && isRecord(type));
  const bases = earlier.map((base) => {
    const all = membersOf(base.type);
    const lacking = all.filter(({ name }) => !members.some((member) => member.name === name));
    return { base, lacking, shared: all.filter((member) => keys.has(keyOf(member))) };
  });
  const isApt = ({ base, shared, lacking }) => {
    if (shared.length < Math.min(FEW, members.length)) return false;
    if (isMain) return base.isMain && lacking.length === 0;
    return lacking.length <= shared.length / 3 || (base.isMain && shared.length === members.length);
  };
  const worthOf = ({ shared, lacking }) => shared.length - lacking.length;
  return bases.filter(isApt).sort((a, b) => worthOf(b) - worthOf(a))[0];
}

/** What must be given comes first, and the rest in the order of its declaration. */
function inOrder(members) {
  const homeOf = (member) => member.declarations?.[0].parent;
  const homes = members.map(homeOf);
  const startOf = (member) => member.declarations?.[0].pos ?? 0;
  return members.toSorted(
    (a, b) =>
      mayBeLeftOut(a) - mayBeLeftOut(b) ||
      homes.indexOf(homeOf(a)) - homes.indexOf(homeOf(b)) ||
      startOf(a) - startOf(b),
  );
}

export class PageWriter {
  /** What is wrong with the comments. */
  problems = [];
  #links = new Map();

  constructor(page) {
    this.page = page;
    this.items = EXPORTS.filter((item) => item.page === page);
    this.types = new TypeWriter(page, (item) => this.#link(item));
  }

  write() {
    const sections = this.items.flatMap((item) => this.#section(item));
    const [{ entry }] = this.items;
    const others = this.items.filter((item) => item.entry !== entry);
    const except = others.length > 0 ? `, but ${listed(others)} from \`${others[0].entry}\`` : '';
    const links = Array.from(this.#links, ([label, target]) => `[${label}]: ${target}`).sort();
    const blocks = [
      `# ${this.page.title}`,
      `${this.page.about}. Import from \`${entry}\`${except}.`,
      ...sections,
      links.join('\n'),
    ];
    return `${blocks.filter(Boolean).join('\n\n')}\n`;
  }

  #link({ name, page, anchor }) {
    const target = `${page === this.page ? '' : `${page.name}.md`}#${anchor}`;
    // Markdown's labels ignore case, and two entry points may export one name.
    const [label, taken] = [...this.#links].find(([other]) => other.toLowerCase() === name.toLowerCase()) ?? [
      name,
      target,
    ];
    if (taken !== target) return `[${name}](${target})`;
    this.#links.set(label, target);
    return `[${name}]`;
  }

  #words(owner, path, fallback = '') {
    const words = paragraphsOf(wordsOf(owner) || fallback);
    if (!words) this.problems.push(`${path} has no comment`);
    if (words.includes('{@value')) this.problems.push(`${path} names a value that does not exist: ${words}`);
    if (words.match(/\bDefault\b/g)?.length > 1) this.problems.push(`${path} has two defaults: ${words}`);
    return words;
  }

  #section(item) {
    const { name, symbol, type } = item;
    const heading = `## ${name}`;
    const calls = type ? [] : typeOf(symbol).getCallSignatures();
    if (calls.length > 0) return [heading, ...this.#calls(name, name, symbol)];
    const first = EXPORTS.find((other) => other.symbol === symbol);
    if (first !== item)
      return [heading, `The same as [${name}](${first.page.name}.md#${first.anchor}) in \`${first.entry}\`.`];
    const words = this.#words(symbol, name);
    if (isDerivation(item)) return [heading, words];
    const held = type ?? typeOf(symbol);
    if (isRecord(held)) return [heading, words, ...this.#construction(item), ...this.#members(item, held)];
    return [heading, words, this.types.spelledOut(held), this.#table(this.#rowsWithin(name, '', new Set()))];
  }

  #construction({ name, symbol }) {
    if (!(symbol.flags & ts.SymbolFlags.Class)) return [];
    const isPublic = ({ declaration }) =>
      !declaration || !(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier);
    return typeOf(symbol)
      .getConstructSignatures()
      .filter(isPublic)
      .flatMap((signature) => [
        `> new **${name}**${this.types.parametersOf(signature)}`,
        paragraphsOf(wordsOf(signature)),
        this.#table(this.#rowsWithin(name, '', new Set())),
      ]);
  }

  #members(item, type) {
    const statics = item.symbol.flags & ts.SymbolFlags.Class ? membersOf(typeOf(item.symbol)) : [];
    const members = membersOf(type);
    const { base, shared = [], lacking } = (members.length > 0 && baseOf(item, members)) || {};
    const own = [...statics, ...members.filter((member) => !shared.some(({ name }) => name === member.name))];
    const form = item.page.name === '2d' && base?.page !== item.page ? ', in 2D' : '';
    const inherited = !base
      ? ''
      : lacking.length > shared.length / 3
        ? `Has ${listed(shared)}, as in ${this.#link(base)}${form}.`
        : `Has everything in ${this.#link(base)}${lacking.length > 0 ? ` but ${listed(lacking)}` : ''}${form}.`;
    return [
      inherited,
      this.#table(
        this.#rows(
          own.filter((member) => !isMethod(member)),
          item.name,
          '',
          new Set(),
        ),
      ),
      ...own.filter(isMethod).flatMap((method) => {
        const path = `${item.name}.${method.name}`;
        return [`### ${path}`, ...this.#calls(statics.includes(method) ? path : method.name, path, method)];
      }),
    ];
  }

  #calls(name, path, symbol) {
    return typeOf(symbol)
      .getCallSignatures()
      .flatMap((signature, _, overloads) => {
        const parameters = this.types.parametersOf(signature);
        const result = this.types.of(signature.getReturnType());
        // A signature that was derived from another has lost its comment, or has that of the other.
        const words = this.#words(overloads.length > 1 ? signature : symbol, path, wordsOf(symbol));
        return [
          `> **${name}**${parameters}${result === 'void' ? '' : `: ${result}`}`,
          words,
          this.#table(this.#rowsWithin(path, '', new Set())),
        ];
      });
  }

  /** The members of a record without a name follow it, each told once in a table. */
  #rows(members, path, prefix, told) {
    const namesakesOf = (member) => members.filter(({ name }) => name === member.name);
    return inOrder(members.filter((member) => namesakesOf(member)[0] === member)).flatMap((member) => {
      if (prefix && told.has(keyOf(member))) return [];
      told.add(keyOf(member));
      const words = this.#words(member, `${path}.${member.name}`);
      const [sentence = '', fallback] = words.match(new RegExp(`\\s*Default: (.{1,${LONGEST_DEFAULT}})\\.$`)) ?? [];
      const name = `\`${prefix}${member.name}${mayBeLeftOut(member) ? '?' : ''}\``;
      // Each kind in a union may give the member another type.
      const types = new Set(namesakesOf(member).map((namesake) => this.types.ofSymbol(namesake)));
      const row = { name, type: [...types].join(' | '), fallback, meaning: words.replace(sentence, '') };
      return [row, ...this.#rowsWithin(`${path}.${member.name}`, `${prefix}${member.name}.`, told)];
    });
  }

  #rowsWithin(path, prefix, told) {
    const members = this.types.untold.splice(0).filter((member) => !isAxis(member));
    return this.#rows(members, path, prefix, told);
  }

  #table(rows) {
    if (rows.length === 0) return '';
    const hasDefaults = rows.some(({ fallback }) => fallback);
    const line = (cells) =>
      `| ${cells
        .filter((_, i) => hasDefaults || i !== 2)
        .map(cellOf)
        .join(' | ')} |`;
    return [
      line(['Name', 'Type', 'Default', 'Meaning']),
      `|${'---|'.repeat(hasDefaults ? 4 : 3)}`,
      ...rows.map(({ name, type, fallback = '', meaning }) => line([name, type, fallback, meaning])),
    ].join('\n');
  }
}
