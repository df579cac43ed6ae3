import { type Agent, debugShapes, viewPolygon, type World } from 'packhunt';
import type { Moment } from 'packhunt/recorder';
import { Box3, Color, Group, Vector3 } from 'three';
import { Overlay } from '../game/scene/overlay.js';
import { type Ink, Rods } from '../lab/view/rods.js';
import { PALETTE } from '../stage/palette.js';
import type { PagePoint, Stage } from '../stage/stage.js';
import { LightMap } from './light-map.js';
import { ObstacleView } from './obstacle-view.js';
import type { Playback } from './playback.js';

const TEAM_COLORS = [PALETTE.teal, PALETTE.berry, PALETTE.violet, PALETTE.wood, 0x1f8fd0, PALETTE.grass];
const VIEW_INKS: Record<string, Ink> = { chosen: [0xff7a2e, 0.07], other: [0xd9b35a, 0.03] };
const ORDER_INK: Ink = [PALETTE.ink, 0.05];
/** In a larger crowd, only the chosen agent has a name and a view drawn. */
const MOST_IN_DETAIL = 16;
/** CSS pixels from an agent within which a click picks it. */
const PICK_RADIUS = 28;
/** Metres round the agents that the first view takes in. */
const MARGIN = 5;
/** Metres round the agents in which the light is measured. */
const LIT_MARGIN = 15;

/** Shows a recording's present moment on a stage, and lets it play. */
export class RecordingView {
  private readonly group = new Group();
  private readonly obstacles = new ObstacleView();
  private readonly rods = new Rods();
  private readonly light: LightMap;
  private readonly overlay: Overlay;
  private readonly teams: string[];
  private readonly stops: (() => void)[];
  private drawn: unknown;

  constructor(
    private readonly stage: Stage,
    private readonly playback: Playback,
  ) {
    this.overlay = new Overlay(stage);
    this.teams = [...new Set(playback.recording.agents.map(({ team }) => team))];
    stage.scene.background = new Color(PALETTE.paper);
    const area = this.areaOfPlay();
    this.light = new LightMap(
      area.clone().expandByScalar(LIT_MARGIN),
      playback.state.get().moment.world.lights.ambient,
    );
    stage.scene.add(this.group.add(this.light, this.obstacles, this.rods));
    this.frame(area);
    const animate = (seconds: number): boolean => {
      const isPlaying = playback.advance(seconds);
      this.draw();
      return this.light.catchUp(playback.state.get().moment.world, seconds) || isPlaying;
    };
    this.stops = [stage.onFrame(animate), playback.state.watch(() => stage.invalidate())];
  }

  /** The id of the agent under the pointer. */
  agentAt(pointer: PagePoint): number | undefined {
    const gaps = this.playback.state.get().moment.world.agents.map(({ id, position }) => {
      const { clientX, clientY } = this.stage.pagePointOf(position);
      return { id, gap: Math.hypot(clientX - pointer.clientX, clientY - pointer.clientY) };
    });
    return gaps.filter(({ gap }) => gap < PICK_RADIUS).sort((a, b) => a.gap - b.gap)[0]?.id;
  }

  /** Moves the camera to the chosen agent. */
  centre(): void {
    const { moment, chosen } = this.playback.state.get();
    const agent = moment.world.get(chosen ?? 0);
    if (agent) this.stage.look({ target: agent.position, distance: Math.min(45, this.stage.orbit.getDistance()) });
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.overlay.dispose();
    this.obstacles.dispose();
    this.stage.retire(this.group);
  }

  /** Where everyone is at the start, at the end and now. */
  private areaOfPlay(): Box3 {
    const { recording, state } = this.playback;
    const box = new Box3();
    for (const time of [recording.end, recording.start, state.get().moment.time]) {
      for (const { position } of recording.at(time).world.agents) box.expandByPoint(new Vector3().copy(position));
    }
    return box.isEmpty() ? box.expandByPoint(new Vector3()) : box;
  }

  private frame(box: Box3): void {
    const size = box.getSize(new Vector3()).addScalar(2 * MARGIN);
    const distance = 1.6 * Math.max(size.z, size.x / Math.max(0.6, this.stage.camera.aspect));
    Object.assign(this.stage.orbit, { maxDistance: Math.max(400, 2 * distance), enablePan: true });
    this.stage.look({ target: box.getCenter(new Vector3()), distance, pitch: 65, yaw: 0 });
  }

  private draw(): void {
    const state = this.playback.state.get();
    const { moment, chosen } = state;
    const { world } = moment;
    const { agents } = world;
    const detailed = agents.length <= MOST_IN_DETAIL ? agents : agents.filter(({ id }) => id === chosen);
    // It is set for every frame, since a lost picture is brought back with a new renderer.
    this.stage.renderer.localClippingEnabled = true;
    if (this.drawn !== state) {
      this.drawn = state;
      this.light.follow(world, world.get(chosen ?? 0));
      this.obstacles.draw(world, this.light.visible ? this.light.position.y : undefined);
      this.rods.reset();
      for (const agent of agents) this.drawBody(agent);
      for (const agent of detailed) this.drawView(world, agent, VIEW_INKS[agent.id === chosen ? 'chosen' : 'other']);
      const agent = world.get(chosen ?? 0);
      if (agent) this.drawMind(moment, agent);
    }
    this.overlay.clear();
    for (const { id, eye } of detailed) {
      const { x, y, isInView } = this.overlay.project(eye, 0.5);
      if (isInView) this.overlay.write(this.playback.nameOf(id), x, y - 12, 15, id === chosen ? '#ffc233' : undefined);
    }
  }

  private drawBody({ position, eye, forward, team }: Agent): void {
    const color = TEAM_COLORS[Math.max(0, this.teams.indexOf(team)) % TEAM_COLORS.length];
    this.rods.bead(position, 0.45, [color, 0]);
    this.rods.line(position, eye, [color, 0.2]);
    this.rods.line(eye, new Vector3().copy(eye).add(forward), [color, 0.1]);
  }

  private drawView(world: World, agent: Agent, ink: Ink): void {
    const outline = viewPolygon(world, agent, { tolerance: 0.05 });
    for (const [i, point] of outline.entries()) this.rods.line(point, outline[(i + 1) % outline.length], ink);
  }

  private drawMind(moment: Moment, agent: Agent): void {
    const shapes = debugShapes(moment.world, { agents: [agent], cones: false, ranges: false });
    // The ground shows how far each lamp reaches.
    for (const shape of shapes) if (shape.role !== 'lamp' || shape.kind === 'sphere') this.rods.shape(shape);
    const order = moment.orderFor(agent);
    if (!order) return;
    this.rods.line(agent.position, order.goal, ORDER_INK);
    this.rods.bead(order.goal, 0.25, ORDER_INK);
  }
}
