// Puts types into words for a reader: by their public names where they have one, and never by how they are derived.
import ts from 'typescript';
import { checker, EXPORTS, isOurs, wordsOf } from './exports.mjs';

const { TypeFlags, SymbolFlags } = ts;
const FLAT = EXPORTS.find(({ name }) => name === 'Flat');
/** These only work one type out from another, so a reader is better served by the name of that other. */
export const isDerivation = ({ name }) => /^(Changes|Flat|Frozen)$/.test(name);
const TYPES = EXPORTS.filter((item) => item.type && !isDerivation(item));
/** A nameless record with so many members is told by the name of one that it nearly is. */
const MANY = 10;
const HIDDEN = ts.ModifierFlags.NonPublicAccessibilityModifier;

function remembered(work) {
  const results = new Map();
  return (key) => results.get(key) ?? results.set(key, work(key)).get(key);
}

export const isOptional = ({ flags }) => !!(flags & SymbolFlags.Optional);

const isTable = (type) => type.aliasSymbol?.name === 'Record';

export const isRecord = (type) =>
  type.isIntersection()
    ? type.types.some(isRecord)
    : !isTable(type) &&
      !!(type.flags & TypeFlags.Object) &&
      !checker.isArrayLikeType(type) &&
      type.getCallSignatures().length === 0;

