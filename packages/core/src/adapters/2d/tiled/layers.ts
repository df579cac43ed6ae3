import { ArgumentError, listOf, object, oneOf, or } from '../../../fields/checks.js';
import { type Json, textOrNone } from '../level/files.js';
import type { SourceLayer } from '../level/wall-rule.js';
import { ORIGIN } from '../shapes.js';
import type { Vector2D } from '../units.js';
import { coordinateOrZero } from './figures.js';
import { propertiesOf } from './properties.js';

/** A layer with all that it inherits from its groups. */
export interface Layer extends SourceLayer {
  json: Json;
  field: string;
  type: 'tilelayer' | 'objectgroup' | 'imagelayer' | 'group';
  /** On the screen. */
  offset: Vector2D;
}

const MOST_NESTING = 32;
const checkType = oneOf('tilelayer', 'objectgroup', 'imagelayer', 'group');

function* layersIn(parent: Omit<Layer, 'type' | 'name'>): Generator<Layer> {
  if (parent.path.length > MOST_NESTING) throw new ArgumentError(parent.field, `is over ${MOST_NESTING} groups deep`);
  for (const [i, json] of or(listOf(object), [])(parent.json.layers, `${parent.field}.layers`).entries()) {
    const name = textOrNone(json.name, `${parent.field}.layers[${i}].name`);
    const field = `${parent.field}.layers[${name ? JSON.stringify(name.slice(0, 40)) : i}]`;
    const layer: Layer = {
      json,
      field,
      type: checkType(json.type, `${field}.type`),
      name,
      path: [...parent.path, name],
      classes: [...parent.classes, textOrNone(json.class, `${field}.class`)],
      offset: {
        x: parent.offset.x + coordinateOrZero(json.offsetx, `${field}.offsetx`),
        y: parent.offset.y + coordinateOrZero(json.offsety, `${field}.offsety`),
      },
      properties: { ...parent.properties, ...propertiesOf(json, field) },
    };
    yield layer;
    if (layer.type === 'group') yield* layersIn(layer);
  }
}

/** Every layer and group of a map, from the bottom up. Hidden ones count, since walls are often drawn on those. */
export const layersOf = (map: Json, file: string): Layer[] => [
  ...layersIn({ json: map, field: file, path: [], classes: [], offset: ORIGIN, properties: {} }),
];
