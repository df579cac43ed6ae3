import { Color, Matrix4, MeshBasicMaterial, PlaneGeometry } from 'three';
import { Herd } from '../../creatures/herd.js';
import { Puppet } from '../../creatures/puppet.js';
import { Scenery } from '../../scenery/scenery.js';
import { Instances } from '../../stage/instances.js';
import { PALETTE } from '../../stage/palette.js';
import type { Stage } from '../../stage/stage.js';
import { PEN_SIZE } from '../pen/frame.js';
import { HEAT_SECONDS, POSES_PER_SECOND, type Run } from './heat.js';
import { type Heat, type Race, secondsInto } from './race.js';

const CHALK = new Color(0xffffff);
const LEADER = new Color(PALETTE.berry);
/** m */
const TRACK = { behind: 3, length: 30, markEvery: 5, lift: 0.04 };
/** The stretch of track that the camera frames, m: about what the usual pace covers. */
const FRAMED = 13;

const laneWidthFor = ({ runs }: Heat): number => 1.8 * runs[0].figure.radius;
/** The first lane is the nearest. */
const laneOf = (heat: Heat, runner: number): number => ((heat.runs.length - 1) / 2 - runner) * laneWidthFor(heat);

export const distanceAt = ({ distances }: Run, seconds: number): number =>
  distances[Math.floor(seconds * POSES_PER_SECOND)];

function pose(puppet: Puppet, { poses, figure }: Run, seconds: number, lane: number): void {
  const at = seconds * POSES_PER_SECOND;
  const [before, after] = [poses[Math.floor(at)], poses[Math.ceil(at)]];
  puppet.pose.set(before.map((value, index) => value + (after[index] - value) * (at % 1)));
  for (let part = 0; part < figure.parts.length; part++) puppet.pose[3 * part + 2] += lane;
  puppet.walk.x = 1;
}

/** The lanes, a mark every few metres, and a line that keeps level with the leader. */
function chalkTrack(lines: Instances, heat: Heat, lead: number): void {
  const width = laneWidthFor(heat);
  const across = heat.runs.length * width;
  const draw = (x: number, z: number, long: number, wide: number, color = CHALK): void =>
    lines.put(new Matrix4().makeScale(long, 1, wide).setPosition(x, TRACK.lift, z), color);
  lines.reset();
  for (let edge = 0; edge <= heat.runs.length; edge++) {
    draw((TRACK.length - TRACK.behind) / 2, edge * width - across / 2, TRACK.length + TRACK.behind, 0.14);
  }
  for (let x = 0; x <= TRACK.length; x += TRACK.markEvery) draw(x, 0, x === 0 ? 0.4 : 0.08, across);
  draw(lead, 0, 0.18, across, LEADER);
}

/** Shows a race on a stage. Returns a function that ends it. */
export function showRace(stage: Stage, race: Race): () => void {
  const scenery = new Scenery(stage, { mode: 'classic', size: PEN_SIZE, edge: 'open', terrain: 'flat' });
  const herd = new Herd(10);
  const chalk = new MeshBasicMaterial({ transparent: true, opacity: 0.8, depthWrite: false });
  const lines = new Instances(new PlaneGeometry().rotateX(-Math.PI / 2), chalk);
  stage.scene.add(herd, lines);
  stage.look({ pitch: 36, yaw: 24 });
  let shown: { heat: Heat; puppets: Puppet[] } | undefined;

  const animate = (elapsed: number): boolean => {
    const heat = race.heat.get();
    if (!heat) return false;
    if (!shown) stage.look({ distance: 1.7 * Math.max(FRAMED + 4, heat.runs.length * laneWidthFor(heat)) });
    if (shown?.heat !== heat) shown = { heat, puppets: heat.runs.map(({ figure }) => new Puppet(figure, 'player')) };
    const seconds = secondsInto(heat);
    shown.puppets.forEach((puppet, runner) => {
      pose(puppet, heat.runs[runner], seconds, laneOf(heat, runner));
    });
    herd.draw(shown.puppets, elapsed);
    const lead = Math.max(...heat.runs.map((run) => distanceAt(run, seconds)));
    chalkTrack(lines, heat, lead);
    stage.look({ target: { x: Math.max(FRAMED / 2, lead - FRAMED / 2), y: 0, z: 1 } });
    return seconds < HEAT_SECONDS;
  };

  const stops = [stage.onFrame(animate), race.heat.watch(() => stage.invalidate())];
  return () => {
    for (const stop of stops) stop();
    scenery.dispose();
  };
}
