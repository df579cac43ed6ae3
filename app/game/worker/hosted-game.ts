import type { Engine, Species, Spot } from '../../../src/creatures/internal.js';
import { Bot, Game, loadFrozen, type OrderKind, Replayer } from '../../../src/framsbots/internal.js';
import { type Figure, figureOf, writePose } from '../../creatures/figure.js';
import { watchStance } from '../../creatures/stance.js';
import { FIELD, type Frame, STATES, type TimedEvent } from '../frame.js';
import type { Opening, Source } from '../protocol.js';

/** The longest that the worker goes without hearing from the page, ms. */
const SLICE_MS = 50;

type Driver = Pick<Replayer, 'game' | 'finished' | 'step' | 'dispose'> & Partial<Pick<Replayer, 'seek' | 'divergedAt'>>;

async function driverOf(engine: Engine, source: Source): Promise<Driver> {
  if ('replay' in source) return new Replayer(engine, source.replay, await loadFrozen(source.replay.setup));
  const game = new Game(engine, { ...source.game, frozen: await loadFrozen(source.game) });
  const bot = source.player === 'bot' ? new Bot(game) : undefined;
  bot?.play();
  return {
    game,
    get finished() {
      return game.status === 'won' || game.status === 'lost';
    },
    step() {
      bot?.play();
      game.step();
    },
    dispose: () => game.dispose(),
  };
}

/** A game or a replay in the worker, which turns it into frames. */
export class HostedGame {
  readonly opening: Opening;
  private readonly driver: Driver;
  private readonly frameLength: number;

  static async open(engine: Engine, source: Source): Promise<HostedGame> {
    return new HostedGame(engine, await driverOf(engine, source));
  }

  private constructor(engine: Engine, driver: Driver) {
    this.driver = driver;
    const drawn = new Map<Species, Figure>();
    const figures = this.game.actors.map(({ walker: { species } }) => {
      const figure = drawn.get(species) ?? figureOf(species, watchStance(engine, species));
      drawn.set(species, figure);
      return figure;
    });
    this.opening = { level: this.game.level, figures, eyeHeight: this.game.setup.balance.eyeHeight };
    this.frameLength = figures.reduce((sum, { restPose }) => sum + FIELD.pose + restPose.length, 0);
  }

  get game(): Game {
    return this.driver.game;
  }

  order(spot: Spot, kind: OrderKind): Frame {
    this.game.order(spot, kind);
    return this.frame([]);
  }

  advance(tick: number): Frame {
    const { driver } = this;
    const events: TimedEvent[] = [];
    const deadline = performance.now() + SLICE_MS;
    driver.seek?.(tick, 0);
    while (driver.game.tick < tick && !driver.finished && performance.now() < deadline) {
      driver.step();
      for (const event of driver.game.events) events.push({ ...event, tick: driver.game.tick });
    }
    return this.frame(events);
  }

  frame(events: TimedEvent[]): Frame {
    const { game, finished, divergedAt } = this.driver;
    const { tick, status, lives, enemiesLeft, goal, hunt } = game;
    const actors = new Float32Array(this.frameLength);
    let at = 0;
    game.actors.forEach(({ walker, fullEnergy, hurting, tiring }, index) => {
      const { position, steering } = walker;
      actors[at + FIELD.x] = position.x;
      actors[at + FIELD.y] = position.y;
      actors[at + FIELD.z] = position.z;
      actors[at + FIELD.walkX] = steering.walk.x;
      actors[at + FIELD.walkZ] = steering.walk.z;
      actors[at + FIELD.energy] = walker.energy / fullEnergy;
      actors[at + FIELD.state] = STATES.indexOf(walker.state);
      actors[at + FIELD.hurting] = Number(hurting);
      actors[at + FIELD.tiring] = Number(tiring);
      writePose(walker.body, actors, at + FIELD.pose);
      at += FIELD.pose + this.opening.figures[index].restPose.length;
    });
    const { appleEnergy } = game.setup.balance;
    const apples = game.apples.map(({ id, position, energy }) => ({ id, position, energy: energy / appleEnergy }));
    const hash = finished ? game.hash() : undefined;
    return { tick, status, finished, divergedAt, hash, lives, enemiesLeft, goal, apples, hunt, events, actors };
  }

  dispose(): void {
    this.driver.dispose();
  }
}
