import type { ComponentType } from 'preact';
import type { ScreenProps } from './route.js';

export interface Screen {
  title: string;
  load(): Promise<ComponentType<ScreenProps>>;
}

/** By the first word of the address. Each is fetched when it is first opened. */
export const SCREENS: Record<string, Screen> = {
  '': { title: 'Framsbots', load: async () => (await import('../title/title-screen.js')).TitleScreen },
  levels: { title: 'Levels', load: async () => (await import('../levels/levels-screen.js')).LevelsScreen },
  endless: { title: 'Endless', load: async () => (await import('../endless/endless-screen.js')).EndlessScreen },
  daily: { title: 'Daily level', load: async () => (await import('../daily/daily-screen.js')).DailyScreen },
  challenge: {
    title: 'Challenge',
    load: async () => (await import('../challenge/challenge-screen.js')).ChallengeScreen,
  },
  play: { title: 'Play', load: async () => (await import('../play/play-screen.js')).PlayScreen },
  workshop: { title: 'Workshop', load: async () => (await import('../workshop/workshop-screen.js')).WorkshopScreen },
  editor: { title: 'Level editor', load: async () => (await import('../editor/editor-screen.js')).EditorScreen },
  replay: { title: 'Replay', load: async () => (await import('../replay/replay-screen.js')).ReplayScreen },
  lab: { title: 'Senses lab', load: async () => (await import('../lab/lab-screen.js')).LabScreen },
  'your-level': {
    title: 'Your level',
    load: async () => (await import('../your-level/your-level-screen.js')).YourLevelScreen,
  },
  recording: {
    title: 'Recording',
    load: async () => (await import('../recording/recording-screen.js')).RecordingScreen,
  },
  data: { title: 'Your data', load: async () => (await import('../backup/backup-screen.js')).BackupScreen },
  library: {
    title: 'The Packhunt library',
    load: async () => (await import('../library/library-screen.js')).LibraryScreen,
  },
  arena: { title: 'Tank arena', load: async () => (await import('../arena/arena-screen.js')).ArenaScreen },
};
