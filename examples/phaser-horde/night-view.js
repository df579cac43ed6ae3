// Draws a night with Phaser. It changes nothing in the game.
import { outlinesOf } from '@packhunt/core/2d';
import { BOMB, BOUNDS } from './night.js';

const SKIN = { asleep: 0x55705f, awake: 0x8fd16a, closing: 0xffd45c, aiming: 0xff8a1f, attacking: 0xff3b4e };
const EFFECT_SECONDS = { shot: 0.08, bite: 0.25, blast: 0.35, death: 2.5 };
const DEPTH = { stains: 1, walls: 2, bodies: 3, marks: 4 };
/** Bodies are drawn this many times too large and scaled down, to keep their edges smooth. */
const DETAIL = 3;

/** A body from above, facing +x with its arms out. It is white, to be tinted. */
function drawBody(scene) {
  const pen = scene.make.graphics().setScale(DETAIL);
  pen.fillStyle(0xcccccc).fillRoundedRect(9, 4, 10, 3, 1.5).fillRoundedRect(9, 13, 10, 3, 1.5);
  pen.fillEllipse(9, 10, 8, 13).fillStyle(0xffffff).fillCircle(10, 10, 4);
  pen.generateTexture('body', 20 * DETAIL, 20 * DETAIL).destroy();
}

function colourOf({ state, attack }) {
  return SKIN[attack] ?? (state === 'patrol' ? SKIN.asleep : SKIN.awake);
}

export class NightView {
  #scene;
  #night;
  #bodies = new Map();
  #effects = [];

  constructor(scene, night) {
    this.#scene = scene;
    this.#night = night;
    if (!scene.textures.exists('body')) drawBody(scene);
    scene.add.grid(0, 0, BOUNDS.width, BOUNDS.height, 40, 40, 0x141d24, 1, 0x1a262e).setOrigin(0);
    const walls = scene.add.graphics().setDepth(DEPTH.walls).fillStyle(0x3a4660).lineStyle(2, 0x66779c);
    for (const outline of [...night.world.obstacles].flatMap(outlinesOf)) {
      walls.fillPoints(outline, true).strokePoints(outline, true);
    }
    this.stains = scene.add.graphics().setDepth(DEPTH.stains);
    this.marks = scene.add.graphics().setDepth(DEPTH.marks);
    night.onEffect = (kind, position) => this.#effects.push({ kind, position, age: 0 });
  }

  /** `ahead` is the seconds since the last step, by which bodies are carried on so that they move in every frame. */
  draw(seconds, ahead) {
    const { world, squad, hero, bomb } = this.#night;
    const { marks, stains } = this;
    marks.clear();
    stains.clear();
    for (const [agent, body] of this.#bodies) if (agent.removed && this.#bodies.delete(agent)) body.destroy();
    for (const agent of world.agents) {
      const { position, velocity, rotation } = agent;
      const order = agent === hero ? undefined : squad.orderFor(agent);
      const body = this.#bodyOf(agent).setRotation(rotation);
      body.setPosition(position.x + velocity.x * ahead, position.y + velocity.y * ahead);
      body.setTint(order ? colourOf(order) : 0xffffff);
      // The wind-up is the moment to dodge.
      if (order?.aimAt) marks.lineStyle(2, SKIN.aiming).strokeCircle(body.x, body.y, 11);
      if (!order) stains.fillStyle(0xffe9a8, 0.1).fillCircle(body.x, body.y, 60).fillCircle(body.x, body.y, 16);
    }
    if (bomb) {
      const { x, y } = bomb.position;
      const burnt = 1 - (bomb.goesOffAt - world.time) / BOMB.seconds;
      marks.lineStyle(2, 0xffd45c, 0.8).strokeCircle(x, y, BOMB.radius);
      marks.fillStyle(0xffd45c, 0.2).fillCircle(x, y, BOMB.radius * burnt);
    }
    this.#effects = this.#effects.filter((effect) => {
      effect.age += seconds / EFFECT_SECONDS[effect.kind];
      this.#drawEffect(effect);
      return effect.age < 1;
    });
  }

  #bodyOf(agent) {
    if (!this.#bodies.has(agent)) {
      const scale = (agent === this.#night.hero ? 1.3 : 1) / DETAIL;
      this.#bodies.set(agent, this.#scene.add.image(0, 0, 'body').setScale(scale).setDepth(DEPTH.bodies));
    }
    return this.#bodies.get(agent);
  }

  #drawEffect({ kind, position: { x, y }, age }) {
    const { marks, stains } = this;
    const from = this.#night.hero.position;
    const left = Math.max(0, 1 - age);
    if (kind === 'shot') marks.lineStyle(2, 0xfff3c4).lineBetween(from.x, from.y, x, y);
    if (kind === 'bite') marks.fillStyle(SKIN.attacking, 0.7 * left).fillCircle(x, y, 10 + 14 * age);
    if (kind === 'blast') marks.fillStyle(0xffe9a8, 0.8 * left).fillCircle(x, y, BOMB.radius);
    if (kind === 'death') stains.fillStyle(SKIN.awake, 0.3 * left).fillCircle(x, y, 7);
  }
}
