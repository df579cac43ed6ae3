export interface Quality {
  /** The most drawn pixels to a CSS pixel, along one side. */
  pixelRatio: number;
  /** Side of the shadow map, or 0 for no shadows. */
  shadowSize: number;
}

/** Best first. */
export const QUALITIES: readonly Quality[] = [
  { pixelRatio: 2, shadowSize: 2048 },
  { pixelRatio: 1.4, shadowSize: 2048 },
  { pixelRatio: 1, shadowSize: 1024 },
  { pixelRatio: 0.75, shadowSize: 0 },
  { pixelRatio: 0.5, shadowSize: 0 },
];

/** The rank to start at without a GPU, and that the `low` setting keeps. */
export const MODEST_RANK = 3;

/** Above the 1/30 s of a device that is saving its battery, s. */
const SLOW_FRAME = 1 / 26;
const JUDGED = { seconds: 1.5, frames: 5 };

/** Tells when frames have been slow for a while. One hitch, such as a level loading, does not count. */
export class FrameJudge {
  private seconds = 0;
  private frames = 0;
  private slowFrames = 0;

  /** Takes the time between two frames drawn in a row. */
  isStruggling(seconds: number): boolean {
    this.seconds += seconds;
    this.frames++;
    if (seconds > SLOW_FRAME) this.slowFrames++;
    if (this.seconds < JUDGED.seconds || this.frames < JUDGED.frames) return false;
    const struggling = this.slowFrames > this.frames / 2;
    this.seconds = this.frames = this.slowFrames = 0;
    return struggling;
  }
}

/** Whether WebGL would run on the CPU. Throws if there is no WebGL at all. */
export function isSoftwareRendered(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) throw new Error('no WebGL 2');
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}
