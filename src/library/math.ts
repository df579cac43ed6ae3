export * from '@packhunt/core/math';
