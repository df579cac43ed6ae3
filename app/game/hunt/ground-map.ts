import { clamp } from '@packhunt/core/math';
import { DataTexture, LinearFilter, Mesh, PlaneGeometry, RedFormat, ShaderMaterial } from 'three';
import type { Spot } from '../../../src/creatures/internal.js';

/** For a shader that is given a map's `uniforms`: its value at a spot, from 0 to 1. */
export const GROUND_MAP_GLSL = /* glsl */ `
  uniform sampler2D map;
  uniform float mapSize;
  float mapAt(vec2 spot) { return texture2D(map, spot / mapSize + 0.5).r; }`;

const VERTEX_SHADER = /* glsl */ `
  varying vec2 vSpot;
  void main() {
    vSpot = position.xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1);
  }`;

/** A value from 0 to 255 for each cell of a square round the middle, as a texture. */
export class GroundMap {
  readonly columns: number;
  readonly cells: Uint8Array;
  readonly texture: DataTexture;

  /** Cells are as small as `cellSize`, m, unless that takes more than `mostColumns`. */
  constructor(
    readonly size: number,
    cellSize: number,
    mostColumns: number,
  ) {
    this.columns = Math.min(mostColumns, Math.ceil(size / cellSize));
    this.cells = new Uint8Array(this.columns ** 2);
    this.texture = new DataTexture(this.cells, this.columns, this.columns, RedFormat);
    Object.assign(this.texture, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
  }

  get uniforms() {
    return { map: { value: this.texture }, mapSize: { value: this.size } };
  }

  /** Visits the cells of a square that reaches `reach` to each side of a spot. */
  forEachNear({ x, z }: Spot, reach: number, visit: (cell: number, x: number, z: number) => void): void {
    const { columns, size } = this;
    const indexOf = (metres: number): number => clamp(Math.floor((metres / size + 0.5) * columns), 0, columns - 1);
    const middleOf = (index: number): number => ((index + 0.5) / columns - 0.5) * size;
    for (let row = indexOf(z - reach); row <= indexOf(z + reach); row++) {
      for (let column = indexOf(x - reach); column <= indexOf(x + reach); column++)
        visit(row * columns + column, middleOf(column), middleOf(row));
    }
  }

  /** A sheet for the ground's decals. `paint` is GLSL that sets `gl_FragColor` from `value`. */
  sheet(paint: string, renderOrder: number): Mesh {
    const material = new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: VERTEX_SHADER,
      fragmentShader: `varying vec2 vSpot; ${GROUND_MAP_GLSL}\nvoid main() { float value = mapAt(vSpot); ${paint} }`,
      transparent: true,
    });
    material.addEventListener('dispose', () => this.texture.dispose());
    const sheet = new Mesh(new PlaneGeometry(this.size, this.size).rotateX(-Math.PI / 2), material);
    return Object.assign(sheet, { renderOrder });
  }
}
