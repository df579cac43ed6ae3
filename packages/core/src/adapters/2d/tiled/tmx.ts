// Puts Tiled's XML files in the form of its JSON files, so that one reader checks and serves both.
import type { Json } from '../level/files.js';
import type { XmlElement } from './xml.js';

const NUMBERS = new Set(
  'id gid firstgid x y width height rotation tilewidth tileheight offsetx offsety hexsidelength'.split(' '),
);
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

const TRUTHS = new Map(Object.entries({ true: true, 1: true, false: false, 0: false, '': false }));

/** What is no number stays text, for the refusal to show. */
const toNumber = (text: string): number | string => (text.trim() === '' || Number.isNaN(+text) ? text : +text);

const all = (parent: XmlElement | undefined, tag: string): XmlElement[] =>
  parent?.children.filter((child) => child.tag === tag) ?? [];

const first = (parent: XmlElement, tag: string): XmlElement | undefined =>
  parent.children.find((child) => child.tag === tag);

/** Of a property, or of an item in a list. */
function propertyValue(element: XmlElement): unknown {
  const { type, value = element.text } = element.attributes;
  if (type === 'class') return Object.fromEntries(propertiesOf(element).map((member) => [member.name, member.value]));
  if (type === 'list')
    return all(element, 'item').map((item) => ({ type: item.attributes.type, value: propertyValue(item) }));
  // What is neither true nor false stays text, for a refusal to show.
  if (type === 'bool') return TRUTHS.get(value.trim().toLowerCase()) ?? value;
  return ['int', 'float', 'object'].includes(type) ? toNumber(value) : value;
}

const propertiesOf = (owner: XmlElement): { name: string; value: unknown }[] =>
  all(first(owner, 'properties'), 'property').map((property) => ({
    name: property.attributes.name,
    value: propertyValue(property),
  }));

function fieldsOf(element: XmlElement): Json {
  const entries = Object.entries(element.attributes).map(([key, text]) => [
    key,
    NUMBERS.has(key) ? toNumber(text) : text,
  ]);
  return { ...Object.fromEntries(entries), properties: propertiesOf(element) };
}

function objectOf(element: XmlElement): Json {
  const object = fieldsOf(element);
  for (const { tag, attributes } of element.children) {
    if (['ellipse', 'capsule', 'point', 'text'].includes(tag)) object[tag] = true;
    if (tag !== 'polygon' && tag !== 'polyline') continue;
    object[tag] = (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
      const [x, y] = pair.split(',').map(toNumber);
      return { x, y };
    });
  }
  return object;
}

function cellsOf(element: XmlElement, encoding: string | undefined): unknown {
  if (encoding === 'csv') return element.text.split(',').map(toNumber);
  return encoding ? element.text : all(element, 'tile').map(({ attributes }) => toNumber(attributes.gid ?? '0'));
}

function tileDataOf(data: XmlElement, isInfinite: boolean): Json {
  const { encoding, compression } = data.attributes;
  if (!isInfinite) return { encoding, compression, data: cellsOf(data, encoding) };
  const chunks = all(data, 'chunk').map((chunk) => ({ ...fieldsOf(chunk), data: cellsOf(chunk, encoding) }));
  return { encoding, compression, chunks };
}

function layersOf(parent: XmlElement, isInfinite: boolean): Json[] {
  return parent.children
    .filter(({ tag }) => LAYER_TYPES.has(tag))
    .map((layer) => {
      const data = first(layer, 'data');
      return {
        ...fieldsOf(layer),
        ...(data && tileDataOf(data, isInfinite)),
        type: LAYER_TYPES.get(layer.tag),
        objects: all(layer, 'object').map(objectOf),
        layers: layersOf(layer, isInfinite),
      };
    });
}

function tileOf(tile: XmlElement): Json {
  const image = first(tile, 'image');
  const { width, height } = image ? fieldsOf(image) : ({} as Json);
  return { ...fieldsOf(tile), imagewidth: width, imageheight: height, objectgroup: layersOf(tile, false)[0] };
}

function tilesetOf(tileset: XmlElement): Json {
  const [tileoffset, grid] = ['tileoffset', 'grid'].map((tag) => all(tileset, tag).map(fieldsOf)[0]);
  return { ...fieldsOf(tileset), tileoffset, grid, tiles: all(tileset, 'tile').map(tileOf) };
}

/** A map, a tileset or a template. */
export function jsonOfTmx(root: XmlElement): Json {
  const type = root.tag;
  if (type === 'tileset') return { ...tilesetOf(root), type };
  const tilesets = all(root, 'tileset').map(tilesetOf);
  if (type === 'template') return { type, tileset: tilesets[0], object: all(root, 'object').map(objectOf)[0] };
  return { ...fieldsOf(root), type, tilesets, layers: layersOf(root, root.attributes.infinite === '1') };
}
