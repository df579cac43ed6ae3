// What the names that designers give to layers and objects say of them.

export const plainName = (name: string): string => name.trim().toLowerCase();

/** "innerWalls_2" gives "inner walls". */
const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();

const hasWord = (words: RegExp, name: string): boolean => words.test(wordsOf(name));

const COLLISION = /\b(collision|collider)s?\b/;
const WALL = /\b(wall|collision|collider|obstacle|solid)s?\b/;
/** These undo a wall's word, as in "No collision" and "WallTorch". */
const NOT_ITSELF = /\b(no|non|not|background|bg|deco\w*|shadows?|torch(es)?|lamps?|switch(es)?|signs?|triggers?)\b/;
const ONLY_WALL = /^(wall|collision|collider|obstacle|solid)s?$/;
const ACTOR = /\b(player|hero|guard|enemy|enemies|npc|zombie|monster|mob|spawn|spawner|spawn point|start|trigger)s?$/;
const CAST = /\b(player|hero|actor|character|sprite|entity|entities|people)s?\b/;
const OPEN = /\b(empty|air|floor|grass|path|water|lava|pit|hole|ladder|spike|one ?way( platform)?)s?$/;
const OVERHEAD = /\b(above|over|overhead|overlay|canopy|treetops?)\b/;
const PERHAPS_OVERHEAD = /\b(top|roof|ceiling|foreground|fg|front|fringe|upper)s?\b/;

export const namesWall = (name: string): boolean => hasWord(WALL, name) && !hasWord(NOT_ITSELF, name);
export const namesCollision = (name: string): boolean => hasWord(COLLISION, name) && namesWall(name);
export const namesOnlyWall = (name: string): boolean => hasWord(ONLY_WALL, name);
/** Someone, or the place where they start. */
export const namesActor = (name: string): boolean => hasWord(ACTOR, name);
/** The layer that the player is drawn in, or the player. */
export const namesCast = (name: string): boolean => hasWord(CAST, name);
/** Something that one sees across. */
export const namesOpenGround = (name: string): boolean => hasWord(OPEN, name);
export const namesOverhead = (name: string): boolean => hasWord(OVERHEAD, name);
export const mayNameOverhead = (name: string): boolean => hasWord(PERHAPS_OVERHEAD, name);

/** For a refusal. */
export const listNames = (names: Iterable<string>): string =>
  [...new Set(names)]
    .slice(0, 40)
    .map((name) => JSON.stringify(name.slice(0, 40)))
    .join(', ') || 'none';
