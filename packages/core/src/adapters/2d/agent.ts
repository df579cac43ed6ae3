import { ArgumentError, type WritableArray } from '../../fields/checks.js';
import type { Vector } from '../../math/vector.js';
import type { Thing } from '../../senses/things/things.js';
import type { Agent } from '../../world/agent.js';
import { LiftedList } from './bulk.js';
import type { Plane } from './plane.js';
import type { SettingsConverter } from './settings.js';
import { ThingHandle2D } from './things.js';
import type { Agent2D, Thing2D } from './types.js';
import { fields, forwardOf, type Heading, rotationOf, type Vector2D } from './units.js';

const askedPoints = new LiftedList();

/** The `Agent2D` that users hold. It keeps no state, so it is right after any rollback. */
export class AgentHandle2D implements Agent2D {
  readonly id: number;
  readonly #core: Agent;
  readonly #plane: Plane;
  readonly #settings: SettingsConverter;

  constructor(core: Agent, plane: Plane, settings: SettingsConverter) {
    this.id = core.id;
    this.#core = core;
    this.#plane = plane;
    this.#settings = settings;
  }

  get data(): unknown {
    return this.#core.data;
  }

  set data(data: unknown) {
    this.#core.data = data;
  }

  get removed(): boolean {
    return this.#core.removed;
  }

  get team(): string {
    return this.#core.team;
  }

  get settings(): Agent2D['settings'] {
    return this.#settings.fromCore(this.#core.settings);
  }

  get position(): Vector2D {
    return this.#plane.flatten(this.#core.position);
  }

  get rotation(): number {
    return rotationOf(this.#core.forward);
  }

  get forward(): Vector2D {
    return this.#plane.project(this.#core.forward, 'direction');
  }

  get velocity(): Vector2D {
    return this.#plane.flatten(this.#core.velocity);
  }

  get eye(): Vector2D {
    return this.#plane.flatten(this.#core.eye);
  }

  get light(): number {
    return this.#core.light;
  }

  set light(light: number | undefined) {
    this.#core.light = light;
  }

  place(position: Vector2D, rotation?: Heading, velocity?: Vector2D): void {
    this.#core.place(this.#plane.point(position, 'position'), this.#forward(rotation), this.#velocity(velocity));
  }

  teleport(position: Vector2D, rotation?: Heading, velocity?: Vector2D): void {
    this.#core.teleport(this.#plane.point(position, 'position'), this.#forward(rotation), this.#velocity(velocity));
  }

  configure(changes: object): void {
    this.#plane.quoting(() => this.#core.configure(this.#settings.toCore(changes, '')));
  }

  sees(other: Agent2D | undefined): boolean {
    return this.#core.sees(this.#plane.maybeAgent(other, 'other'));
  }

  canSee(point: Vector2D): boolean {
    return this.#core.canSee(this.#plane.point(point, 'point'));
  }

  canSeeMany(points: ArrayLike<number>, results: WritableArray): number {
    const lifted = askedPoints.points(this.#plane, points, 'points', 1);
    const count = this.#core.canSeeMany(lifted, results);
    askedPoints.release(lifted);
    return count;
  }

  get visible(): Agent2D[] {
    return this.#plane.project(this.#core.visible);
  }

  get nearby(): Agent2D[] {
    return this.#plane.project(this.#core.nearby);
  }

  get known(): Agent2D[] {
    return this.#plane.project(this.#core.known);
  }

  awareness(other: Agent2D | undefined): number {
    return this.#core.awareness(this.#plane.maybeAgent(other, 'other'));
  }

  get suspicion(): Agent2D['suspicion'] {
    return this.#plane.project(this.#core.suspicion);
  }

  get noise(): Agent2D['noise'] {
    return this.#plane.project(this.#core.noise);
  }

  get discovery(): Agent2D['discovery'] {
    return this.#plane.project(this.#core.discovery);
  }

  explain(other: Agent2D | Thing2D): never {
    const plane = this.#plane;
    if (!(other instanceof ThingHandle2D)) return plane.project(this.#core.explain(plane.agent(other, 'other')));
    const thing = plane.coreOf<Thing>(other);
    if (!thing) throw new ArgumentError('thing', 'is a thing of another world');
    return plane.project(this.#core.explain(thing));
  }

  recall(other: Agent2D | undefined): ReturnType<Agent2D['recall']> {
    return this.#plane.project(this.#core.recall(this.#plane.maybeAgent(other, 'other')));
  }

  remember(other: Agent2D, news: object = {}): void {
    const { agent, point, level } = this.#plane;
    this.#core.remember(agent(other, 'other'), fields({ position: point, velocity: level })(news, 'news'));
  }

  forget(other: Agent2D | undefined): void {
    this.#core.forget(this.#plane.maybeAgent(other, 'other'));
  }

  get target(): Agent2D | undefined {
    return this.#plane.handleOf(this.#core.target);
  }

  set target(other: Agent2D | undefined) {
    this.#core.target = this.#plane.maybeAgent(other, 'target');
  }

  restartAlarm(): void {
    this.#core.restartAlarm();
  }

  #forward(rotation: Heading | undefined): Vector | undefined {
    return rotation === undefined ? undefined : forwardOf(rotation, 'rotation');
  }

  #velocity(velocity: Vector2D | undefined): Vector | undefined {
    return velocity === undefined ? undefined : this.#plane.level(velocity, 'velocity');
  }
}
