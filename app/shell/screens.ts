import type { ComponentType } from 'preact';
import type { ScreenProps } from './route.js';

export interface Screen {
  title: string;
  load(): Promise<ComponentType<ScreenProps>>;
}

/** By the first word of the address. Each is fetched when it is first opened. */
export const SCREENS: Record<string, Screen> = {
  '': { title: 'Framsbots', load: async () => (await import('../title/title-screen.js')).TitleScreen },
};
