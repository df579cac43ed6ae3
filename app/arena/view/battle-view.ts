import { CircleGeometry, Color, Group, Matrix4, MeshBasicMaterial, SphereGeometry, Vector3 } from 'three';
import { Overlay } from '../../game/scene/overlay.js';
import { Specks } from '../../game/scene/specks.js';
import { Instances } from '../../stage/instances.js';
import { PALETTE } from '../../stage/palette.js';
import type { Stage } from '../../stage/stage.js';
import { prefersReducedMotion } from '../../ui/motion.js';
import type { Battle } from '../sim/battle.js';
import type { BattleEvent } from '../sim/battleground.js';
import { LAYERS } from '../sim/field.js';
import { along, distance } from '../sim/ground.js';
import type { Tank } from '../sim/tank.js';
import { coverOf } from './cover.js';
import { Effects } from './effects.js';
import { SightFans } from './sight-fans.js';
import { moodOf, Signs } from './signs.js';
import { TankFigure } from './tank-figure.js';

/** The camera's distance, m. An upright screen needs more, to show as far to each side as enemies see. */
const DISTANCE = { wide: 62, upright: 74 };
const SHELLS = { player: new Color(PALETTE.ink), enemy: new Color(0xff1f5a), trail: new Color(PALETTE.paper) };
const SCORCH = new Color(PALETTE.ink);

/** Shows a battle on a stage. It reads the battle and never changes it. */
export class BattleView {
  private readonly group = new Group();
  private readonly figures = new Map<Tank, TankFigure>();
  private readonly fans: SightFans;
  private readonly specks = new Specks();
  private readonly shells = new Instances(new SphereGeometry(1, 8, 6), new MeshBasicMaterial());
  private readonly scorches = new Instances(
    new CircleGeometry(1.7, 9).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ transparent: true, opacity: 0.2, depthWrite: false }),
  );
  private readonly overlay: Overlay;
  private readonly signs: Signs;
  private readonly effects: Effects;
  private readonly focus = new Vector3();
  /** m */
  private shake = 0;

  constructor(
    private readonly stage: Stage,
    private readonly battle: Battle,
  ) {
    this.fans = new SightFans(battle.field.size);
    this.overlay = new Overlay(stage);
    this.signs = new Signs(this.overlay);
    this.effects = new Effects(battle, this.specks, this.signs);
    stage.scene.add(this.group.add(coverOf(battle.field), this.fans, this.specks, this.shells, this.scorches));
    this.follow(Infinity);
  }

  react(event: BattleEvent<Tank>): void {
    this.effects.play(event);
    if (!('tank' in event)) return;
    const figure = this.figureOf(event.tank);
    if (event.type === 'fired') figure.recoil = 1;
    if (event.type === 'struck') figure.flash = 1;
    if (event.type === 'struck' && event.tank === this.battle.player) this.shake = 0.7;
    if (event.type === 'destroyed') {
      const { x, z } = event.tank.position;
      this.scorches.put(new Matrix4().makeRotationY(x).setPosition(x, 0.04, z), SCORCH);
      this.stage.retire(figure);
      this.figures.delete(event.tank);
      this.shake = Math.max(this.shake, 0.35);
    }
  }

  draw(seconds: number): void {
    const { world, enemies } = this.battle;
    this.follow(seconds);
    for (const agent of world.agents) this.figureOf(agent.data).update(seconds);
    const layers = LAYERS.walls | LAYERS.hedges;
    this.fans.draw(
      world,
      enemies.map((enemy) => ({
        agent: enemy.tank.agent,
        color: moodOf(enemy).color,
        layers,
        ...enemy.model.sight,
      })),
    );
    this.drawShells();
    this.specks.update(seconds);
    this.signs.draw(this.battle, seconds);
  }

  dispose(): void {
    this.overlay.dispose();
    this.stage.retire(this.group);
  }

  private figureOf(tank: Tank): TankFigure {
    const figure = this.figures.get(tank) ?? new TankFigure(tank);
    if (!figure.parent) this.group.add(figure);
    this.figures.set(tank, figure);
    return figure;
  }

  private drawShells(): void {
    const matrix = new Matrix4();
    this.shells.reset();
    for (const { gunner, origin, position, direction } of this.battle.shells) {
      const color = gunner === this.battle.player ? SHELLS.player : SHELLS.enemy;
      for (let puff = 0; puff < 5 && 0.5 * puff < distance(origin, position) - 1; puff++) {
        const { x, y, z } = along(position, direction, -0.5 * puff);
        const size = 0.38 - 0.07 * puff;
        this.shells.put(matrix.makeScale(size, size, size).setPosition(x, y + 0.2, z), puff ? SHELLS.trail : color);
      }
    }
  }

  /** Trails the player, leaning toward the middle so that less of the view is spent beyond the fence. */
  private follow(seconds: number): void {
    const { stage, focus } = this;
    const { x, z } = this.battle.player.position;
    const isUpright = stage.camera.aspect < 1;
    const wanted = isUpright ? new Vector3(0.8 * x, 0, 0.45 * z + 4) : new Vector3(0.45 * x, 0, 0.62 * z + 1);
    focus.lerp(wanted, 1 - Math.exp(-5 * seconds));
    this.shake *= Math.exp(-8 * seconds);
    const jolt = prefersReducedMotion() || seconds === 0 ? 0 : this.shake;
    const target = new Vector3().randomDirection().multiplyScalar(jolt).add(focus);
    stage.look({ target, distance: isUpright ? DISTANCE.upright : DISTANCE.wide, pitch: 57, yaw: 0 });
  }
}