/** Those that a user can name. What a class has from its engine's base class is left to that engine's docs. */
export const membersOf = remembered((type) =>
  checker
    .getPropertiesOfType(type)
    .filter(({ name }) => !/^(__@|#|prototype$)/.test(name))
    .filter(
      (member) =>
        !member.declarations?.length ||
        (isOurs(member) && !(ts.getCombinedModifierFlags(member.declarations[0]) & HIDDEN)),
    ),
);

/** Two members with the same key are the same thing to a reader. */
export const keyOf = remembered((member) => `${member.name} ${wordsOf(member)}`);
const namesOf = (type) =>
  membersOf(type)
    .map(({ name }) => name)
    .sort()
    .join();

const RECORDS = TYPES.filter(({ type }) => isRecord(type) && membersOf(type).length > 0).map((item) => ({
  item,
  names: namesOf(item.type),
  keys: new Set(membersOf(item.type).map(keyOf)),
}));
const UNIONS = TYPES.filter(({ type }) => type.isUnion()).sort((a, b) => b.type.types.length - a.type.types.length);

export const isAxis = ({ name }) => /^[xyzw]$/.test(name);
const isCoordinate = (member) => isAxis(member) && checker.getTypeOfSymbol(member) === checker.getNumberType();

/** The export that a type is, or that it has the same members as. One on the same page is preferred. */
function exportOf(type, page) {
  const named = TYPES.filter(({ symbol }) => symbol === type.aliasSymbol || symbol === type.symbol);
  const names = named.length === 0 && isRecord(type) && namesOf(type);
  const isLike = (record) =>
    record.names === names && membersOf(type).every((member) => record.keys.has(keyOf(member)) || isCoordinate(member));
  const found = names ? RECORDS.filter(isLike).map(({ item }) => item) : named;
  return found.find((item) => item.page === page) ?? found[0];
}

const plain = (text) => text.replace(/[<[*_]/g, '\\$&');

/** Writes types for one page. `link` gives the Markdown for an export's name. */
export class TypeWriter {
  /** The members of the nameless records that it has met, which still need telling. */
  untold = [];

  constructor(page, link) {
    this.page = page;
    this.link = link;
  }

  /** For an optional member or parameter, `undefined` and `null` go without saying. */
  ofSymbol(symbol, mayBeLeftOut = isOptional(symbol)) {
    const type = checker.getTypeOfSymbol(symbol);
    // Babylon and React are not installed here, so their types are told as they were written.
    if (type.flags & TypeFlags.Any && symbol.valueDeclaration?.type)
      return plain(symbol.valueDeclaration.type.getText());
    if (!mayBeLeftOut || !type.isUnion()) return this.of(type);
    return this.#ofUnion(type.types.filter(({ flags }) => !(flags & (TypeFlags.Undefined | TypeFlags.Null))));
  }

  parametersOf(signature) {
    // A derived signature takes its parameters as one tuple.
    const parameters = checker.getExpandedParameters(signature)[0].map((parameter) => {
      const node = parameter.valueDeclaration;
      const mayBeLeftOut = node
        ? !!node.questionToken
        : !!(ts.getCheckFlags(parameter) & ts.CheckFlags.OptionalParameter);
      const name = parameter.name.startsWith('__') ? 'options' : parameter.name;
      return `${node?.dotDotDotToken ? '...' : ''}${name}${mayBeLeftOut ? '?' : ''}: ${this.ofSymbol(parameter, mayBeLeftOut)}`;
    });
    return `(${parameters.join(', ')})`;
  }

  of(type) {
    const inner = /^Flat(Members)?$/.test(type.aliasSymbol?.name) && exportOf(type.aliasTypeArguments[0], this.page);
    if (inner) return this.#flat(inner);
    if (type.isIntersection() && type.types.every(({ symbol }) => TYPES.some((item) => item.symbol === symbol))) {
      return type.types.map((part) => this.of(part)).join(' & ');
    }
    const item = exportOf(type, this.page);
    return item ? this.link(item) : this.spelledOut(type);
  }

  spelledOut(type) {
    if (type.isUnion()) return this.#ofUnion(type.types, type);
    if (isTable(type)) return `Record\\<${type.aliasTypeArguments.map((part) => this.of(part)).join(', ')}>`;
    if (type.isStringLiteral()) return `\`'${type.value}'\``;
    if (checker.isTupleType(type))
      return `\\[${checker
        .getTypeArguments(type)
        .map((item) => this.of(item))
        .join(', ')}]`;
    if (checker.isArrayType(type)) return `${this.#enclosed(checker.getTypeArguments(type)[0])}\\[]`;
    if (type.flags & TypeFlags.IndexedAccess) return `${this.of(type.objectType)}\\[name]`;
    if (type.aliasSymbol?.name === 'Readonly') return this.of(type.aliasTypeArguments[0]);
    if (type.flags & TypeFlags.Substitution) return this.of(type.baseType);
    if (type.flags & TypeFlags.Conditional && !type.aliasSymbol) {
      const { trueType, falseType } = type.root.node;
      return [falseType, trueType].map((node) => this.of(checker.getTypeFromTypeNode(node))).join(' | ');
    }
    if (type.isTypeParameter()) return this.#ofParameter(type);
    const [signature] = type.getCallSignatures();
    if (signature) return `${this.parametersOf(signature)} => ${this.of(signature.getReturnType())}`;
    if (type.isIntersection()) {
      if (type.types.includes(checker.getStringType())) return 'string';
      // A condition only makes a member required in some cases, which its comment says.
      const parts = type.types.filter(({ flags }) => !(flags & TypeFlags.Conditional));
      if (parts.length === 1) return this.of(parts[0]);
    }
    const isForeign = type.symbol && !isOurs(type.symbol) && !type.symbol.name.startsWith('__');
    if (isForeign && type.flags & TypeFlags.Object) {
      const given = type.symbol.name.match(/^(ArrayLike|Iterable|Promise|(Readonly)?(Set|Map))$/)
        ? checker.getTypeArguments(type)
        : [];
      const shown = given.slice(0, type.symbol.name.endsWith('Map') ? 2 : 1).map((item) => this.of(item));
      return type.symbol.name + (shown.length > 0 ? `\\<${shown.join(', ')}>` : '');
    }
    if (!isRecord(type)) return plain(checker.typeToString(type));
    const members = membersOf(type);
    const values = type.getStringIndexType();
    if (members.length === 0) return values ? `Record\\<string, ${this.of(values)}>` : 'object';
    const unlike = ({ keys }) => members.filter((member) => !keys.has(keyOf(member)));
    const [near] = RECORDS.toSorted((a, b) => unlike(a).length - unlike(b).length);
    const isNear = members.length >= MANY && unlike(near).length <= members.length / 4;
    this.untold.push(...(isNear ? unlike(near) : members));
    if (!isNear) return `{ ${members.map(({ name }) => name).join(', ')} }`;
    return this.page.name === '2d' && near.item.page !== this.page ? this.#flat(near.item) : this.link(near.item);
  }

  #flat(item) {
    return `${this.link(FLAT)}\\<${this.link(item)}>`;
  }

  #ofParameter(type) {
    const { constraint } = type.symbol.declarations[0];
    if (constraint?.operator === ts.SyntaxKind.KeyOfKeyword)
      return `keyof ${this.of(checker.getTypeFromTypeNode(constraint.type))}`;
    const usual = type.getDefault();
    if (usual) return exportOf(usual) ? this.of(usual) : type.symbol.name;
    return type.getConstraint()?.isUnion() ? this.of(type.getConstraint()) : type.symbol.name;
  }

  #enclosed(type) {
    const text = this.of(type);
    return / \| | => /.test(text) ? `(${text})` : text;
  }

  #ofUnion(types, whole) {
    if (types.length === 1) return this.of(types[0]);
    const named = UNIONS.find(({ type }) => type !== whole && type.types.every((part) => types.includes(part)));
    const rest = types.filter((type) => !named?.type.types.includes(type));
    const isAbsence = ({ flags }) => !!(flags & (TypeFlags.Undefined | TypeFlags.Null));
    const words = rest.sort((a, b) => isAbsence(a) - isAbsence(b)).map((type) => this.#enclosed(type));
    return [...new Set([...(named ? [this.link(named)] : []), ...words])]
      .join(' | ')
      .replace('false | true', 'boolean');
  }
}
