import { object, text } from '../../../fields/checks.js';
import type { Json } from '../level/files.js';
import { type Files, pathFrom } from './files.js';
import { propertiesOf } from './properties.js';

/** An object with its template's fields filled in. `home` is the path of the file that holds the object. */
export async function withTemplate(
  instance: Json,
  field: string,
  home: string,
  files: Files,
): Promise<{ json: Json; template?: { path: string; file: Json } }> {
  if (instance.template === undefined) return { json: instance };
  const path = pathFrom(home, text(instance.template, `${field}.template`));
  const file = await files.open(path, 'template');
  const base = object(file.object, `${path}.object`);
  const properties = { ...propertiesOf(base, `${path}.object`), ...propertiesOf(instance, field) };
  const reshaped = instance.polygon || instance.polyline ? { polygon: undefined, polyline: undefined } : {};
  return { json: { ...base, ...reshaped, ...instance, properties }, template: { path, file } };
}
