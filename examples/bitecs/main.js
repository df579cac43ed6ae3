// A thousand animals that see, simulated in a worker. This page only draws. Run it with `npm run example bitecs`.
import { ROCK_SIZE, ROCKS, WIDTH, WOLVES } from './field.js';

const canvas = document.querySelector('canvas');
const context = canvas.getContext('2d');
context.scale(canvas.width / WIDTH, canvas.width / WIDTH);
context.lineWidth = 0.12;

function fillSquare(color, x, z, size) {
  context.fillStyle = color;
  context.fillRect(x - size / 2, z - size / 2, size, size);
}

function draw({ x, z, sightings, catches }) {
  fillSquare('#1d242e', 0, 0, 2 * WIDTH);
  for (const rock of ROCKS) fillSquare('#59636f', rock.x, rock.z, ROCK_SIZE);
  context.strokeStyle = '#f2c94c';
  context.beginPath();
  for (let i = 0; i < sightings.length; i += 2) {
    context.moveTo(x[sightings[i]], z[sightings[i]]);
    context.lineTo(x[sightings[i + 1]], z[sightings[i + 1]]);
  }
  context.stroke();
  for (let i = 0; i < x.length; i++) fillSquare(i < WOLVES ? '#eb5757' : '#f4f1ea', x[i], z[i], i < WOLVES ? 1.2 : 0.6);
  document.querySelector('output').value = `${x.length} animals, ${sightings.length / 2} sightings, ${catches} caught`;
}

const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
let lastTime = 0;
// The next step is asked for only once the last has come back, so a slow worker builds no queue.
worker.addEventListener('message', ({ data: picture }) =>
  requestAnimationFrame((time) => {
    worker.postMessage(Math.min(0.1, (time - lastTime) / 1000));
    lastTime = time;
    draw(picture);
  }),
);
worker.postMessage(0);
