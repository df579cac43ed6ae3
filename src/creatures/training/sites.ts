import { distance, subtract, type Vector } from '@packhunt/core/math';
import type { Model } from '../../genetics/model.js';
import { isMuscle } from '../brain.js';
import { SHORTEST_STICK } from '../skeleton.js';

/** More muscles than this make a search too wide to finish, and a body too slow to play. */
export const MOST_MUSCLES = 36;
/** Muscles inside a loop pull against it, so they are used only when a body offers fewer others than this. */
const ENOUGH_OUTSIDE_LOOPS = 4;

/** A place for one muscle. */
export interface Site {
  joint: number;
  class: '|' | '@';
  /** What it turns about, in the model's axes; of any length. */
  axis: Vector;
  /** Parts that it moves on its lighter side. */
  leverage: number;
}

/** By joint: how many parts lie beyond it, or all of them if it is in a loop. */
function partsBeyond({ parts, joints }: Model): number[] {
  const jointsAt = parts.map((): number[] => []);
  joints.forEach(({ from, to }, joint) => {
    jointsAt[from].push(joint);
    jointsAt[to].push(joint);
  });
  return joints.map(({ to }, cut) => {
    const reached = new Set([to]);
    for (const part of reached) {
      for (const joint of jointsAt[part]) if (joint !== cut) reached.add(joints[joint].from).add(joints[joint].to);
    }
    return reached.size;
  });
}

/** What a muscle on a joint turns about. */
export function axisOf({ parts, joints }: Model, joint: number, muscleClass: Site['class']): Vector {
  const { from, to } = joints[joint];
  return muscleClass === '|' ? parts[from].orientation.z : subtract(parts[to].position, parts[from].position);
}

/** Every place where a muscle would move something, or with `keepMuscles` only those that have one. In joint order. */
export function findSites(model: Model, keepMuscles: boolean): Site[] {
  const { parts, joints, neurons } = model;
  const beyond = partsBeyond(model);
  const inLoop = ({ joint }: Site): boolean => beyond[joint] === parts.length;
  // Turning a ball on its own centre moves nothing; turning a solid does.
  const onAxis = parts[0]?.shape === 'ball' ? 1 : 0;
  const given = new Set(neurons.filter(isMuscle).map((muscle) => `${muscle.class}${muscle.joint}`));

  const sites = joints
    .flatMap(({ from, to }, joint): Site[] => {
      const [start, end] = [parts[from].position, parts[to].position];
      if (distance(start, end) < SHORTEST_STICK) return [];
      const far = beyond[joint];
      const near = far === parts.length ? far : parts.length - far;
      return [
        { joint, class: '|', axis: axisOf(model, joint, '|'), leverage: Math.min(near - onAxis, far) },
        { joint, class: '@', axis: axisOf(model, joint, '@'), leverage: Math.min(near, far) - onAxis },
      ];
    })
    .filter((site) => (keepMuscles ? given.has(`${site.class}${site.joint}`) : site.leverage > 0));

  const free = sites.filter((site) => !inLoop(site));
  const usable = keepMuscles || free.length < ENOUGH_OUTSIDE_LOOPS ? sites : free;
  return spreadOut(usable);
}

/** At most `MOST_MUSCLES`, taken evenly along the body, both of a joint or neither. */
function spreadOut(sites: Site[]): Site[] {
  if (sites.length <= MOST_MUSCLES) return sites;
  const joints = [...new Set(sites.map((site) => site.joint))];
  const count = Math.min(joints.length, MOST_MUSCLES / 2);
  const kept = new Set(
    Array.from({ length: count }, (_, i) => joints[Math.floor(((i + 0.5) * joints.length) / count)]),
  );
  return sites.filter((site) => kept.has(site.joint));
}

/** Indexes of the sites that could be the bend muscle, likeliest first: those that swing most of the body sideways. */
export function bendCandidates(sites: readonly Site[]): number[] {
  const promise = ({ leverage, axis }: Site): number => leverage * (0.5 + Math.abs(axis.z));
  return [...sites.keys()].filter((i) => sites[i].class === '|').sort((a, b) => promise(sites[b]) - promise(sites[a]));
}
