// The game's rules. They know nothing of Phaser, and every length is in pixels.
import { Crowd, Floor, hasLineOfFire, Squad, World2D } from '@packhunt/core/2d';

export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

export const STEP = 1 / 30;
export const BOUNDS = { x: 0, y: 0, width: 1120, height: 720 };
export const HEALTH = 20;
export const BOMB = { radius: 90, seconds: 1.2, reload: 4 };
const START = { x: 560, y: 660 };
const RADIUS = 6;
const SPEED = { hero: 95, biter: 62 };
const GUN = { range: 150, reload: 0.3, loudness: 1 };
const BITE = { range: 28, windUp: 0.5 };

const crypt = (x, y, width, height) => ({
  shape: 'rectangle',
  options: { center: { x, y }, size: { x: width, y: height } },
});
const tree = (x, y) => ({ shape: 'circle', options: { center: { x, y }, radius: 20 } });
const WALLS = [
  ...[crypt(560, 330, 150, 90), crypt(220, 220, 90, 130), crypt(900, 220, 90, 130)],
  ...[crypt(230, 510, 300, 18), crypt(890, 510, 300, 18), crypt(560, 130, 220, 18)],
  ...[tree(380, 380), tree(740, 380), tree(90, 380), tree(1030, 380), tree(330, 630), tree(790, 630)],
];

export class Night {
  health = HEALTH;
  /** The lit one, if any: `{ position, goesOffAt }`. */
  bomb = undefined;
  bombReadyAt = 0;
  #gunReadyAt = 0;
  /** Called with `'shot'`, `'death'`, `'bite'` or `'blast'` and its place, for drawing. */
  onEffect = () => {};

  constructor(count) {
    const world = new World2D({ unitsPerMetre: 20 });
    for (const wall of WALLS) world.obstacles.add(wall);
    const floor = Floor.fromObstacles(world, { bounds: BOUNDS, radius: RADIUS });
    const crowd = new Crowd(world, floor);
    const squad = new Squad(world, floor, { crowd, maxAttackers: 4, targetSpeed: SPEED.hero });
    this.hero = world.add({ team: 'living', position: START });

    // They sleep in the north, evenly spread.
    const graves = floor.places().filter(({ y }) => y < 350);
    for (let i = 0; i < count; i++) {
      const position = graves[Math.floor(((i + 0.5) * graves.length) / count)];
      const biter = world.add({ team: 'dead', position, rotation: 2.4 * i, sight: { range: 260 }, hearing: {} });
      crowd.add(biter, { radius: RADIUS, speed: SPEED.biter });
      squad.add(biter, { weapon: BITE });
    }
    // The library says who bites, and when. The damage is the game's.
    squad.on('attacked', ({ at }) => {
      this.health = Math.max(0, this.health - 1);
      this.onEffect('bite', at);
    });
    Object.assign(this, { world, floor, crowd, squad });
  }

  get outcome() {
    if (this.health === 0) return 'lost';
    return this.squad.members.length === 0 ? 'won' : undefined;
  }

  /** The biters see it burn, and those with room to run get away. */
  dropBomb() {
    const { world, squad, hero } = this;
    if (this.outcome || world.time < this.bombReadyAt) return;
    this.bomb = { position: hero.position, goesOffAt: world.time + BOMB.seconds };
    this.bombReadyAt = world.time + BOMB.reload;
    squad.markDanger({ position: hero.position, radius: BOMB.radius, seconds: BOMB.seconds });
  }

  /** `way` is where the hero is steered, and is zero while she stands. */
  step(way) {
    if (this.outcome) return;
    this.#walk(way);
    this.#shoot();
    if (this.world.time >= this.bomb?.goesOffAt) this.#explode();
    this.world.step(STEP);
    this.squad.update(STEP);
    this.crowd.update(STEP);
  }

  #bitersWithin(point, range) {
    return this.world.within(point, range).filter((agent) => agent !== this.hero);
  }

  /** She can shove through the horde, at half her speed. */
  #walk(way) {
    const { hero, floor } = this;
    const { x, y } = hero.position;
    const isShoving = this.#bitersWithin(hero.position, 2 * RADIUS + 1).length > 0;
    const share = (STEP * SPEED.hero * (isShoving ? 0.5 : 1)) / Math.hypot(way.x, way.y);
    if (share < Infinity) hero.place(floor.slide(hero.position, { x: x + way.x * share, y: y + way.y * share }), way);
  }

  /** Her gun aims itself at the nearest biter, and wakes those who hear it. */
  #shoot() {
    const { world, hero } = this;
    if (world.time < this.#gunReadyAt) return;
    const away = (biter) => distance(biter.position, hero.position);
    const mark = this.#bitersWithin(hero.position, GUN.range)
      .sort((a, b) => away(a) - away(b))
      .find((biter) => hasLineOfFire(world, { from: hero.position, to: biter.position }));
    if (!mark) return;
    this.#gunReadyAt = world.time + GUN.reload;
    world.sound({ position: hero.position, loudness: GUN.loudness, maker: hero });
    this.onEffect('shot', mark.position);
    this.#kill(mark);
  }

  #explode() {
    const { position } = this.bomb;
    this.bomb = undefined;
    this.onEffect('blast', position);
    for (const biter of this.#bitersWithin(position, BOMB.radius)) this.#kill(biter);
  }

  #kill(biter) {
    this.onEffect('death', biter.position);
    this.world.remove(biter);
  }
}
