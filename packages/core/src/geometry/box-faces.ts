/**
 * The corners of each face of a box, anticlockwise as seen from outside: low x, high x, low y and so on. Bits 0, 1 and
 * 2 of a corner's number say whether it is high in x, y and z.
 */
export const BOX_FACES = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];
