import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

/** How to launch Chromium: the one that `PACKHUNT_CHROMIUM` names, else one on the path, else Playwright's own. */
export const CHROMIUM = {
  executablePath: process.env.PACKHUNT_CHROMIUM ?? onPath,
  args: ['--enable-unsafe-swiftshader', '--use-angle=swiftshader', '--disable-quic', '--mute-audio'],
};
