// Draws a heist with Phaser. It changes nothing in the game but the fog.
import { outlinesOf, viewPolygon } from '@packhunt/core/2d';
import { FOG_CELL } from './heist.js';
import { Shade } from './shade.js';

const CONE_COLOURS = { patrol: 0xffe14d, return: 0xffe14d, chase: 0xff4747, 'cut-off': 0xff4747, wary: 0xff8a1f };
const GEM_COLOURS = { ruby: 0xff4d6d, sapphire: 0x55aaff, emerald: 0x3ee08f };
const BARKS = {
  wonder: 'Huh?',
  investigate: "I'll have a look.",
  chase: 'Stop, thief!',
  'cut-off': "I'll head her off!",
  watch: 'I can see you!',
  search: 'Spread out!',
  'give-up': 'Gone.',
};
const LETTERING = { fontFamily: 'system-ui, sans-serif', fontSize: '15px', stroke: '#080a14', strokeThickness: 4 };
/** How much it hides, up to 255. The thief has studied the plans, so even rooms that she has not seen show through. */
const FOG = { explored: 45, unexplored: 95 };
const DEPTH = { darkness: 1, cones: 2, walls: 3, people: 4, ferns: 5, fog: 6, marks: 7 };

function addPerson(scene, coat, hat) {
  const shoulders = scene.add.ellipse(0, 0, 14, 24, coat).setStrokeStyle(1.5, 0x080a14);
  const peak = scene.add.ellipse(6, 0, 9, 10, 0x080a14);
  const head = scene.add.circle(1, 0, 6.5, hat).setStrokeStyle(1.5, 0x080a14);
  return scene.add.container(0, 0, [shoulders, peak, head]).setDepth(DEPTH.people);
}

function drawFern(graphics, { center: { x, y }, radius }) {
  graphics.fillStyle(0x16402f, 0.7).fillCircle(x, y, radius);
  for (let leaf = 0; leaf < 11; leaf++) {
    const at = (turn, reach) => {
      const angle = (2 * Math.PI * (leaf + turn)) / 11 + x;
      return { x: x + reach * radius * Math.cos(angle), y: y + reach * radius * Math.sin(angle) };
    };
    graphics.fillStyle(leaf % 2 ? 0x2f8a57 : 0x256f49, 0.85);
    graphics.fillPoints([at(0, 0.15), at(-0.42, 0.62), at(0, 1.1), at(0.42, 0.62)], true);
  }
}

export class GalleryView {
  #scene;
  #heist;
  #wasBlackout;

  constructor(scene, heist, { bounds }) {
    this.#scene = scene;
    this.#heist = heist;
    const map = scene.make.tilemap({ key: 'gallery' });
    const tiles = map.addTilesetImage('tiles');
    map.createLayer('Ground', tiles);
    map.createLayer('Walls', tiles).setDepth(DEPTH.walls);
    this.#drawFurniture();

    this.darkness = new Shade(scene, 'darkness', bounds, 8);
    this.darkness.image.setDepth(DEPTH.darkness);
    this.fog = new Shade(scene, 'fog', bounds, FOG_CELL);
    this.fog.image.setDepth(DEPTH.fog);
    this.fogAlphas = new Float32Array(heist.fog.visible.length).fill(FOG.unexplored);
    this.cones = scene.add.graphics().setDepth(DEPTH.cones);
    this.marks = scene.add.graphics().setDepth(DEPTH.marks);
    this.thief = addPerson(scene, 0x20c9b0, 0xf4f1ea);
    this.guards = new Map(heist.guards.map((guard) => [guard, addPerson(scene, 0x3d63c9, 0xffd45c)]));
    for (const [text, { x, y }] of Object.entries({ exit: heist.exit, fuses: heist.fuseBox })) {
      scene.add
        .text(x, y + 29, text, LETTERING)
        .setOrigin(0.5)
        .setDepth(DEPTH.marks);
    }

    heist.onNoise = (position, radius) => this.#ripple(position, radius);
    heist.squad.on('stateChanged', ({ agent, state }) => this.#bark(agent, BARKS[state]));
    heist.world.on('reported', ({ agent, thing }) => this.#bark(agent, `The ${thing.tag} is gone!`));
  }

  draw(seconds) {
    const { thief, isBlackout } = this.#heist;
    if (isBlackout !== this.#wasBlackout) this.#drawDarkness();
    this.#wasBlackout = isBlackout;
    this.#drawFog(seconds);
    this.cones.clear();
    this.marks.clear();
    this.#drawGoals();
    this.thief.copyPosition(thief.position).setRotation(thief.rotation);
    // A ring above the ferns, so that the player never loses her.
    this.marks.lineStyle(1.5, 0x20c9b0, 0.8).strokeCircle(thief.position.x, thief.position.y, 15);
    for (const [guard, figure] of this.guards) this.#drawGuard(guard, figure);
  }

  #drawFurniture() {
    const furniture = this.#scene.add.graphics().setDepth(DEPTH.walls).lineStyle(2, 0x9aa7d0);
    const ferns = this.#scene.add.graphics().setDepth(DEPTH.ferns);
    for (const obstacle of this.#heist.world.obstacles) {
      if (obstacle.data.class === 'fern') drawFern(ferns, obstacle.options);
      else if (obstacle.shape !== 'tiles') {
        for (const line of outlinesOf(obstacle)) furniture.fillStyle(0x39456b).fillPoints(line).strokePoints(line);
      }
    }
  }

  /** The very light that the guards see by. */
  #drawDarkness() {
    const { lights } = this.#heist.world;
    this.darkness.paint((_, middle) => [10, 14, 44, 190 * (1 - lights.at(middle))]);
  }

  #drawFog(seconds) {
    const { fog } = this.#heist;
    const ease = Math.min(1, 12 * seconds);
    fog.update();
    this.fog.paint((cell) => {
      const wanted = fog.visible[cell] ? 0 : fog.explored[cell] ? FOG.explored : FOG.unexplored;
      this.fogAlphas[cell] += (wanted - this.fogAlphas[cell]) * ease;
      return [8, 10, 20, this.fogAlphas[cell]];
    });
  }

