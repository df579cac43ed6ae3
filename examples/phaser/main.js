import { readTiled } from '@packhunt/core/2d';
import { Game, Scale, Scene } from 'phaser';
import mapText from './gallery.tmj?raw';
import { GalleryView } from './gallery-view.js';
import { Heist, STEP } from './heist.js';
import { bindButtons, showHud } from './hud.js';
import tilesUrl from './tiles.png?no-inline';

// One map serves both: Phaser draws its tiles, and Packhunt takes its walls and objects.
const level = await readTiled(mapText, { name: 'gallery.tmj', walls: ['Walls', 'Furniture', 'Ferns'] });

/** Seconds of play that one frame may make up for. */
const LONGEST_FRAME = 0.25;
const DOUBLE_CLICK_MILLISECONDS = 350;

class Gallery extends Scene {
  preload() {
    this.load.image('tiles', tilesUrl);
    this.load.tilemapTiledJSON('gallery', JSON.parse(mapText));
  }

  create() {
    const heist = new Heist(level);
    this.heist = heist;
    this.view = new GalleryView(this, heist, level);
    this.lag = 0;
    this.isHurrying = false;
    this.keys = this.input.keyboard.addKeys('W,A,S,D,UP,LEFT,DOWN,RIGHT,SHIFT,SPACE,R');

    const actions = {
      coin: () => heist.throwCoin(),
      rewind: () => heist.facts.outcome === 'caught' && heist.rewind(),
      restart: () => this.scene.restart(),
    };
    bindButtons(actions);
    this.keys.SPACE.on('down', actions.coin);
    this.keys.R.on('down', actions.rewind);
    let lastClick = -Infinity;
    this.input.on('pointerdown', ({ worldX, worldY, downTime }) => {
      this.isHurrying = downTime - lastClick < DOUBLE_CLICK_MILLISECONDS;
      lastClick = downTime;
      heist.walkTo({ x: worldX, y: worldY });
    });
  }

  update(_, milliseconds) {
    const held = (...names) => Number(names.some((name) => this.keys[name].isDown));
    const way = { x: held('D', 'RIGHT') - held('A', 'LEFT'), y: held('S', 'DOWN') - held('W', 'UP') };
    if (way.x || way.y) this.isHurrying = false;
    const seconds = Math.min(milliseconds / 1000, LONGEST_FRAME);
    for (this.lag += seconds; this.lag >= STEP; this.lag -= STEP) {
      this.heist.step({ way, isRunning: this.isHurrying || this.keys.SHIFT.isDown });
    }
    this.view.draw(seconds);
    showHud(this.heist);
  }
}

const { width, height } = level.bounds;
new Game({
  backgroundColor: '#080a14',
  scale: { parent: 'game', mode: Scale.FIT, autoCenter: Scale.CENTER_BOTH, width, height },
  fps: { smoothStep: false },
  audio: { noAudio: true },
  scene: Gallery,
});
