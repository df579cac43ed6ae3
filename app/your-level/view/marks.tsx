// Everything on the screen that a player must learn to read. The legend and the fight's picture are both made from it.

import { add, scale, type Vector } from '@packhunt/core/math';
import type { JSX } from 'preact';
import type { Ink, Rods } from '../../lab/view/rods.js';
import { PALETTE } from '../../stage/palette.js';
import { type Firefight, GRENADE } from '../sim/firefight.js';
import type { Guard } from '../sim/guard.js';
import type { Mode } from '../sim/setup.js';
import { GEM, STATE_COLORS } from './colors.js';

export interface Mark {
  name: string;
  meaning: string;
  picture: JSX.Element;
  /** Default: both. */
  mode?: Mode;
  /** One without this has a class of its own that draws it. `guards` are those in the picture. */
  draw?(rods: Rods, fight: Firefight, guards: Guard[]): void;
}

const INKS = {
  aim: [0xff2a4a, 0.035],
  volley: [0xff7a2e, 0.09],
  shot: [0xfff27a, 0.09],
  turn: [0xffffff, 0.06],
  cover: [0x57e389, 0.08],
  danger: [0xff2a4a, 0.06],
} satisfies Record<string, Ink>;
/** Metres. */
const TRACER = 1.1;
const OFF_THE_FLOOR = 0.12;

const css = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;

function outline(rods: Rods, { x, y, z }: Vector, radius: number, sides: number, ink: Ink): void {
  const corner = (i: number): Vector => {
    const angle = (2 * Math.PI * i) / sides;
    return { x: x + radius * Math.cos(angle), y: y + OFF_THE_FLOOR, z: z + radius * Math.sin(angle) };
  };
  for (let i = 0; i < sides; i++) rods.line(corner(i), corner(i + 1), ink);
}

const stroke = (d: string, color: number, width = 3): JSX.Element => (
  <path d={d} fill="none" stroke={css(color)} stroke-width={width} />
);
const ring = (radius: number, color: number, width = 3): JSX.Element => (
  <circle cx="20" cy="20" r={radius} fill="none" stroke={css(color)} stroke-width={width} />
);
const tag = (share: number, color: string): JSX.Element => (
  <g stroke="none">
    <rect x="4" y="12" width="32" height="15" rx="4" fill="#15112b" />
    <path d="M9 18h22" stroke="#fff9ec" />
    <rect x="5" y="23" width={30 * share} height="4" fill={color} />
  </g>
);

export const MARKS: Mark[] = [
  {
    name: 'Wind-up',
    meaning: 'A shot or a bite is about to come along this line. Get out of it.',
    picture: stroke('M6 32L34 8', INKS.aim[0], 2),
    mode: 'firefight',
    draw(rods, _, guards) {
      for (const { agent, order } of guards) if (order.aimAt) rods.line(agent.eye, order.aimAt, INKS.aim);
    },
  },
  {
    name: 'Shots',
    meaning: 'Theirs are orange, and yours are yellow.',
    picture: (
      <>
        {stroke('M7 15h10M24 15h10', INKS.volley[0], 4)}
        {stroke('M15 26h10', INKS.shot[0], 4)}
      </>
    ),
    mode: 'firefight',
    draw(rods, { bullets, thief }) {
      for (const { shooter, position, way } of bullets) {
        rods.line(add(position, scale(way, -TRACER)), position, shooter === thief ? INKS.shot : INKS.volley);
      }
    },
  },
  {
    name: 'Turn',
    meaning: 'This one may attack now. Only two may at once.',
    picture: ring(11, INKS.turn[0]),
    mode: 'firefight',
    draw(rods, _, guards) {
      for (const { feet, order } of guards) {
        if (order.attack && order.attack !== 'waiting' && order.attack !== 'resting')
          outline(rods, feet, 0.75, 16, INKS.turn);
      }
    },
  },
  {
    name: 'Cover',
    meaning: 'A soldier hides here between bursts, or is on its way here.',
    picture: stroke('M20 8L32 20L20 32L8 20Z', INKS.cover[0]),
    mode: 'firefight',
    draw(rods, _, guards) {
      for (const { order } of guards) {
        if (order.cover) outline(rods, order.cover, 0.8, 4, INKS.cover);
      }
    },
  },
  {
    name: 'Grenade',
    meaning: 'It bursts when the inner ring meets the outer, and hurts you too.',
    picture: (
      <>
        {ring(15, INKS.danger[0], 2)}
        {ring(7, INKS.danger[0], 2)}
      </>
    ),
    mode: 'firefight',
    draw(rods, { grenade, world }) {
      if (!grenade) return;
      const burnt = 1 - (grenade.burstsAt - world.time) / GRENADE.fuse;
      rods.bead(add(grenade.position, { x: 0, y: OFF_THE_FLOOR, z: 0 }), 0.2, INKS.danger);
      for (const share of [1, burnt]) outline(rods, grenade.position, share * GRENADE.radius, 32, INKS.danger);
    },
  },
  {
    name: 'Bark',
    meaning: 'A soldier says what it is about to do.',
    picture: <path d="M6 9h28v16H23l-3 6-3-6H6Z" fill={css(PALETTE.paper)} stroke="none" />,
    mode: 'firefight',
  },
  {
    name: 'Tag',
    meaning: 'A soldier’s state, over its health. An arrow means a storey above you.',
    picture: tag(0.6, css(INKS.cover[0])),
    mode: 'firefight',
  },
  {
    name: 'Tag',
    meaning: 'A guard’s state, over how nearly it has noticed you. An arrow means a storey above you.',
    picture: tag(0.6, css(PALETTE.berry)),
    mode: 'heist',
  },
  {
    name: 'Gem',
    meaning: 'Take them all. Each sets off the alarm.',
    picture: <path d="M20 7L29 20L20 33L11 20Z" fill={css(GEM)} stroke="none" />,
    mode: 'heist',
  },
  { name: 'Ring', meaning: 'The way out, once you have the gems.', picture: ring(12, GEM, 4), mode: 'heist' },
  {
    name: 'Cone',
    meaning: 'Where a guard would see you. It is shorter in the dark.',
    picture: <path d="M20 34L5 13Q20 2 35 13Z" fill={STATE_COLORS.patrol} opacity="0.6" stroke="none" />,
  },
  {
    name: 'Dots',
    meaning: 'The way that someone is about to go.',
    picture: (
      <path d="M8 31L20 22L32 9" fill="none" stroke={STATE_COLORS.search} stroke-width="4" stroke-dasharray="0 8" />
    ),
  },
  {
    name: 'Pink glow',
    meaning: 'Where they think you may be, once they have lost you.',
    picture: <circle cx="20" cy="20" r="11" fill="#ff4fae" stroke="#ff4fae66" stroke-width="9" />,
  },
  {
    name: 'Ripple',
    meaning: 'A white one is a noise, and a red one the alarm or a hit.',
    picture: (
      <>
        {ring(7, PALETTE.paper, 1.5)}
        {ring(14, PALETTE.berry, 1.5)}
      </>
    ),
  },
];
