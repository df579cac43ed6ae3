import { clamp } from '@packhunt/core/math';
import { ArrowUp, Gem, LogOut } from 'lucide-preact';
import type { Vector } from 'packhunt';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Vector3 } from 'three';
import { useValue } from '../store/value.js';
import type { Play } from './play.js';
import { STATE_COLORS } from './view/colors.js';

/** How far inside the picture a tag is kept, px. */
const MARGIN = { side: 4, top: 52 };
const TAG_HEIGHT = 2.1;

type TagSize = Pick<HTMLElement, 'offsetWidth' | 'offsetHeight'>;

/** Puts a tag over some feet, or at the edge of the picture that is nearest to them. */
function place({ stage, view }: Play, tag: HTMLElement, size: TagSize, feet: Vector): void {
  const { width, height } = stage.size;
  const head = { ...feet, y: feet.y + TAG_HEIGHT };
  const point = stage.viewPointOf(head);
  // What is behind the camera is projected through the middle of the picture.
  const isBehind = new Vector3().copy(head).applyMatrix4(stage.camera.matrixWorldInverse).z > 0;
  const [x, y] = isBehind ? [width - point.x, Infinity] : [point.x, point.y];
  const side = MARGIN.side + size.offsetWidth / 2;
  const [keptX, keptY] = [clamp(x, side, width - side), clamp(y, MARGIN.top + size.offsetHeight, height - MARGIN.side)];
  tag.style.transform = `translate(${keptX}px, ${keptY}px)`;
  tag.toggleAttribute('data-overhead', view.isOverhead(feet));
  tag.toggleAttribute('data-outside', x !== keptX || y !== keptY);
}

/** Each guard's state over its head, and marks that lead to the gems and the way out. The panel says the same in words. */
export function Tags({ play }: { play: Play }): JSX.Element {
  const { mode, guards, gemsLeft } = useValue(play.report);
  const layer = useRef<HTMLDivElement>(null);
  const { game, stage } = play;
  const goals = game.mode !== 'heist' ? [] : gemsLeft > 0 ? [...game.gems] : [game.level.start];
  const placeAll = useRef<() => undefined>(() => {});
  placeAll.current = () => {
    const points = [...goals, ...game.roster.map(({ feet }) => feet)];
    const tags = [...(layer.current?.children ?? [])] as HTMLElement[];
    // All are measured before any is moved, or each would force a reflow.
    const sizes = tags.map(({ offsetWidth, offsetHeight }) => ({ offsetWidth, offsetHeight }));
    for (const [i, tag] of tags.entries()) place(play, tag, sizes[i], points[i]);
  };
  useLayoutEffect(() => placeAll.current());
  useLayoutEffect(() => stage.onFrame(() => placeAll.current()), [play]);
  const Goal = gemsLeft > 0 ? Gem : LogOut;
  const upward = <ArrowUp class="upward" size={13} strokeWidth={3} />;
  return (
    <div class={`heist-tags ${mode}`} ref={layer} aria-hidden>
      {goals.map((_, i) => (
        <span key={i} class={`goal ${gemsLeft > 0 ? 'gem' : ''}`}>
          {upward}
          <Goal size={15} strokeWidth={2.5} />
        </span>
      ))}
      {guards.map(({ name, state, awareness, health, says }, i) => (
        <span
          key={`guard ${i}`}
          style={{ '--state': STATE_COLORS[state], '--bar': mode === 'heist' ? awareness : health / 100 }}
          data-state={state}
        >
          {says && <q>{says}</q>}
          {upward}
          {name} <b>{state}</b>
        </span>
      ))}
    </div>
  );
}
