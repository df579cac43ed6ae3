/** The random streams of a game's seed. Those from 0 up are the brains'. */
export const STREAMS = { casting: -1, scattering: -2, rules: -3, posts: -4, hunt: -5 };
