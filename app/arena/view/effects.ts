import type { Vector } from 'packhunt';
import type { Burst, Specks } from '../../game/scene/specks.js';
import { playSound } from '../../sound/sounds.js';
import { type Note, type Placing, playNotes } from '../../sound/synth.js';
import { PALETTE } from '../../stage/palette.js';
import { type Battle, POINTS } from '../sim/battle.js';
import type { BattleEvent } from '../sim/battleground.js';
import { along, distance } from '../sim/ground.js';
import type { Tank } from '../sim/tank.js';
import type { Signs } from './signs.js';
import { lookOf } from './tank-figure.js';

const beeps = (wave: Note['wave'], volume: number, ...pitches: number[]): Note[] =>
  pitches.map((from, at) => ({ wave, from, seconds: 0.14, volume, delay: 0.08 * at }));

const NOTES = {
  shot: [
    { wave: 'triangle', from: 320, to: 60, seconds: 0.2, volume: 0.6 },
    { wave: 'noise', from: 2200, to: 400, seconds: 0.12, volume: 0.5 },
  ],
  blast: [
    { wave: 'sine', from: 130, to: 30, seconds: 0.7, volume: 0.9 },
    { wave: 'noise', from: 1100, to: 90, seconds: 0.8, volume: 0.9 },
  ],
  suspicious: [{ wave: 'triangle', from: 300, to: 460, seconds: 0.25, volume: 0.25 }],
  spotted: beeps('square', 0.12, 660, 990),
  signal: beeps('sine', 0.25, 1400, 1400, 1870),
} satisfies Record<string, Note[]>;

const SMOKE: Burst = { count: 5, colors: [PALETTE.paper], size: 0.35, speed: 3, lift: 1, gravity: 0, seconds: 0.4 };
const CHIPS: Burst = { ...SMOKE, count: 9, colors: [PALETTE.stone, PALETTE.paper], size: 0.22, speed: 7, gravity: 14 };
const SPARKS: Burst = { ...CHIPS, count: 14, colors: [PALETTE.sun, 0xff7a2e], speed: 10 };
const FIRE: Burst = { ...SPARKS, count: 20, size: 0.85, speed: 6, lift: 3, gravity: -2, seconds: 0.7 };
const WRECKAGE: Burst = { ...CHIPS, count: 22, size: 0.35, speed: 12, lift: 10, seconds: 1.1 };

/** Turns what happens in a battle into sounds, specks and words. */
export class Effects {
  constructor(
    private readonly battle: Battle,
    private readonly specks: Specks,
    private readonly signs: Signs,
  ) {
    const { world, player } = battle;
    world.on('suspicious', ({ agent }) => playNotes(NOTES.suspicious, this.heardFrom(agent.position)));
    world.on('spotted', ({ agent }) => playNotes(NOTES.spotted, this.heardFrom(agent.position)));
    world.on('signalSent', ({ agent }) => playNotes(NOTES.signal, this.heardFrom(agent.position)));
    world.on('signalReceived', ({ agent, accepted }) => accepted && signs.say('On my way!', agent.position));
    world.on('forgotten', ({ agent }) => {
      if (player.armour === 0 || agent.removed || agent === player.agent) return;
      signs.say('Gave up', agent.position);
      playSound('sigh', this.heardFrom(agent.position));
    });
  }

  play(event: BattleEvent<Tank>): void {
    const { specks, signs } = this;
    const { player } = this.battle;
    switch (event.type) {
      case 'fired': {
        const { position, forward } = event.tank.agent;
        specks.emit(along(position, forward, 2.2), SMOKE);
        playNotes(NOTES.shot, { ...this.heardFrom(position), pitch: event.tank === player ? 1 : 0.75 });
        break;
      }
      case 'missed':
        specks.emit(event.position, CHIPS);
        playSound('step', { ...this.heardFrom(event.position), volume: 2 });
        break;
      case 'struck':
        specks.emit(event.tank.position, SPARKS);
        playSound(event.tank === player ? 'bite' : 'crash', this.heardFrom(event.tank.position));
        if (event.isAmbush) signs.say(`Ambush! +${POINTS.ambush}`, event.tank.position);
        break;
      case 'destroyed':
        specks.emit(event.tank.position, FIRE);
        specks.emit(event.tank.position, { ...WRECKAGE, colors: [lookOf(event.tank).color, PALETTE.ink] });
        playNotes(NOTES.blast, this.heardFrom(event.tank.position));
        if (event.tank !== player) signs.say(`+${POINTS.destroyed}`, event.tank.position);
        break;
      default:
        playSound(({ wave: 'teleport', cleared: 'life', won: 'won', lost: 'lost' } as const)[event.type]);
    }
  }

  private heardFrom(place: Vector): Placing {
    const ear = this.battle.player.position;
    return { pan: Math.tanh((place.x - ear.x) / 25), volume: 1 / (1 + distance(ear, place) / 25) };
  }
}
