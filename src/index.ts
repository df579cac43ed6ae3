export * from '@packhunt/core';
