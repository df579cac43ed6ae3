import { createSimulation } from './simulation.js';

const simulation = createSimulation();

addEventListener('message', ({ data: seconds }) => {
  simulation.step(seconds);
  const picture = simulation.picture();
  postMessage(picture, [picture.x.buffer, picture.z.buffer, picture.sightings.buffer]);
});
