import { Game, Scale, Scene } from 'phaser';
import { BOUNDS, distance, HEALTH, Night, STEP } from './night.js';
import { NightView } from './night-view.js';

/** Seconds of play that one frame may make up for. */
const LONGEST_FRAME = 0.1;
const ENDINGS = { won: 'The night is yours.', lost: 'They got you.' };

const element = (id) => document.getElementById(id);

function statusOf({ outcome, squad }) {
  const left = squad.members.length;
  return ENDINGS[outcome] ?? (squad.hunts.length > 0 ? `${left} left` : `${left} asleep. Go and wake them.`);
}

class Graveyard extends Scene {
  create() {
    this.night = new Night(Number(element('count').value));
    this.view = new NightView(this, this.night);
    this.lag = 0;
    this.keys = this.input.keyboard.addKeys('W,A,S,D,UP,LEFT,DOWN,RIGHT,SPACE');
    this.keys.SPACE.on('down', () => this.night.dropBomb());

    // Each gives up the focus, or the keys would work it again.
    const acting = (action) => (event) => {
      event.target.blur();
      action();
    };
    element('bomb').onclick = acting(() => this.night.dropBomb());
    element('restart').onclick = element('count').onchange = acting(() => this.scene.restart());
  }

  get way() {
    const { isDown, worldX: x, worldY: y } = this.input.activePointer;
    const { position } = this.night.hero;
    if (isDown && distance(position, { x, y }) > 5) return { x: x - position.x, y: y - position.y };
    const held = (...names) => Number(names.some((name) => this.keys[name].isDown));
    return { x: held('D', 'RIGHT') - held('A', 'LEFT'), y: held('S', 'DOWN') - held('W', 'UP') };
  }

  update(_, milliseconds) {
    const { night } = this;
    const seconds = Math.min(milliseconds / 1000, LONGEST_FRAME);
    for (this.lag += seconds; this.lag >= STEP; this.lag -= STEP) night.step(this.way);
    this.view.draw(seconds, night.outcome ? 0 : this.lag);

    element('health').value = night.health / HEALTH;
    element('status').value = statusOf(night);
    element('bomb').disabled = Boolean(night.outcome) || night.world.time < night.bombReadyAt;
  }
}

const { width, height } = BOUNDS;
new Game({
  scale: { parent: 'game', mode: Scale.FIT, autoCenter: Scale.CENTER_BOTH, width, height },
  fps: { smoothStep: false },
  audio: { noAudio: true },
  scene: Graveyard,
});
