import { amount, coordinate, listOf, object, or, refuse, text } from '../../../fields/checks.js';
import { type Json, textOrNone } from '../level/files.js';
import type { LevelProperties } from '../level/level.js';
import { plainName } from '../level/names.js';
import { boxCorners } from '../outline.js';
import type { Vector2D } from '../units.js';
import { objects, pathOf } from './project.js';
import type { LdtkEntity } from './types.js';

/** The cells that a field's points count in. */
export interface PointGrid {
  offset: Vector2D;
  cellSize: Vector2D;
}

export function pairOf(value: unknown, field: string): Vector2D {
  const [x, y] = listOf(coordinate, 2)(value, field);
  return y === undefined ? refuse(`${field}.length`, '2', (value as unknown[]).length) : { x, y };
}

/** A point becomes the middle of its cell, in pixels, and a reference the `id` of its entity. */
export function fieldsOf(owner: Json, field: string, { offset, cellSize }: PointGrid): LevelProperties {
  const list = `${field}.fieldInstances`;
  const entries = objects()(owner.fieldInstances, list).map(({ __identifier, __type, __value = null }, i) => {
    const name = text(__identifier, `${list}[${i}].__identifier`);
    const path = pathOf(list, name);
    const type = textOrNone(__type, `${path}.__type`).replace(/^Array<(.*)>$/, '$1');
    function convert(value: unknown): unknown {
      if (value === null || (type !== 'Point' && type !== 'EntityRef')) return value;
      const { cx, cy, entityIid } = object(value, path);
      if (type === 'EntityRef') return text(entityIid, `${path}.entityIid`);
      return {
        x: offset.x + (coordinate(cx, `${path}.cx`) + 0.5) * cellSize.x,
        y: offset.y + (coordinate(cy, `${path}.cy`) + 0.5) * cellSize.y,
      };
    }
    return [name, Array.isArray(__value) ? __value.map(convert) : convert(__value)];
  });
  return Object.fromEntries(entries);
}

export function entityOf(
  json: Json,
  field: string,
  home: { level: string; layer: string },
  grid: PointGrid,
): LdtkEntity {
  const [width, height] = ['width', 'height'].map((key) => amount(json[key], `${field}.${key}`));
  const [place, share] = ['px', '__pivot'].map((key) => pairOf(json[key], `${field}.${key}`));
  const pivot = { x: grid.offset.x + place.x, y: grid.offset.y + place.y };
  const [left, top] = [pivot.x - share.x * width, pivot.y - share.y * height];
  const properties = fieldsOf(json, field, grid);
  const name = Object.entries(properties).find(([key]) => plainName(key) === 'name')?.[1];
  return {
    id: textOrNone(json.iid, `${field}.iid`),
    name: typeof name === 'string' ? name : '',
    class: text(json.__identifier, `${field}.__identifier`),
    ...home,
    tags: or(listOf(text), [])(json.__tags, `${field}.__tags`),
    kind: 'rectangle',
    position: { x: left + width / 2, y: top + height / 2 },
    pivot,
    rotation: 0,
    points: boxCorners(left, top, left + width, top + height),
    properties,
  };
}
