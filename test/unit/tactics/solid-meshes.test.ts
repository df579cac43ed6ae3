import { World } from '@packhunt/core';
import { Floor } from '@packhunt/core/tactics';
import { addObstacles } from '@packhunt/core/three';
import * as THREE from 'three';
import { describe, expect, it } from 'vitest';
import { Triangles } from '../../../packages/core/src/geometry/triangles.js';
import { CLOSED_PART, MESH_PARTS, PART_KIND } from '../../../packages/core/src/kernel/layout/bvh.js';
import { at } from './levels.js';
import { trianglesOf, yard } from './scenery.js';

const SHAPES = {
  box: new THREE.BoxGeometry(10, 10, 10),
  sphere: new THREE.SphereGeometry(5, 12, 8),
  cylinder: new THREE.CylinderGeometry(5, 5, 10, 12),
  cone: new THREE.CylinderGeometry(0, 9, 10, 12),
  capsule: new THREE.CapsuleGeometry(5, 2, 3, 12),
  torus: new THREE.TorusGeometry(3, 2.9, 8, 12),
};

describe("three.js's shapes", () => {
  it.each(Object.entries(SHAPES))('a %s is one closed part', (_, geometry) => {
    const { positions, indices } = trianglesOf(geometry);
    const triangles = new Triangles(Float64Array.from(positions), Int32Array.from(indices));
    const words = new Int32Array(triangles.bytes.buffer);
    expect([[...triangles.partBoxes()].length, words[words[MESH_PARTS] + PART_KIND]]).toEqual([1, CLOSED_PART]);
  });

  it.each(['box', 'sphere', 'cylinder', 'capsule'])('a %s has no floor inside, even if it is mirrored', (name) => {
    for (const mirror of [1, -1]) {
      const { world } = yard(8);
      const mesh = new THREE.Mesh(SHAPES[name]);
      mesh.scale.x = mirror;
      addObstacles(world, mesh);
      expect(Floor.fromObstacles(world).nearest(at(0, 0))).toBeUndefined();
    }
  });

  it('a box that is drawn from within is a room', () => {
    const world = new World();
    addObstacles(world, new THREE.Mesh(SHAPES.box, new THREE.MeshBasicMaterial({ side: THREE.BackSide })));
    expect(Floor.fromObstacles(world).distance(at(-4, 0, -5), at(4, 0, -5))).toBe(8);
  });
});
