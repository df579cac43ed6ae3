// A thief crosses a yard. One guard notices, tells the other, and both lose track. No renderer is needed.
import { World } from '@packhunt/core';

const world = new World({ seed: 1 });
world.obstacles.addBox({ center: { x: 9, y: 1.5, z: 8 }, size: { x: 12, y: 3, z: 1 } });

const senses = { sight: { range: 25, noticeTime: 1 }, memory: { span: 4 }, communicator: { range: 20 } };
const gate = world.add({ team: 'guards', position: { x: 0, y: 1, z: 0 }, data: 'The gate guard', ...senses });
const cook = world.add({ team: 'guards', position: { x: -12, y: 1, z: -6 }, data: 'The cook' });
const thief = world.add({ team: 'thieves', position: { x: -20, y: 1, z: 12 } });

const PHRASES = {
  suspicious: 'grows suspicious',
  spotted: 'spots the thief',
  signalSent: 'calls for help',
  signalReceived: 'hears the call',
  lost: 'loses sight of the thief',
  forgotten: 'gives up',
};
for (const [event, phrase] of Object.entries(PHRASES)) {
  world.on(event, ({ agent }) => console.log(`${world.time.toFixed(1).padStart(4)} s  ${agent.data} ${phrase}`));
}

while (world.time < 24) {
  thief.place({ x: Math.min(12, -20 + 3 * world.time), y: 1, z: 12 });
  world.step(1 / 60);
}

console.log(gate.explain(thief).text);
console.log(`The cook remembers ${cook.known.length} intruders.`); // → The cook remembers 0 intruders.
