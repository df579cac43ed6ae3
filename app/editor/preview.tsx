import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BoxGeometry, Mesh, MeshBasicMaterial, MOUSE, Quaternion, Vector3 } from 'three';
import type { Species, Spot } from '../../src/creatures/internal.js';
import { type Figure, figureOf } from '../creatures/figure.js';
import { Herd } from '../creatures/herd.js';
import { Puppet } from '../creatures/puppet.js';
import { listenToCameraKeys } from '../game/keys.js';
import { type Landscape, Scenery } from '../scenery/scenery.js';
import { PALETTE } from '../stage/palette.js';
import type { HeightAt } from '../stage/pick.js';
import type { Stage } from '../stage/stage.js';
import { StageView } from '../stage/stage-view.js';
import type { LineUp } from './examine.js';
import { lightLamps } from './light-lamps.js';

export interface PreviewProps {
  landscape: Landscape;
  lineUp: LineUp;
  /** The cell that the brush is on, m. */
  cursor: (Spot & { width: number; depth: number }) | undefined;
}

/** From the camera to the middle of the world, in sides of the world. */
const DISTANCE = { narrow: 2, wide: 1.55 };
const FARTHEST = 3000;
const UP = new Vector3(0, 1, 0);

/** Stands each creature on its spot, facing as it will. */
function puppetsOf(lineUp: LineUp, heightAt: HeightAt): Puppet[] {
  const figures = new Map<Species, Figure>();
  return lineUp.map(({ species, spot: { x, z }, post }, index) => {
    const figure = figures.get(species) ?? figureOf(species);
    figures.set(species, figure);
    const puppet = new Puppet(figure, index === 0 ? 'player' : 'enemy');
    const { pose, walk } = puppet;
    Object.assign(walk, post.facing);
    // As it is grown, a body faces -x.
    const turn = new Quaternion().setFromAxisAngle(UP, Math.atan2(walk.z, -walk.x));
    const place = new Vector3(x, heightAt(x, z), z);
    const turnsFrom = 3 * figure.parts.length;
    for (let at = 0; at < turnsFrom; at += 3)
      new Vector3().fromArray(pose, at).applyQuaternion(turn).add(place).toArray(pose, at);
    for (let at = turnsFrom; at < pose.length; at += 4) turn.toArray(pose, at);
    return puppet;
  });
}

/** Shows a level on a stage. However fast it changes, the land is built at most once a frame. */
class Diorama {
  private readonly herd = new Herd(8);
  private readonly marker = new Mesh(
    new BoxGeometry(),
    new MeshBasicMaterial({ color: PALETTE.violet, transparent: true, opacity: 0.5 }),
  );
  private scenery: Scenery | undefined;
  private wanted: PreviewProps | undefined;
  private shown: PreviewProps | undefined;
  private framedAt = 0;
  private isLamplit = false;

  constructor(private readonly stage: Stage) {
    stage.scene.add(this.herd, this.marker);
    stage.orbit.mouseButtons = { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.ROTATE, RIGHT: MOUSE.PAN };
    Object.assign(stage.orbit, { enablePan: true, screenSpacePanning: false, maxDistance: FARTHEST });
    stage.onFrame(() => {
      this.frame();
      this.catchUp();
      if (this.isLamplit) this.scenery?.decals.paint();
      return false;
    });
  }

  show(wanted: PreviewProps): void {
    this.wanted = wanted;
    this.stage.invalidate();
  }

  /** Takes in the whole world whenever its size or the view's shape changes. In between, the camera is the user's. */
  private frame(): void {
    const size = this.wanted?.landscape.size ?? 0;
    const distance = Math.min(FARTHEST, size * (this.stage.camera.aspect > 1.3 ? DISTANCE.wide : DISTANCE.narrow));
    if (distance !== this.framedAt) this.stage.look({ target: { x: 0, y: 0, z: 0.04 * size }, distance, pitch: 48 });
    this.framedAt = distance;
  }

  private catchUp(): void {
    const { stage, wanted, shown, marker } = this;
    if (!wanted || wanted === shown) return;
    const { landscape, lineUp, cursor } = wanted;
    this.shown = wanted;
    if (!this.scenery || landscape !== shown?.landscape) {
      this.scenery?.dispose();
      this.scenery = new Scenery(stage, landscape);
      this.isLamplit = lightLamps(this.scenery, landscape);
    }
    const { heightAt } = this.scenery;
    if (landscape !== shown?.landscape || lineUp !== shown.lineUp)
      this.herd.draw(puppetsOf(lineUp, heightAt), 0, heightAt);
    marker.visible = cursor !== undefined;
    if (!cursor) return;
    marker.position.set(cursor.x, heightAt(cursor.x, cursor.z), cursor.z);
    marker.scale.set(1.02 * cursor.width, 0.8, 1.02 * cursor.depth);
  }
}

export function Preview({ landscape, lineUp, cursor }: PreviewProps): JSX.Element {
  const [diorama, setDiorama] = useState<Diorama>();
  useLayoutEffect(() => diorama?.show({ landscape, lineUp, cursor }), [diorama, landscape, lineUp, cursor]);
  const onStage = (stage: Stage): (() => void) => {
    const listening = new AbortController();
    listenToCameraKeys(stage, listening.signal);
    setDiorama(new Diorama(stage));
    return () => listening.abort();
  };
  return <StageView label="The level in 3D" onStage={onStage} />;
}
