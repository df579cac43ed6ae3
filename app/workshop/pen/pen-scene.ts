import { Mesh, MeshBasicMaterial, SphereGeometry, Vector3 } from 'three';
import { Herd } from '../../creatures/herd.js';
import { Puppet } from '../../creatures/puppet.js';
import { Scenery } from '../../scenery/scenery.js';
import { PALETTE } from '../../stage/palette.js';
import type { Stage } from '../../stage/stage.js';
import { PEN_SIZE } from './frame.js';
import type { LivePen } from './live-pen.js';
import { SteeringMarks } from './steering-marks.js';

/** A creature farther than this from the camera's aim, m, was set down anew, and the camera cuts to it. */
const FARTHEST_GLIDE = 8;
const GLIDE_RATE = 3;

const distanceFor = (radius: number): number => 11.5 + 2.3 * radius;

/** Shows the pen on a stage, with a camera that follows. Returns a function that ends it. */
export function showPen(stage: Stage, pen: LivePen): () => void {
  const scenery = new Scenery(stage, { mode: 'classic', size: PEN_SIZE, edge: 'open', terrain: 'flat' });
  const herd = new Herd();
  const marks = new SteeringMarks();
  const spotlight = new Mesh(
    new SphereGeometry(0.3, 16, 12),
    new MeshBasicMaterial({ color: PALETTE.violet, depthTest: false, transparent: true, opacity: 0.85 }),
  );
  stage.scene.add(herd, marks, spotlight);
  stage.look({ pitch: 38, yaw: 20 });
  const aim = new Vector3();
  const center = new Vector3();
  let puppet: Puppet | undefined;
  let framedRadius: number | undefined;

  const markWatched = ({ places }: Puppet): void => {
    const { neurons = [], joints = [] } = pen.species.get()?.model ?? {};
    const neuron = neurons[pen.watched.get() ?? -1];
    const joint = joints[neuron?.joint ?? -1];
    const [from, to] = [places[joint?.from ?? neuron?.part], places[joint?.to ?? neuron?.part]];
    spotlight.visible = from !== undefined && to !== undefined;
    if (spotlight.visible) spotlight.position.lerpVectors(from, to, 0.5);
  };

  const animate = (seconds: number): boolean => {
    const [figure, frame] = [pen.figure.get(), pen.frame.get()];
    if (!figure) {
      spotlight.visible = false;
      return false;
    }
    if (puppet?.figure !== figure) {
      puppet = new Puppet(figure, 'player');
      // The user's own zoom is kept, in proportion.
      const zoom = framedRadius === undefined ? 1 : stage.orbit.getDistance() / distanceFor(framedRadius);
      stage.look({ distance: zoom * distanceFor(figure.radius) });
      framedRadius = figure.radius;
    }
    puppet.pose.set(frame?.pose ?? figure.restPose);
    Object.assign(puppet.walk, frame?.walk);
    const isEasing = herd.draw([puppet], seconds);
    marks.draw(frame);
    markWatched(puppet);
    center.copy(frame?.position ?? { x: 0, y: 0.5, z: 0 });
    const isCut = !frame || aim.distanceTo(center) > FARTHEST_GLIDE;
    stage.look({ target: aim.lerp(center, isCut ? 1 : 1 - Math.exp(-GLIDE_RATE * seconds)) });
    return isEasing || aim.distanceTo(center) > 0.02 || (frame !== undefined && !pen.paused.get());
  };

  const stops = [
    stage.onFrame(animate),
    ...[pen.figure, pen.frame, pen.watched].map((value) => value.watch(() => stage.invalidate())),
  ];
  return () => {
    for (const stop of stops) stop();
    scenery.dispose();
  };
}
