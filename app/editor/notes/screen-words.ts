const counted = (index: string): number => Number(index) + 1;

/** Each is tied to an end of the message, as a creature's name may stand in the middle. */
const REWORDINGS: [pattern: RegExp, words: (...groups: string[]) => string][] = [
  [/^hunt\.routes\[(\d+)\]\[(\d+)\]/, (route, stop) => `Enemy ${counted(route)}, stop ${counted(stop)}`],
  [/hunt\.routes\[(\d+)\] starts$/, (route) => `Enemy ${counted(route)} starts`],
  [/^hunt\.night\.lamps\[(\d+)\]/, (lamp) => `Lamp ${counted(lamp)}`],
  [/^enemyCreature\[(\d+)\]/, (kind) => `Creatures, Enemy ${counted(kind)}`],
  [/^enemyCreature/, () => 'Creatures, Enemy'],
  [/^playerCreature/, () => 'Creatures, Player'],
  [/^enemies/, () => 'Enemies'],
  [/^size/, () => 'Size'],
  [/^map/, () => 'The map'],
  [/raise "size"( or lower "enemies")?$/, (orLower) => `raise Size${orLower ? ' or lower Enemies' : ''}`],
  [/has no "bend", so it cannot be steered;[^;]*$/, () => 'is untrained; open it in the workshop and press Train'],
];

/** A message about a level's file, in the words of the editor's fields. */
export const inScreenWords = (message: string): string =>
  REWORDINGS.reduce(
    (text, [pattern, words]) => text.replace(pattern, (_whole, ...groups) => words(...groups)),
    message,
  );
