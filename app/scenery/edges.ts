import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  type IUniform,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  OctahedronGeometry,
  PlaneGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { Instances } from '../stage/instances.js';
import { PALETTE } from '../stage/palette.js';
import { patchShader } from '../stage/patch-shader.js';
import { FAR } from './land.js';
import type { Theme } from './themes.js';

/** Of the lake about a teleport level's island, m. */
export const WATER_LEVEL = -1.8;
const CURTAIN_HEIGHT = 2.6;
const MOST_POSTS_A_SIDE = 150;

const lit = (): Material => new MeshLambertMaterial({ flatShading: true });

/** Copies of a shape round the edge, about `spacing` apart. `shapeFor` gets the true spacing, which runs along +x. */
function lineEdge(
  size: number,
  spacing: number,
  color: number,
  shapeFor: (span: number) => BufferGeometry,
  material = lit(),
): Instances {
  const count = Math.min(MOST_POSTS_A_SIDE, Math.ceil(size / spacing));
  const copies = new Instances(shapeFor(size / count), material);
  copies.castShadow = !material.transparent;
  for (let at = 0; at < 4 * count; at++) {
    const place = new Matrix4().makeTranslation(((at % count) / count - 0.5) * size, 0, size / 2);
    copies.put(
      place.premultiply(new Matrix4().makeRotationY((Math.floor(at / count) * Math.PI) / 2)),
      new Color(color),
    );
  }
  return copies;
}

export function fence(size: number): Group {
  const post = (): BufferGeometry =>
    mergeGeometries([
      new BoxGeometry(0.36, 1.7, 0.36).translate(0, 0.85, 0),
      new ConeGeometry(0.3, 0.3, 4).rotateY(Math.PI / 4).translate(0, 1.85, 0),
    ]);
  const rails = (span: number): BufferGeometry =>
    mergeGeometries([0.55, 1.25].map((y) => new BoxGeometry(span, 0.26, 0.14).translate(span / 2, y, 0)));
  return new Group().add(lineEdge(size + 0.4, 3, 0xfff6e2, post), lineEdge(size + 0.4, 3, 0xf3dfbd, rails));
}

/** Pennants that mark where the field ends, and stop nobody. */
export function pennants(size: number): Group {
  const pole = (): BufferGeometry => new CylinderGeometry(0.05, 0.05, 1.7, 4).translate(0, 0.85, 0);
  const flag = (): BufferGeometry =>
    new ConeGeometry(0.3, 0.9, 3)
      .rotateZ(-Math.PI / 2)
      .scale(1, 1, 0.25)
      .translate(0.45, 1.4, 0);
  return new Group().add(lineEdge(size, 10, PALETTE.paper, pole), lineEdge(size, 10, PALETTE.teal, flag));
}

/** A curtain of light between crystals. */
export function portals(size: number, time: IUniform<number>): Group {
  const light = new MeshBasicMaterial({
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
  patchShader(light, {
    uniforms: { time },
    vertex: {
      common: 'varying vec3 vPlace;',
      begin_vertex: 'vPlace = (instanceMatrix * vec4(position, 1)).xyz;',
    },
    fragment: {
      common: 'uniform float time; varying vec3 vPlace;',
      color_fragment: /* glsl */ `
        float up = vPlace.y / ${CURTAIN_HEIGHT};
        float zigzag = abs(fract((vPlace.x + vPlace.z) / 2.0) - 0.5);
        float band = smoothstep(0.3, 0.4, abs(fract(2.5 * up + zigzag - 0.5 * time) - 0.5));
        diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.9, 0.85, 1), max(band, smoothstep(0.1, 0.04, up)));
        diffuseColor.a = (1.0 - up) * (0.65 + 0.3 * band);`,
    },
  });
  const curtain = (span: number): BufferGeometry =>
    new PlaneGeometry(span, CURTAIN_HEIGHT).translate(span / 2, CURTAIN_HEIGHT / 2, 0);
  const crystal = (): BufferGeometry => new OctahedronGeometry(0.55).scale(1, 2, 1).translate(0, 2.4, 0);
  const glowing = new MeshLambertMaterial({ flatShading: true, emissive: 0x4a2fb0 });
  return new Group().add(
    lineEdge(size, size, PALETTE.violet, curtain, light),
    lineEdge(size, 12, 0xb9a2ff, crystal, glowing),
  );
}

export function lake(size: number, theme: Theme, time: IUniform<number>): Mesh {
  const water = patchShader(new MeshLambertMaterial({ color: theme.water }), {
    uniforms: { time, shore: { value: size / 2 } },
    vertex: { common: 'varying vec2 vSpot;', begin_vertex: 'vSpot = position.xz;' },
    fragment: {
      common: 'uniform float time, shore; varying vec2 vSpot;',
      color_fragment: /* glsl */ `
        // Pits in the island reach below the lake.
        if (max(abs(vSpot.x), abs(vSpot.y)) < shore - 0.01) discard;
        float away = length(max(abs(vSpot) - shore, 0.0)) + 0.2 * sin(0.9 * (vSpot.x + vSpot.y) + time);
        float ripple = smoothstep(0.8, 0.9, sin(1.9 * away - time)) * smoothstep(9.0, 0.0, away);
        diffuseColor.rgb *= mix(1.15, 0.8, smoothstep(0.0, 25.0, away));
        diffuseColor.rgb = mix(diffuseColor.rgb, vec3(1), max(0.4 * ripple, 0.8 * smoothstep(0.7, 0.6, away)));`,
    },
  });
  const surface = new PlaneGeometry(2 * FAR, 2 * FAR, 16, 16).rotateX(-Math.PI / 2).translate(0, WATER_LEVEL, 0);
  // After the land, so that what the island hides is never shaded.
  return Object.assign(new Mesh(surface, water), { receiveShadow: true, renderOrder: 1 });
}
