import type { JSX } from 'preact';
import { INK, PAPER } from '../game/scene/overlay.js';
import { LAMP_COLORS } from '../scenery/lamps.js';

const AMBER = '#ffb020';
const RED = '#ff4d5e';
const PINK = '#ff6b93';
const SIGNAL = '#8ff6ff';
const CONE = 'M5 20 L31 6 A29 29 0 0 1 31 34 Z';
const SPIKES = Array.from({ length: 18 }, (_, at) => {
  const [reach, angle] = [at % 2 ? 10 : 17, (Math.PI * at) / 9];
  return [20 + reach * Math.sin(angle), 20 - reach * Math.cos(angle)];
}).join(' ');

const glyph = (text: string, size = 17): JSX.Element => (
  <text
    x="20"
    y="26"
    font-size={size}
    font-weight="650"
    text-anchor="middle"
    fill={PAPER}
    stroke-width="4"
    paint-order="stroke"
  >
    {text}
  </text>
);

const redDial = (text: string): JSX.Element => (
  <>
    <circle cx="20" cy="20" r="12" fill={RED} />
    {glyph(text)}
  </>
);

const lantern = (glass: string): JSX.Element => (
  <>
    <path d="M20 22 V35" stroke="#8d8fc0" stroke-width="3" />
    <circle cx="20" cy="16" r="8" fill={glass} />
    <path d="M14 9 L20 4 L26 9 Z" fill="#8d8fc0" />
  </>
);

/** Small likenesses of the marks, in a square of 40 units. They inherit an outline of ink. */
export const PICTURES = {
  cone: <path d={CONE} fill="#ffe27a" stroke="none" />,
  redCone: (
    <g stroke="none">
      <path d={CONE} fill={RED} />
      <path d="M16 14 A12 12 0 0 1 16 26 M25 9.5 A22 22 0 0 1 25 30.5" fill="none" stroke="#ff9aa4" stroke-width="4" />
    </g>
  ),
  dial: (
    <>
      <circle cx="20" cy="20" r="12" fill={PAPER} />
      <path d="M20 20 V9 A11 11 0 1 1 13 28.5 Z" fill={AMBER} stroke="none" />
      {glyph('?')}
    </>
  ),
  spikedDial: (
    <>
      <polygon points={SPIKES} fill={RED} />
      {glyph('!')}
    </>
  ),
  chasingDial: redDial('!'),
  searchingDial: redDial('?'),
  calmDot: <circle cx="20" cy="20" r="5" fill={PAPER} />,
  aim: (
    <g fill="none" stroke={PAPER}>
      <ellipse cx="20" cy="20" rx="16" ry="13" stroke-dasharray="6 5" />
      <ellipse cx="20" cy="20" rx="4" ry="3.2" />
    </g>
  ),
  pebble: <ellipse cx="20" cy="20" rx="8" ry="6" fill={PAPER} transform="rotate(-25 20 20)" />,
  rimArrow: <path d="M32 20 L11 29 L16 20 L11 11 Z" fill={PINK} />,
  energy: (
    <g stroke="none">
      <path d="M8 14 H32 M8 26 H32" stroke={INK} stroke-width="8" />
      <path d="M8 14 H28" stroke="#ffc233" stroke-width="5" />
      <path d="M8 26 H20" stroke={PINK} stroke-width="5" />
    </g>
  ),
  pin: (
    <>
      <path d="M12 20 A9 9 0 1 1 28 20 L20 34 Z" fill="#ffc233" />
      <circle cx="20" cy="16" r="2" fill={INK} />
    </>
  ),
  trail: <path d="M7 29 Q17 29 21 21 T35 11" fill="none" stroke="#e8202a" stroke-width="5" stroke-dasharray="0 8" />,
  playerRing: (
    <>
      <ellipse cx="20" cy="20" rx="14" ry="11" fill="none" stroke="#fff" stroke-width="3" />
      <circle cx="20" cy="20" r="5" fill="#ffc233" />
    </>
  ),
  signal: (
    <g fill="none" stroke={SIGNAL} stroke-width="2.5">
      <circle cx="13" cy="20" r="6" fill={SIGNAL} stroke={INK} stroke-width="2" />
      <path d="M22 13 A11 11 0 0 1 22 27 M27 9 A17 17 0 0 1 27 31" />
    </g>
  ),
  lastSeen: (
    <g fill="#dfe6ff" stroke="none" opacity="0.85">
      <ellipse cx="17" cy="23" rx="12" ry="6" />
      <circle cx="28" cy="17" r="7" />
      <path d="M10 26 L7 33 M22 26 L24 33" stroke="#dfe6ff" stroke-width="3" />
    </g>
  ),
  noticedSpot: (
    <>
      <ellipse cx="20" cy="25" rx="15" ry="9" fill="none" stroke={PAPER} />
      {glyph('?', 20)}
    </>
  ),
  footsteps: (
    <>
      <ellipse cx="20" cy="20" rx="16" ry="13" fill="none" stroke={PAPER} stroke-width="2.5" stroke-dasharray="0 6" />
      <circle cx="20" cy="20" r="5" fill="#ffc233" />
    </>
  ),
  frozen: (
    <>
      <circle cx="20" cy="21" r="13" fill="#a5e3ff" />
      <path d="M12 16 l5 5 m0 -5 l-5 5 M23 16 l5 5 m0 -5 l-5 5" />
    </>
  ),
  cutOff: <path d="M5 33 L10 15 L27 13 M22 7 l11 12 m0 -12 l-11 12" fill="none" stroke="#ff9a3d" stroke-width="3" />,
  path: <path d="M6 33 L13 14 L35 9" fill="none" stroke="#e1c3ff" stroke-width="3" stroke-dasharray="1 6" />,
  mist: (
    <g stroke="none">
      <path d="M7 26 Q1 14 13 12 Q19 3 28 10 Q39 13 34 24 Q31 35 20 31 Q11 35 7 26 Z" fill="#9a62ff" />
      <ellipse cx="19" cy="20" rx="8" ry="6" fill="#e0a8ff" />
    </g>
  ),
  seenWithin: (
    <>
      <ellipse cx="20" cy="20" rx="16" ry="13" fill="none" stroke="#ffcd6e" stroke-width="2.5" stroke-dasharray="6 5" />
      <circle cx="20" cy="20" r="5" fill="#ffc233" />
    </>
  ),
  lamp: lantern(LAMP_COLORS.lit),
  darkLamp: lantern(LAMP_COLORS.out),
  tiring: glyph('zZ', 19),
  apple: (
    <>
      <circle cx="20" cy="23" r="10" fill="#f5282d" />
      <ellipse cx="24" cy="11" rx="6" ry="3" fill="#5fd878" transform="rotate(-30 24 11)" />
    </>
  ),
} satisfies Record<string, JSX.Element>;
