// three's OBJLoader will not do for levels. It fans concave faces, which floors over an L-shaped room's missing
// corner, and one loose edge makes lines of a whole object.

import { ShapeUtils, Vector2, Vector3 } from 'three';
import { InputError, quote } from '../../../src/input/internal.js';
import { MOST_CORNERS, Model } from './model.js';

function addFace(model: Model, corners: number[]): void {
  if (corners.length === 3) {
    model.addTriangle(corners[0], corners[1], corners[2]);
    return;
  }
  const [origin, ...rest] = corners.map((corner) => new Vector3().fromArray(model.positions, 3 * corner));
  const points = [new Vector3(), ...rest.map((point) => point.sub(origin))];
  const normal = new Vector3();
  for (let i = 2; i < points.length; i++) normal.add(points[i - 1].clone().cross(points[i]));
  const across = points.reduce((a, b) => (b.lengthSq() > a.lengthSq() ? b : a));
  const along = normal.normalize().cross(across);
  const outline = points.map((point) => new Vector2(point.dot(across), point.dot(along)));
  for (const [a, b, c] of ShapeUtils.triangulateShape(outline, [])) {
    const isTurned = ShapeUtils.isClockWise([outline[a], outline[b], outline[c]]);
    model.addTriangle(corners[a], corners[isTurned ? c : b], corners[isTurned ? b : c]);
  }
}

/** Takes the vertices and faces of a Wavefront file. Whatever else it has or names is passed over. */
export function readObj(text: string): Model {
  const model = new Model();
  let lineNumber = 0;
  let carried = '';
  const refuse = (fault: string): never => {
    throw new InputError(`line ${lineNumber}: ${fault}`);
  };
  const coordinate = (word: string): number =>
    Number.isFinite(Number(word)) ? Number(word) : refuse(`${quote(word)} is not a number`);
  const vertex = (word: string): number => {
    const given = Number(word.split('/', 1)[0]);
    const index = given < 0 ? model.vertexCount + given : given - 1;
    const isKnown = Number.isInteger(index) && index >= 0 && index < model.vertexCount;
    return isKnown ? index : refuse(`${quote(word)} is none of the ${model.vertexCount} vertices so far`);
  };

  for (const [, content] of text.matchAll(/([^#\r\n]*)[^\r\n]*(?:\r\n?|\n|$)/g)) {
    lineNumber++;
    const line = content.trim();
    if (line.endsWith('\\')) {
      carried += `${line.slice(0, -1)} `;
      continue;
    }
    const [keyword, ...words] = (carried + line).trim().split(/\s+/, MOST_CORNERS + 2);
    carried = '';
    if (keyword.toLowerCase() === 'v') {
      if (words.length < 3) refuse('a vertex needs x, y and z');
      model.addVertex(coordinate(words[0]), coordinate(words[1]), coordinate(words[2]));
    } else if (keyword.toLowerCase() === 'f') {
      if (words.length < 3 || words.length > MOST_CORNERS) refuse(`a face needs from 3 to ${MOST_CORNERS} corners`);
      addFace(model, words.map(vertex));
    }
  }
  return model;
}
