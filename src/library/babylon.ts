export * from '@packhunt/core/babylon';
