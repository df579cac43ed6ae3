import type { Vector } from 'packhunt';
import type { SquadState } from 'packhunt/tactics';
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  Plane,
  Vector3,
} from 'three';
import { Rods } from '../../lab/view/rods.js';
import { playSound } from '../../sound/sounds.js';
import { PALETTE } from '../../stage/palette.js';
import type { PagePoint, Stage } from '../../stage/stage.js';
import { GRENADE } from '../sim/firefight.js';
import type { GameEvent } from '../sim/game.js';
import type { Guard } from '../sim/guard.js';
import type { AnyGame } from '../sim/modes.js';
import { GEM, STATE_COLORS } from './colors.js';
import { Cone } from './cone.js';
import { Figure } from './figure.js';
import { Glow } from './glow.js';
import { LightVolume } from './light-volume.js';
import { MARKS } from './marks.js';
import { Props } from './props.js';
import { Route } from './route.js';
import { Scenery } from './scenery.js';

/** Everything higher than this above the thief's feet is cut away, m. */
const CUT_HEIGHT = 2.05;
/** How quickly the camera and the cut follow the thief, per second. */
const FOLLOW_RATE = 5;
/** The camera looks at most this far from the thief toward the level's middle, as a share of its distance. */
const LEAD = 0.17;
/** The share of the way to the middle that it looks, within that. */
const PULL = 0.75;
/** The card that ends a game fills the picture's foot, so the thief moves this share of the way to its top. */
const ABOVE_THE_CARD = 0.33;
/** Time for the light round the start, before the first frame, ms. */
const FIRST_LIGHT_MS = 150;
/** How far from the floor a tap may fall, and how far a guard must be overhead to be out of the picture, m. */
const [TAP_REACH, OUT_OF_SIGHT] = [2.5, 0.6];
/** A pointer this near a soldier is on it, px. */
const PICK_RADIUS = 30;
/** A soldier in any other state is in the fight, where its cone would only hide the marks. */
const WATCHFUL: SquadState[] = ['patrol', 'wonder', 'investigate', 'search', 'give-up', 'return'];
/** Doors farther off than this are not played, m. */
const EARSHOT = 8;
/** What a frame gives to catching up with lamps and doors. It is a share, or slow frames would leave lit rooms dark for long. */
const LIGHT_BUDGET = { share: 0.25, leastMs: 5 };

interface GuardParts {
  figure: Figure;
  route: Route;
  cone: Cone;
}

/** Draws a game, and plays its sounds. */
export class GameView {
  readonly floorShape: Mesh;
  private readonly root = new Group();
  private readonly cut = new Plane(new Vector3(0, -1, 0));
  private readonly focus = new Vector3();
  /** From 0 to 1: how far the camera has made room for the card that ends a game. */
  private aside = 0;
  private readonly light: LightVolume;
  private readonly scenery: Scenery;
  private readonly props: Props;
  private readonly glow: Glow;
  private readonly rods = new Rods();
  private readonly thief: { figure: Figure; route: Route };
  private readonly guards: GuardParts[];

  constructor(
    private readonly stage: Stage,
    private readonly game: AnyGame,
  ) {
    const { cut } = this;
    const { level, world, floor, thief } = game;
    this.light = new LightVolume(world, level.size);
    this.scenery = new Scenery(level.scenery, this.light, cut);
    this.props = new Props(game, cut);
    this.glow = new Glow(game.squad, floor, cut);
    const isArmed = game.mode === 'firefight';
    this.thief = { figure: new Figure('thief', isArmed), route: new Route(cut) };
    this.guards = game.roster.map(({ bites }) => ({
      figure: new Figure(bites ? 'biter' : 'guard', isArmed && !bites),
      route: new Route(cut),
      cone: new Cone(this.light, game.setup.guard.sight),
    }));
    this.floorShape = new Mesh(
      new BufferGeometry().setAttribute('position', new BufferAttribute(level.floorTriangles, 3)),
      new MeshBasicMaterial({
        color: GEM,
        opacity: 0.45,
        transparent: true,
        depthWrite: false,
        side: DoubleSide,
        clippingPlanes: [cut],
      }),
    );
    this.floorShape.position.y = 0.05;
    const people = [this.thief, ...this.guards].flatMap((parts) => Object.values(parts));
    this.root.add(this.scenery, this.props, this.glow, this.rods, this.floorShape, ...people);
    stage.scene.add(this.root);
    this.focus.copy(thief.feet);
    this.light.catchUp(this.focus, FIRST_LIGHT_MS);
  }

  /** Whether something at this height is on a storey that is cut away. */
  isOverhead({ y }: Vector): boolean {
    return y > this.cut.constant - OUT_OF_SIGHT;
  }

  /** The floor that is shown at a point of the page, or the nearest to what is shown there. */
  floorAt(pointer: PagePoint): Vector | undefined {
    const { world, floor, thief } = this.game;
    const ray = this.stage.rayAt(pointer);
    const from = ray.intersectPlane(this.cut, new Vector3()) ?? ray.origin;
    const hit = world.raycast(from, from.clone().addScaledVector(ray.direction, 500))?.point;
    const level = ray.intersectPlane(new Plane(new Vector3(0, -1, 0), thief.feet.y), new Vector3());
    const point = hit ?? level;
    if (!point) return undefined;
    // From high on a wall, the floor overhead may be nearer than the one that was meant.
    return floor.nearest({ x: point.x, y: point.y + 0.2, z: point.z }, TAP_REACH);
  }

