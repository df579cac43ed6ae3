// What more than one scene does.
import type { LampOptions } from 'packhunt';
import { headingOf, type Piece } from '../pieces.js';
import type { Setup } from '../scene.js';
import type { Action } from '../script.js';
import { literal } from '../source-code.js';

/** How far a spotlight points down, in metres for each metre ahead. */
const DIP = 0.25;

export const inTurn = (...actions: (Action | undefined)[]): Action => ({
  code: actions.flatMap((action) => action?.code ?? []),
  imports: actions.flatMap((action) => action?.imports ?? []),
  run(cast, step) {
    for (const action of actions) action?.run(cast, step);
  },
});

/** Sets the ambient light, and adds a lamp for each piece that is one. */
export function lighting({ pieces, values }: Setup): Action {
  const optionsOf = (piece: Piece): LampOptions => ({
    position: { x: piece.x, y: piece.height, z: piece.z },
    range: piece.range,
    ...(piece.kind === 'spotlight' && { direction: { ...headingOf(piece), y: -DIP }, angle: values.angle }),
    ...(!values[piece.name] && { enabled: false }),
  });
  const lamps = pieces.filter(({ kind }) => kind === 'lamp' || kind === 'spotlight').map(optionsOf);
  return {
    code: [`world.lights.ambient = ${values.ambient};`, ...lamps.map((lamp) => `world.lights.add(${literal(lamp)});`)],
    run({ world }) {
      world.lights.ambient = values.ambient;
      for (const lamp of lamps) world.lights.add(lamp);
    },
  };
}
