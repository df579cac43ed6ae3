export * from '@packhunt/core/tactics';
