// As much of XML as Tiled writes. Node and workers have no DOMParser, and the core has no dependencies.
import { ArgumentError } from '../../../fields/checks.js';

export interface XmlElement {
  tag: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

const MOST_DEPTH = 100;
const MOST_TAGS = 2_000_000;
const SKIPPED = Object.entries({ '<!--': '-->', '<?': '?>', '<!DOCTYPE': '>' });
const TAG_NAME = /<\/?([\w:.-]+)/y;
const ATTRIBUTE = /\s+([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/y;
const TAG_END = /\s*(\/?)>/y;
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

const decodeEntities = (text: string): string =>
  text.replace(/&(?:(lt|gt|amp|quot|apos)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g, (_, name, code) =>
    name ? ENTITIES[name] : String.fromCodePoint(Number(`0${code}`)),
  );

export function parseXml(source: string, file: string): XmlElement {
  const text = source.replace(/\r\n?/g, '\n');
  const open: XmlElement[] = [{ tag: '', attributes: {}, children: [], text: '' }];
  let at = 0;
  let tagCount = 0;
  const fail = (problem: string): never => {
    throw new ArgumentError(file, `is not sound XML: ${problem} on line ${text.slice(0, at).split('\n').length}`);
  };
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };
  const takeThrough = (start: string, end: string): string => {
    const stop = text.indexOf(end, at + start.length);
    if (stop < 0) fail(`${start} never ends`);
    const inside = text.slice(at + start.length, stop);
    at = stop + end.length;
    return inside;
  };
  const takeTag = (parent: XmlElement): void => {
    const [opening, tag] = take(TAG_NAME) ?? fail('a tag has no name');
    const element: XmlElement = { tag, attributes: Object.create(null), children: [], text: '' };
    for (let match = take(ATTRIBUTE); match; match = take(ATTRIBUTE)) {
      element.attributes[match[1]] = decodeEntities(match[2] ?? match[3]);
    }
    const [, isEmpty] = take(TAG_END) ?? fail(`<${tag}> is broken`);
    if (opening[1] === '/') {
      if (open.pop()?.tag !== tag) fail(`</${tag}> closes nothing`);
      return;
    }
    if (++tagCount > MOST_TAGS) throw new ArgumentError(file, `has over ${MOST_TAGS} tags`);
    parent.children.push(element);
    if (!isEmpty && open.push(element) > MOST_DEPTH) fail(`tags nest more than ${MOST_DEPTH} deep`);
  };

  for (let next = text.indexOf('<'); next >= 0; next = text.indexOf('<', at)) {
    const parent = open[open.length - 1];
    parent.text += decodeEntities(text.slice(at, next));
    at = next;
    const skipped = SKIPPED.find(([start]) => text.startsWith(start, at));
    if (skipped) takeThrough(...skipped);
    else if (text.startsWith('<![CDATA[', at)) parent.text += takeThrough('<![CDATA[', ']]>');
    else takeTag(parent);
  }
  if (open.length > 1) fail(`it ends inside <${open[open.length - 1].tag}>`);
  return open[0].children[0] ?? fail('it has no tag');
}
