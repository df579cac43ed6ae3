import { findOnPath } from './on-path.js';

/** The one that `PACKHUNT_FIREFOX` names, else one on the path. Without one, the test that needs it fails. */
export function findFirefox(): string {
  const found = process.env.PACKHUNT_FIREFOX ?? findOnPath('firefox-esr', 'firefox');
  if (found) return found;
  throw new Error('Firefox is needed: install firefox-esr, or set PACKHUNT_FIREFOX to its path');
}
