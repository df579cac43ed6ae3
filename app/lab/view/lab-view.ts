import { type Agent, debugShapes, type World } from 'packhunt';
import { SensesHelper } from 'packhunt/three';
import { Group, Raycaster } from 'three';
import { type Fan, SightFans } from '../../arena/view/sight-fans.js';
import { drawSignal } from '../../arena/view/signs.js';
import { Overlay } from '../../game/scene/overlay.js';
import { Scenery } from '../../scenery/scenery.js';
import { PALETTE } from '../../stage/palette.js';
import type { PagePoint, Stage } from '../../stage/stage.js';
import type { Lab } from '../lab.js';
import type { Experiment } from '../scene.js';
import { distanceBetween, metresAgainst } from '../scenes/words.js';
import { Figure } from './figures.js';
import { Night } from './night.js';
import { INKS, Rods } from './rods.js';
import { Town } from './town.js';

/** The debug shapes that the lab has pictures of its own for. */
const UNPAINTED = { ranges: false, signals: false, lights: false };
const FAN_COLORS = { calm: 0xffffff, alert: 0xffe98a, zone: 0xffb27a };
/** The share of daylight that is left on the pieces at night, so that they can still be found. */
const DARKEST = 0.55;

/** Shows one scene of the lab on a stage, and lets its time pass. */
export class LabView {
  /** Whether the library's own debug helper draws, in place of the lab's paint. */
  usesHelper = false;
  private readonly group = new Group();
  private readonly figures: Figure[];
  private readonly fans: SightFans;
  private readonly rods = new Rods();
  private readonly night: Night;
  /** The strength of the sun and of the sky, by day. */
  private readonly daylight: number[];
  private readonly town: Town | undefined;
  private readonly overlay: Overlay;
  private helper: { of: Experiment; drawing: SensesHelper } | undefined;
  private readonly stops: (() => void)[];

  constructor(
    readonly stage: Stage,
    readonly lab: Lab,
  ) {
    const { size, pieces } = lab.scene;
    const scenery = new Scenery(stage, { mode: 'classic', size, edge: 'fence', terrain: 'flat' });
    this.fans = new SightFans(size);
    this.daylight = [stage.daylight.sun.intensity, stage.daylight.sky.intensity];
    this.night = new Night(size);
    this.overlay = new Overlay(stage);
    this.figures = pieces.map((piece) => new Figure(piece));
    this.town = lab.experiment.town && new Town(lab.experiment.town);
    stage.scene.add(this.group.add(...this.figures, this.night, this.fans, this.rods));
    if (this.town) this.group.add(this.town);
    const distance = size * Math.max(1.45, 1.8 / Math.max(1, stage.camera.aspect));
    stage.look({ target: { x: 0, y: 0, z: size / 30 }, distance, pitch: 52, yaw: 0 });
    const animate = (seconds: number): boolean => {
      const isPlaying = lab.advance(seconds);
      this.draw();
      return isPlaying;
    };
    this.stops = [stage.onFrame(animate), lab.state.watch(() => stage.invalidate()), () => scenery.dispose()];
  }

  /** The name of the piece under the pointer. */
  pieceAt(pointer: PagePoint): string | undefined {
    const { origin, direction } = this.stage.rayAt(pointer);
    return new Raycaster(origin, direction).intersectObjects(this.figures)[0]?.object.userData.piece;
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.overlay.dispose();
    this.stage.retire(this.group);
  }

  private draw(): void {
    const { experiment } = this.lab;
    const { world, agents, town } = experiment;
    for (const figure of this.figures) {
      const piece = this.lab.pieceNamed(figure.name);
      figure.update(piece, this.lab.state.get().setup.values[piece.name] > 0);
      const agent = agents[piece.name];
      if (agent) figure.position.z = agent.position.z;
      if (piece.kind === 'guard') figure.rotation.y = Math.atan2(agent.forward.x, agent.forward.z);
    }
    if (town) this.town?.draw(town.crowd, agents.thief);
    const guards = Object.values(agents).filter((agent) => agent !== agents.thief);
    this.overlay.clear();
    this.rods.reset();
    this.drawNight(world, guards);
    this.fans.draw(world, this.usesHelper || this.night.visible ? [] : guards.flatMap((guard) => this.fansOf(guard)));
    this.drawHelper(experiment, town ? world.within(agents.thief.position, 3) : guards);
    if (!this.usesHelper) this.paintSenses(experiment, guards);
  }

