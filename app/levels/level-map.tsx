import { clamp, Random } from '@packhunt/core/math';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { groundOf, type Level } from '../../src/framsbots/internal.js';
import { LAMP_COLORS, lampsOf } from '../scenery/lamps.js';
import { wallTopsOf } from '../scenery/solid-tiles.js';
import { themeOf } from '../scenery/themes.js';

/** px */
const PICTURE = { width: 400, height: 250 };
const CELLS = 44;
/** Half the width and half the depth of the field as it is drawn, and how tall a metre is, px. */
const SCALE = { across: 176, down: 92, up: 7 };

function css(color: number, light = 1): string {
  return `rgb(${[16, 8, 0].map((shift) => light * ((color >> shift) & 255)).join(' ')})`;
}

function paint(pen: CanvasRenderingContext2D, level: Level): void {
  const theme = themeOf(level);
  const ground = groundOf(level);
  const isOnWall = wallTopsOf(level);
  // Both run from 0 to 1 across the field.
  const heightAt = (u: number, v: number): number =>
    clamp(ground.heightAt((u - 0.5) * level.size, (v - 0.5) * level.size), -3, 5);
  const place = (u: number, v: number, height: number): [number, number] => [
    PICTURE.width / 2 + (u - v) * SCALE.across,
    PICTURE.height / 2 + (u + v - 1) * SCALE.down - height * SCALE.up,
  ];
  const trace = (corners: [number, number][]): void => {
    pen.beginPath();
    for (const corner of corners) pen.lineTo(...corner);
    pen.closePath();
  };
  const face = (color: string, ...corners: [number, number][]): void => {
    pen.fillStyle = pen.strokeStyle = color;
    trace(corners);
    pen.fill();
    pen.stroke();
  };

  pen.fillStyle = css(level.edge === 'teleport' ? theme.water : theme.haze);
  pen.fillRect(0, 0, PICTURE.width, PICTURE.height);
  Object.assign(pen, { lineWidth: 1, lineJoin: 'round' });
  for (let cell = 0; cell < CELLS * CELLS; cell++) {
    const [u, v] = [(cell % CELLS) / CELLS, Math.floor(cell / CELLS) / CELLS];
    const [right, front] = [u + 1 / CELLS, v + 1 / CELLS];
    const middle = heightAt((u + right) / 2, (v + front) / 2);
    const top = (u: number, v: number): [number, number] => place(u, v, ground.hills ? heightAt(u, v) : middle);
    const light = ground.hills ? 1 + 0.35 * (heightAt(right, v) - heightAt(u, v)) : 1 + 0.03 * middle;
    const lawn = theme.lawn[(Math.floor(8 * u + 1e-6) + Math.floor(8 * v + 1e-6)) % 2];
    face(css(theme.stone, 0.95), top(u, front), top(right, front), place(right, front, -3), place(u, front, -3));
    face(css(theme.stone, 0.75), top(right, v), top(right, front), place(right, front, -3), place(right, v, -3));
    const isStone = isOnWall({ x: ((u + right) / 2 - 0.5) * level.size, z: ((v + front) / 2 - 0.5) * level.size });
    face(css(isStone ? theme.stone : lawn, light), top(u, v), top(right, v), top(right, front), top(u, front));
  }
  if (level.edge !== 'open') {
    pen.setLineDash(level.edge === 'teleport' ? [9, 9] : []);
    Object.assign(pen, { lineWidth: 4, strokeStyle: level.edge === 'teleport' ? '#7a5ce8' : '#fff9ec' });
    trace([place(0, 0, 0), place(1, 0, 0), place(1, 1, 0), place(0, 1, 0)]);
    pen.stroke();
    pen.setLineDash([]);
  }

  const dot = (u: number, v: number, radius: number, color: string): void => {
    Object.assign(pen, { fillStyle: color, strokeStyle: '#2b2144', lineWidth: 2 });
    pen.beginPath();
    pen.arc(...place(u, v, heightAt(u, v) + 0.5), radius, 0, 7);
    pen.fill();
    pen.stroke();
  };
  for (const [x, z] of lampsOf(level)) {
    Object.assign(pen, { shadowColor: '#ffcd6e', shadowBlur: 18 });
    dot(0.5 + x / level.size, 0.5 + z / level.size, 6, LAMP_COLORS.lit);
    pen.shadowBlur = 0;
  }
  const random = new Random(level.size);
  for (let enemy = 0; enemy < level.enemies; enemy++) {
    const [bearing, away] = [2.4 * enemy, random.between(0.24, 0.46)];
    dot(0.5 + away * Math.cos(bearing), 0.5 + away * Math.sin(bearing), 5.5, '#e8386d');
  }
  dot(0.5, 0.5, 8, '#ffc233');
}

/** A small picture of a level's land, with a dot for each creature. */
export function LevelMap({ level }: { level: Level }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (pen) paint(pen, level);
  }, [level]);
  return <canvas ref={canvas} {...PICTURE} />;
}
