import { findOnPath } from './on-path.js';

/** How to launch Chromium: the one that `PACKHUNT_CHROMIUM` names, else one on the path, else Playwright's own. */
export const CHROMIUM = {
  executablePath: process.env.PACKHUNT_CHROMIUM ?? findOnPath('chromium', 'chromium-browser', 'google-chrome'),
  args: ['--enable-unsafe-swiftshader', '--use-angle=swiftshader', '--disable-quic', '--mute-audio'],
};