  private drawNight(world: World, guards: Agent[]): void {
    const brightness = DARKEST + (1 - DARKEST) * world.lights.ambient;
    const { sun, sky } = this.stage.daylight;
    [sun.intensity, sky.intensity] = this.daylight.map((intensity) => brightness * intensity);
    this.night.draw(world, guards);
  }

  private drawHelper(experiment: Experiment, agents: Agent[]): void {
    if (this.helper && (!this.usesHelper || this.helper.of !== experiment)) {
      this.stage.retire(this.helper.drawing);
      this.helper = undefined;
    }
    if (!this.usesHelper) return;
    this.helper ??= { of: experiment, drawing: new SensesHelper(experiment.world, { agents }) };
    this.helper.drawing.options = { agents };
    this.helper.drawing.update();
    this.group.add(this.helper.drawing);
  }

  private fansOf(agent: Agent): Fan[] {
    const { sight, proximity, hearing } = agent.settings;
    const color = agent.target || agent.noise || agent.discovery ? FAN_COLORS.alert : FAN_COLORS.calm;
    if (sight) {
      const zones = sight.zones.map(({ range, fov }) => ({ agent, color: FAN_COLORS.zone, range, fov }));
      return [{ agent, color, range: sight.range, fov: sight.fov }, ...zones];
    }
    if (proximity) return [{ agent, color, range: proximity.range, fov: 360, layers: proximity.layers }];
    const { loudness } = this.lab.state.get().setup.values;
    return [{ agent, color, range: (hearing?.range ?? 0) * loudness, fov: 360, layers: 0 }];
  }

  private paintSenses({ world, agents: { guard, thief }, town }: Experiment, guards: Agent[]): void {
    const { rods, overlay } = this;
    const { cone = false, clues = false, line } = this.lab.scene.shows;
    const options = { agents: guards, cones: cone, meters: clues, memories: clues, ...UNPAINTED };
    for (const shape of debugShapes(world, options)) if (!shape.role.endsWith('thing')) rods.shape(shape);
    for (const watcher of town?.crowd.filter((agent) => agent.sees(thief)) ?? []) {
      rods.line(watcher.eye, thief.position, [PALETTE.paper, 0.08]);
    }
    for (const signal of [...world.signals, ...world.things.signals]) drawSignal(overlay, signal, world.time);
    const chosen = this.lab.experiment.agents[this.lab.state.get().selected];
    for (const agent of chosen?.settings.communicator ? [chosen] : guards.slice(0, 1)) this.ringAround(agent);

    if (line === 'shot') {
      const hit = world.raycast(thief.position, guard.position);
      const ink = INKS[hit ? 'blocked-ray' : 'clear-ray'];
      rods.line(thief.position, hit?.point ?? guard.position, ink);
      if (hit) rods.bead(hit.point, 0.2, ink);
    } else if (line === 'distance') {
      const [from, to] = [guard, thief].map(({ position }) => overlay.project(position));
      rods.line(guard.position, thief.position, INKS.proximity);
      const [away] = metresAgainst(distanceBetween(guard, thief), this.fansOf(guard)[0].range);
      overlay.write(away, (from.x + to.x) / 2, (from.y + to.y) / 2 + 15, 15);
    }
  }

  /** How far its signals reach. */
  private ringAround({ position, settings: { communicator } }: Agent): void {
    if (!communicator) return;
    const at = (angle: number) => ({
      x: position.x + communicator.range * Math.sin(angle),
      y: 0.1,
      z: position.z + communicator.range * Math.cos(angle),
    });
    for (let dash = 0; dash < 48; dash++) {
      this.rods.line(at((dash * Math.PI) / 24), at(((dash + 0.6) * Math.PI) / 24), INKS.communicator);
    }
  }
}
