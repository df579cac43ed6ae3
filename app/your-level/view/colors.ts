import type { SquadState } from 'packhunt/tactics';

export const NIGHT = 0x15112b;
export const LAMPLIGHT = 0xffe2a0;
export const GEM = 0x5cf2e0;

/** For cones, routes and tags. */
export const STATE_COLORS: Record<SquadState | 'down', string> = {
  down: '#b9b3cf',
  patrol: '#cfe4ff',
  wonder: '#ffd84d',
  investigate: '#ffd84d',
  chase: '#ff6b5e',
  circle: '#ff6b5e',
  lunge: '#ff6b5e',
  'back-off': '#ff6b5e',
  'cut-off': '#ff9b4d',
  watch: '#ff9b4d',
  advance: '#ff9b4d',
  flank: '#d9a0ff',
  cover: '#57e389',
  fire: '#ff6b5e',
  pin: '#ff6b5e',
  'fall-back': '#7fe3ff',
  scatter: '#ffd84d',
  task: '#cfe4ff',
  search: '#7fe3ff',
  'give-up': '#cfe4ff',
  return: '#cfe4ff',
};
