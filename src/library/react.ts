export * from '@packhunt/core/react';
