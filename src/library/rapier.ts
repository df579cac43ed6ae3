export * from '@packhunt/core/rapier';
