export * from '@packhunt/core/three';
