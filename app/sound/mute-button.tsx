import { Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { changeSettings, settings } from '../store/settings.js';
import { useValue } from '../store/value.js';
import { Button } from '../ui/button.js';

export const toggleMute = (): void => changeSettings({ muted: !settings.get().muted });

export function MuteButton(): JSX.Element {
  const { muted } = useValue(settings);
  return <Button icon={muted ? VolumeX : Volume2} label={muted ? 'Unmute' : 'Mute'} onClick={toggleMute} />;
}
