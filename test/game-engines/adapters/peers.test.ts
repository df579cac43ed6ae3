import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import RAPIER from '@dimforge/rapier3d-compat';
import { World } from '@packhunt/core';
import React from 'react';
import { REVISION } from 'three';
import { expect, inject, it } from 'vitest';
import { ROOT } from '../installs.mjs';

const manifestIn = (...path) => JSON.parse(readFileSync(join(...path, 'package.json'), 'utf8'));
const installed = (name) => join(inject('folder'), 'node_modules', name);
const versionOf = (name) => manifestIn(installed(name)).version;
const { peerDependencies } = manifestIn(installed('@packhunt/core'));

it.each(Object.entries(peerDependencies))('%s is installed at this end of %s', (name, range) => {
  const lowest = [...range.replace('>=', '').split('.'), 0, 0].slice(0, 3).join('.');
  expect(Math.sign(versionOf(name).localeCompare(lowest, 'en', { numeric: true }))).toBe(
    inject('end') === 'oldest' ? 0 : 1,
  );
});

it('both packages state the same ranges', () => {
  expect(manifestIn(ROOT).peerDependencies).toEqual(peerDependencies);
});

it("the tests get this end's engines and the packed core, not the root's", async () => {
  await RAPIER.init();
  expect([`0.${REVISION}.0`, RAPIER.version(), React.version.split('-')[0]]).toEqual([
    versionOf('three'),
    versionOf('@dimforge/rapier3d-compat'),
    versionOf('react'),
  ]);
  expect(AbstractMesh).toBe((await import(installed('@babylonjs/core/Meshes/abstractMesh.js'))).AbstractMesh);
  expect(World).toBe((await import(installed('@packhunt/core/dist/index.js'))).World);
});
