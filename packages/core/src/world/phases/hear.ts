import { copy } from '../../math/directions.js';
import { volumeAt } from '../../senses/hearing.js';
import { attitudeMask } from '../../targeting/teams.js';
import { freshNews, learn } from '../knowledge.js';
import type { State } from '../state.js';

/** Plays the sounds made since the last step. A listener learns where the sound was, never where its maker is. */
export function hear(state: State): void {
  if (state.sounds.length === 0) return;
  let keenest = 0;
  for (const { settings } of state.hearers) keenest = Math.max(keenest, settings.hearing?.range ?? 0);
  for (const sound of state.sounds.splice(0)) {
    const { position, maker, tag } = sound;
    for (const member of state.within(position, keenest * (sound.loudness as number) + 1e-6)) {
      const { agent, settings } = member;
      if (!settings.hearing?.enabled || member === maker) continue;
      if (maker && !(state.regard(member.slot, maker.slot) & attitudeMask(settings.hearing.detects))) continue;
      const volume = volumeAt(state.rays, settings.hearing, agent, { ...sound, maker: maker?.agent });
      if (volume === undefined) continue;
      const noise = { position, volume, tag, time: state.time };
      if (member.noise?.time !== state.time || volume >= member.noise.volume) member.noise = noise;
      if (maker) learn(state, member, maker, freshNews(state, maker, 'sound', position));
      state.events.emit('heard', { agent, maker: maker?.agent, ...noise, position: copy(position) });
    }
  }
}