  /** The guard who is shown at a point of the page. */
  guardAt({ clientX, clientY }: PagePoint): Guard | undefined {
    const gaps = this.game.guards
      .filter((guard) => this.shows(guard))
      .map((guard) => {
        const shown = this.stage.pagePointOf(guard.agent.position);
        return { guard, gap: Math.hypot(shown.clientX - clientX, shown.clientY - clientY) };
      });
    return gaps.filter(({ gap }) => gap < PICK_RADIUS).sort((a, b) => a.gap - b.gap)[0]?.guard;
  }

  /** Of these `seconds`, `played` passed in the game. Returns whether it has more to draw. */
  draw(seconds: number, played: number): boolean {
    const { game, stage } = this;
    // They are set for every frame, since a lost picture is brought back with a new renderer.
    stage.renderer.localClippingEnabled = true;
    stage.renderer.shadowMap.enabled = false;
    for (const event of game.events.splice(0)) this.react(event);
    this.moveCamera(seconds);
    this.thief.figure.follow(game.thief);
    this.thief.route.show(game.thief, PALETTE.sun);
    for (const [i, guard] of game.roster.entries()) this.drawGuard(guard, this.guards[i]);
    if (game.mode === 'firefight') {
      const shown = game.guards.filter((guard) => this.shows(guard));
      this.rods.reset();
      for (const { draw } of MARKS) draw?.(this.rods, game, shown);
    }
    this.glow.update(played);
    this.props.update(played);
    const isLighting = this.light.catchUp(
      this.focus,
      Math.max(LIGHT_BUDGET.leastMs, 1000 * LIGHT_BUDGET.share * seconds),
    );
    return isLighting || (!!game.outcome && this.aside < 0.99) || this.focus.distanceTo(game.thief.feet) > 0.01;
  }

  dispose(): void {
    this.stage.retire(this.root);
    this.light.dispose();
  }

  /** A soldier on a storey that is cut away still shows while it can see the player. */
  private shows(guard: Guard): boolean {
    const { mode, thief } = this.game;
    return !this.isOverhead(guard.feet) || (mode === 'firefight' && !guard.isDown && guard.agent.sees(thief.agent));
  }

  private drawGuard(guard: Guard, { figure, route, cone }: GuardParts): void {
    const { mode, world } = this.game;
    figure.visible = this.shows(guard);
    figure.follow(guard);
    route.visible = cone.visible = false;
    if (guard.isDown) return;
    const { state } = guard.order;
    route.visible = state !== 'patrol' && state !== 'return';
    cone.visible = !this.isOverhead(guard.feet) && (mode === 'heist' || WATCHFUL.includes(state));
    if (route.visible) route.show(guard, STATE_COLORS[state]);
    if (cone.visible) cone.show(world, guard);
  }

  private moveCamera(seconds: number): void {
    const { focus, stage } = this;
    const { thief, level, outcome } = this.game;
    const blend = 1 - Math.exp(-FOLLOW_RATE * seconds);
    focus.lerp(thief.feet, blend);
    if (outcome) this.aside += blend * (1 - this.aside);
    this.cut.constant = focus.y + CUT_HEIGHT;
    this.scenery.focusHeight.value = focus.y;
    const reach = LEAD * stage.orbit.getDistance();
    const lead = (from: number, size: number): number =>
      from + MathUtils.clamp(PULL * (size / 2 - from), -reach, reach);
    const target = new Vector3(lead(focus.x, level.size.x), focus.y, lead(focus.z, level.size.z));
    const halfHeight = stage.orbit.getDistance() * Math.tan(MathUtils.degToRad(stage.camera.fov / 2));
    const underThief = new Vector3(0, -ABOVE_THE_CARD * halfHeight, 0)
      .applyQuaternion(stage.camera.quaternion)
      .add(focus);
    stage.look({ target: target.lerp(underThief, this.aside) });
  }

  private react(event: GameEvent): void {
    if (event.type === 'state') {
      if (event.state === 'wonder') playSound('wonder');
      else if (event.state === 'chase' && event.previous !== 'cut-off') playSound('alarm');
      else if (event.state === 'give-up') playSound('sigh');
      return;
    }
    const { type, position } = event;
    if (type === 'door' || type === 'lamp') this.light.changedAt(position);
    if (type === 'footfall' || type === 'stone')
      this.props.ripple({ ...position, y: position.y - 0.8 }, 4, PALETTE.paper);
    if (type === 'alarm') this.props.ripple({ ...position, y: position.y - 0.8 }, 9, PALETTE.berry);
    if (type === 'hit' || type === 'wound') this.props.ripple(position, 1.2, PALETTE.berry);
    if (type === 'burst') this.props.ripple({ ...position, y: position.y + 0.2 }, GRENADE.radius, PALETTE.paper);
    if (type === 'door' && this.focus.distanceTo(position) > EARSHOT) return;
    playSound(SOUNDS[type]);
  }
}

const SOUNDS = {
  footfall: 'step',
  lamp: 'order',
  stone: 'clatter',
  door: 'step',
  gem: 'sprout',
  alarm: 'signal',
  aim: 'wonder',
  volley: 'step',
  shot: 'snuff',
  hit: 'pop',
  wound: 'bite',
  burst: 'crash',
} as const;
