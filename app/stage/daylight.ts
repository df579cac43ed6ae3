import { DirectionalLight, Group, HemisphereLight, Matrix4, Vector3 } from 'three';

/** Toward the sun: behind the usual camera's left shoulder, and low enough for long shadows. */
const SUNWARD = new Vector3(-0.55, 0.75, 0.37).normalize();
const FROM_SUN_AXES = new Matrix4().lookAt(SUNWARD, new Vector3(), new Vector3(0, 1, 0));
const TO_SUN_AXES = FROM_SUN_AXES.clone().invert();

/** A warm sun and a cool sky, so that shadows are coloured and not grey. */
export class Daylight extends Group {
  readonly sun = new DirectionalLight(0xfff0d2, 2.2);
  readonly sky = new HemisphereLight(0xd6e0ff, 0xe8cdb0, 1.75);

  constructor() {
    super();
    this.add(this.sun, this.sun.target, this.sky);
    this.sun.shadow.radius = 2.5;
    this.sun.shadow.bias = -0.0004;
  }

  /** 0 turns shadows off. */
  setShadowSize(size: number): void {
    this.sun.castShadow = size > 0;
    this.sun.shadow.dispose();
    this.sun.shadow.map = null;
    if (size > 0) this.sun.shadow.mapSize.setScalar(size);
  }

  /** Spends the shadow map on what lies within `reach` of `center`. */
  aim(center: Vector3, reach: number): void {
    const { position, target, shadow } = this.sun;
    // Whole steps of size and whole texels of place keep shadows' edges from crawling as the camera moves.
    const half = 1.25 ** Math.ceil(Math.log(reach) / Math.log(1.25));
    const texel = (2 * half) / shadow.mapSize.x;
    target.position.copy(center).applyMatrix4(TO_SUN_AXES).divideScalar(texel).round();
    target.position.multiplyScalar(texel).applyMatrix4(FROM_SUN_AXES);
    position.copy(target.position).addScaledVector(SUNWARD, 2 * half);
    shadow.normalBias = 1.5 * texel;
    Object.assign(shadow.camera, { left: -half, right: half, bottom: -half, top: half, near: 0, far: 4 * half });
    shadow.camera.updateProjectionMatrix();
  }
}
