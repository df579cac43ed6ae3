export * from '@packhunt/core/recorder';
