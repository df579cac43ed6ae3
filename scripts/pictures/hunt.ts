// An animation of a squad that spots a thief, loses it, searches and finds it. Only the thief is scripted.
import { type Vector, viewPolygon } from '@packhunt/core';
import { distance } from '@packhunt/core/math';
import { Crowd, Floor, Squad } from '@packhunt/core/tactics';
import { at, COLORS, EAST, Picture, stroke, tag, worldOf } from './picture.js';
import { likelyPlaces, MUSEUM } from './tactics.js';

/** Seconds between frames. */
const STEP = 1 / 12;
/** Frames for which the last one is held. */
const REST = 20;

const CAPTIONS = [
  'Three guards on patrol',
  'Spotted!',
  'Lost! They split up. The dots show where it could be',
  'Found!',
];
const CONE_COLORS: Record<string, string> = { patrol: COLORS.view, chase: COLORS.guard, 'cut-off': COLORS.guard };

interface Frame {
  /** An index into `CAPTIONS`. */
  act: number;
  thief: Vector;
  guards: { position: Vector; outline: Vector[]; state: string }[];
  belief: Vector[];
}

function play(seed: number): Frame[] {
  const world = worldOf(MUSEUM);
  const floor = Floor.fromObstacles(world);
  const crowd = new Crowd(world, floor);
  const squad = new Squad(world, floor, { crowd, seed, targetSpeed: 4.8 });
  const rounds = [
    [at(3, 9), at(28, 9)],
    [at(2, 1.8), at(6.5, 5.5)],
    [at(2, 12.5), at(9, 12.5)],
  ];
  const guards = rounds.map((patrol) => {
    const sight = { range: 8, fov: 80, noticeTime: 0.3 };
    const guard = world.add({ team: 'guards', position: patrol[0], forward: EAST, sight });
    squad.add(guard, { patrol });
    return guard;
  });
  const thief = world.add({ team: 'thieves', position: at(15.5, 5.6) });

  const frames: Frame[] = [];
  let act = 0;
  const isCaught = (): boolean => guards.some(({ position }) => floor.distance(position, thief.position) < 1.2);
  while (world.time < 22 && !(act === 3 && isCaught())) {
    const [goal, speed] = act === 0 ? [at(13, 9), 1.6] : [at(30, 1.8), 4.8];
    thief.place({ ...floor.moveToward(thief.position, goal, speed * STEP), y: 1 });
    world.step(STEP);
    squad.update(STEP);
    crowd.update(STEP);
    const states = guards.map((guard) => squad.orderFor(guard).state);
    if (states.includes('chase') === (act % 2 === 0)) act++;
    frames.push({
      act,
      thief: thief.position,
      guards: guards.map((guard, i) => ({
        position: guard.position,
        outline: viewPolygon(world, guard, { tolerance: 0.1 }),
        state: states[i],
      })),
      belief: act === 2 ? likelyPlaces(squad.chances()) : [],
    });
  }
  return act === 3 && isCaught() ? frames : [];
}

const isSpreadOut = ({ guards }: Frame): boolean =>
  guards.every((a, i) => guards.slice(0, i).every((b) => distance(a.position, b.position) > 4));

/** Of a few seeds' runs that have all four acts, the one in which the guards search apart for longest. */
function clearestStory(): Frame[] {
  const framesApart = (run: Frame[]): number => run.filter((frame) => frame.act === 2 && isSpreadOut(frame)).length;
  const [best] = Array.from({ length: 8 }, (_, i) => play(i + 1)).sort((a, b) => framesApart(b) - framesApart(a));
  if (best.length === 0) throw new Error('No seed tells the whole story');
  return best;
}

export function hunt(): Picture {
  const picture = new Picture([...MUSEUM, MUSEUM[0].replaceAll('#', '.'), MUSEUM[0].replaceAll('#', '.')]);
  const played = clearestStory();
  const frames: Frame[] = [...played, ...Array(REST).fill(played.at(-1))];
  const loop = { dur: `${(frames.length * STEP).toFixed(2)}s`, repeatCount: 'indefinite' };

  /** Jumps to each new value, looking at one frame in `every`. */
  function animate(attributeName: string, read: (frame: Frame) => string | number, every = 1): string {
    const values = frames.map((_, i) => read(frames[i - (i % every)]));
    const changes = [...values.keys()].filter((i) => values[i] !== values[i - 1]);
    const timing =
      changes.length > frames.length / 2
        ? { values: values.join(';') }
        : {
            values: changes.map((i) => values[i]).join(';'),
            keyTimes: changes.map((i) => Number((i / frames.length).toFixed(3))).join(';'),
          };
    return tag('animate', { attributeName, calcMode: 'discrete', ...timing, ...loop });
  }
  function addFigure(fill: string, positionIn: (frame: Frame) => Vector): void {
    const values = [...frames, frames[frames.length - 1]].map((frame) => picture.pixels(positionIn(frame))).join(';');
    const motion = tag('animateTransform', { attributeName: 'transform', type: 'translate', values, ...loop });
    picture.add('circle', { r: 8, fill, transform: `translate(${picture.pixels(positionIn(frames[0]))})` }, motion);
  }

  const belief = animate('d', ({ belief }) => picture.dots(belief), 6);
  picture.add('path', { ...stroke(COLORS.belief, 9), opacity: 0.7 }, belief);
  for (const i of frames[0].guards.keys()) {
    const outlineIn = ({ guards }: Frame): string => picture.trace(guards[i].outline);
    const color = animate('fill', ({ guards }) => CONE_COLORS[guards[i].state] ?? COLORS.wary);
    picture.add('path', { d: outlineIn(frames[0]), fill: COLORS.view, opacity: 0.3 }, animate('d', outlineIn) + color);
  }
  picture.walls();
  addFigure(COLORS.thief, ({ thief }) => thief);
  for (const i of frames[0].guards.keys()) addFigure(COLORS.guard, ({ guards }) => guards[i].position);
  const [x, y] = picture.pixels(at(MUSEUM[0].length / 2, MUSEUM.length + 1.3));
  for (const [index, caption] of CAPTIONS.entries()) {
    const shown = animate('opacity', ({ act }) => Number(act === index));
    picture.add('text', { x, y, fill: COLORS.text, 'font-size': 18, opacity: Number(index === 0) }, caption + shown);
  }
  return picture;
}
