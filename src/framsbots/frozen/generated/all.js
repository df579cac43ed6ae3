// Written by `npm run freeze-pursuit`.
import { thaw as thaw1 } from './pursuit-1.js';
export const THAWS = [thaw1];