  #drawGoals() {
    const { gems, exit, fuseBox, stolen, isBlackout, world } = this.#heist;
    const pulse = Math.sin(4 * world.time);
    for (const { position, tag } of gems.filter(({ state }) => state === 'there')) {
      const { x, y } = position;
      this.marks.fillStyle(GEM_COLOURS[tag], 0.2).fillCircle(x, y, 16 + 2 * pulse);
      this.marks.fillStyle(GEM_COLOURS[tag]).fillTriangle(x - 10, y - 2, x + 10, y - 2, x, y + 10);
      this.marks.fillStyle(0xffffff).fillTriangle(x - 10, y - 2, x + 10, y - 2, x, y - 8);
    }
    const isOpen = stolen === gems.length;
    this.marks
      .lineStyle(isOpen ? 4 : 2, 0x3ee08f, isOpen ? 1 : 0.5)
      .strokeCircle(exit.x, exit.y, 18 + isOpen * 3 * pulse);
    this.marks.fillStyle(isBlackout ? 0x555c73 : 0xffd45c).fillRoundedRect(fuseBox.x - 7, fuseBox.y - 9, 14, 18, 3);
    this.marks.fillStyle(0x080a14).fillRect(fuseBox.x - 2, fuseBox.y - (isBlackout ? 0 : 6), 4, 6);
  }

  #drawGuard(guard, figure) {
    const { world, squad, thief } = this.#heist;
    const { position, rotation } = guard;
    const colour = CONE_COLOURS[squad.orderFor(guard).state] ?? CONE_COLOURS.wary;
    // The long cone is as far as a guard sees someone in full light, and the short one as far as it sees in the dark.
    const inLight = viewPolygon(world, guard, { light: 1, tolerance: 0.5 });
    this.cones.fillStyle(colour, 0.18).fillPoints(inLight, true).lineStyle(1, colour, 0.6).strokePoints(inLight, true);
    this.cones.fillStyle(colour, 0.32).fillPoints(viewPolygon(world, guard, { tolerance: 0.5 }), true);
    // A guard whom she cannot see is drawn faintly.
    figure
      .copyPosition(position)
      .setRotation(rotation)
      .setAlpha(thief.sees(guard) ? 1 : 0.75);
    figure.bark?.setPosition(position.x, Math.max(12, position.y - 32));

    const awareness = guard.awareness(thief);
    if (awareness === 0) return;
    this.marks.lineStyle(4, awareness < 1 ? CONE_COLOURS.wary : CONE_COLOURS.chase).beginPath();
    this.marks.arc(position.x, position.y, 18, -Math.PI / 2, Math.PI * (2 * awareness - 0.5)).strokePath();
  }

  #bark(guard, words) {
    if (!words) return;
    const figure = this.guards.get(guard);
    figure.bark ??= this.#scene.add.text(0, 0, '', LETTERING).setOrigin(0.5).setDepth(DEPTH.marks);
    this.#scene.tweens.killTweensOf(figure.bark.setText(words).setAlpha(1));
    this.#scene.tweens.add({ targets: figure.bark, alpha: 0, delay: 1500, duration: 400 });
  }

  #ripple({ x, y }, radius) {
    const ring = this.#scene.add.circle(x, y, 4).setStrokeStyle(2, 0xf4f1ea).setDepth(DEPTH.marks);
    const onComplete = () => ring.destroy();
    this.#scene.tweens.add({ targets: ring, radius, alpha: 0, duration: 700, ease: 'Cubic.Out', onComplete });
  }
}
