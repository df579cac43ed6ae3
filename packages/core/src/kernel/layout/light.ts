// A row of `LAMPS`.
export const LAMP_POSITION = 0;
export const LAMP_AXIS = 3;
export const LAMP_RANGE = 6;
export const LAMP_INTENSITY = 7;
/** Of the angles at which a spotlight's beam ends and starts to fade. Below -1 for a lamp that shines all round. */
export const LAMP_OUTER_COSINE = 8;
export const LAMP_INNER_COSINE = 9;
export const LAMP_LAYERS = 10;
export const LAMP_ID = 11;
export const LAMP_LANTERN_SIZE = 12;
export const LAMP_DOUBLES = 13;

// A row of `AGENT_LIGHT`. Each is `UNKNOWN_LIGHT` until it is set.
export const GIVEN_LIGHT = 0;
/** Worked out at most once in a step, when somebody first looks at the agent. */
export const CACHED_LIGHT = 1;
export const AGENT_LIGHT_DOUBLES = 2;

export const UNKNOWN_LIGHT = -1;
