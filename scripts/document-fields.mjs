// Writes each field's limits and default, as its declaration gives them, into the comment that users get with the types.
// It also gives back the comments that the compiler drops when one list of fields is spread into another, and puts
// the value of a constant or the default of a field in place of `{@value NAME}` or `{@value FIELDS.name}`.
import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { childrenOf, Module, textOf, WORDS } from './field-source.mjs';

const withCommas = (words) => words.replace(/(?<![\w.])\d{5,}/g, (digits) => Number(digits).toLocaleString('en'));

/** A comment may name any constant of the core, since an import that only a comment uses would be flagged as unused. */
function withValues({ text, path }, sources) {
  return text.replace(/\{@value (\w+)((?:\.\w+)*)\}/g, (tag, name, keys) => {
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

function commentFor({ comment, value }, sources) {
  const { limits, fallback, settings } = value;
  const [, meaning, ownDefault] = withValues(comment, sources).match(/^(.*?)(Default: .*?)?\s*$/s);
  const isTold = limits?.includes('Infinity') && `${meaning} ${fallback}`.includes('Infinity');
  const facts = [!isTold && limits, settings, ownDefault, fallback && `Default: ${fallback}.`].filter(Boolean);
  return `/*${[meaning.trimEnd(), ...facts.map(withCommas)].join(' ')} */`;
}

/** The text of a node, with the members of each list of fields in it commented, and in the order of their source. */
function documented(node, expression, text, sources) {
  const fields = node.type === 'TSTypeLiteral' ? expression.fields : undefined;
  if (fields && node.members.length > 0 && node.members.every(({ key }) => fields.has(key?.name))) {
    const [indent] = text.slice(text.lastIndexOf('\n', node.end), node.end).match(/\s*/);
    const lines = [...fields].flatMap(([name, field]) => {
      const member = node.members.find(({ key }) => key.name === name);
      return member
        ? [field.comment && commentFor(field, sources), documented(member, field.value, text, sources)]
        : [];
    });
    return `{${lines
      .filter(Boolean)
      .map((line) => `${indent}    ${line}`)
      .join('')}${indent}}`;
  }
  return replaced(text, node, childrenOf(node), (child) => documented(child, expression, text, sources));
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
  const sources = names.map((name) => join(source, name.replace(/d\.ts$/, 'ts')));
  // A list of fields reaches users only through a type that is made from it, or as an export.
  const used = new Set(Array.from(written.join().matchAll(/(?:typeof|export \{) (\w+)/g), ([, name]) => name));

  for (const [i, name] of names.entries()) {
    let text = written[i];
    if (Array.from(text.matchAll(/declare const (\w+)/g)).some(([, constant]) => used.has(constant))) {
      const constants = new Module(join(built, name)).constants.filter(
        ({ id }) => used.has(id.name) && id.typeAnnotation,
      );
      text = replaced(text, { start: 0 }, constants, (constant) =>
        documented(constant, Module.at(sources[i]).lookUp(constant.id.name), written[i], sources),
      );
    }
    text = withValues({ text, path: sources[i] }, sources);
    if (text !== written[i]) writeFileSync(join(built, name), text);
  }
}
