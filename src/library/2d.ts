export * from '@packhunt/core/2d';
