// A room that sends each player only what their team sees. What is never sent, no cheat can draw.
// A guard, whom the server alone moves, hunts whoever strays into its corner.
import { Room } from '@colyseus/core';
import { StateView, schema, t } from '@colyseus/schema';
import { World } from '@packhunt/core';
import { Crowd, Floor, Squad } from '@packhunt/core/tactics';

const Player = schema({ team: t.string(), x: t.float32(), z: t.float32() }, 'Player');
// With `view()`, a client gets only the players that have been added to its view.
const Arena = schema({ players: t.map(Player).view() }, 'Arena');

const SPAWNS = { red: { x: 0, z: -4 }, blue: { x: 0, z: 4 } };
const WALL = { center: { x: 0, y: 1.5, z: 0 }, size: { x: 6, y: 3, z: 1 } };
/** Metres. */
const [HALF_WIDTH, CENTRE_HEIGHT] = [20, 1];
const GROUND = { center: { x: 0, y: -0.5, z: 0 }, size: { x: 2 * HALF_WIDTH, y: 1, z: 2 * HALF_WIDTH } };
const POST = { x: -15, z: 10 };
/** Metres a second. */
const SPEED = 8;
const STEPS_PER_SECOND = 20;

const isInArena = (value) => typeof value === 'number' && Math.abs(value) <= HALF_WIDTH;

export class ArenaRoom extends Room {
  state = new Arena();
  #world = new World();
  /** By session id. The `data` of each holds its `player` in the state, and its `goal`. */
  #agents = new Map();
  #floor;
  #crowd;
  #squad;

  onCreate() {
    const world = this.#world;
    for (const box of [GROUND, WALL]) world.obstacles.addBox(box);
    const player = new Player({ team: 'guards', ...POST });
    this.state.players.set('guard', player);
    const position = { ...POST, y: CENTRE_HEIGHT };
    const guard = world.add({ team: 'guards', position, sight: { range: 8, fov: 360 }, data: { player } });
    this.#floor = Floor.fromObstacles(world);
    this.#crowd = new Crowd(world, this.#floor);
    this.#squad = new Squad(world, this.#floor, { members: [guard], crowd: this.#crowd });

    this.onMessage('walkTo', ({ sessionId }, goal) => {
      if (isInArena(goal?.x) && isInArena(goal?.z)) this.#agents.get(sessionId).data.goal = { x: goal.x, z: goal.z };
    });
    // It makes up for late timers, so the world keeps to the clock.
    this.setFixedTimestep(({ dt }) => this.#step(dt), STEPS_PER_SECOND);
  }

  onJoin(client) {
    // The server picks the team, or a player could join the other one to look through its eyes.
    const sizeOf = (team) => this.#world.agents.filter((agent) => agent.team === team).length;
    const team = sizeOf('red') <= sizeOf('blue') ? 'red' : 'blue';
    const player = new Player({ team, ...SPAWNS[team] });
    const position = { ...SPAWNS[team], y: CENTRE_HEIGHT };
    const agent = this.#world.add({ team, position, sight: { range: 15, fov: 360 }, data: { player } });
    this.#agents.set(client.sessionId, agent);
    this.state.players.set(client.sessionId, player);
    client.view = new StateView();
    client.view.add(player);
  }

  onLeave({ sessionId }) {
    this.#world.remove(this.#agents.get(sessionId));
    this.#agents.delete(sessionId);
    this.state.players.delete(sessionId);
  }

  #step(seconds) {
    for (const agent of this.#agents.values()) this.#walk(agent, seconds);
    // Before the step, so that the guard too is seen where it is.
    this.#crowd.update(seconds);
    this.#world.step(seconds);
    this.#squad.update(seconds);
    for (const { data, position } of this.#world.agents) data.player.assign({ x: position.x, z: position.z });
    // In the same tick as the moves, so that no patch carries a step taken out of sight.
    this.#updateViews();
  }

  #walk(agent, seconds) {
    const { goal } = agent.data;
    const from = agent.position;
    const distance = goal ? Math.hypot(goal.x - from.x, goal.z - from.z) : 0;
    if (distance < 0.001) return;
    const share = Math.min(1, (SPEED * seconds) / distance);
    const next = { x: from.x + share * (goal.x - from.x), y: 0, z: from.z + share * (goal.z - from.z) };
    agent.place({ ...this.#floor.slide(from, next), y: CENTRE_HEIGHT });
  }

  #updateViews() {
    const { agents } = this.#world;
    const shownTo = { red: new Set(), blue: new Set(), guards: new Set() };
    for (const agent of agents) for (const shown of [agent, ...agent.visible]) shownTo[agent.team].add(shown);

    for (const { sessionId, view } of this.clients) {
      const shown = shownTo[this.#agents.get(sessionId)?.team];
      for (const agent of shown ? agents : []) {
        const { player } = agent.data;
        if (shown.has(agent) === view.has(player)) continue;
        if (shown.has(agent)) view.add(player);
        else view.remove(player);
      }
    }
  }
}
