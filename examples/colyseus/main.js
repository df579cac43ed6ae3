// Two clients join the arena. Blue steps out from behind the wall and back, and red says what it is sent.
// Run it with `npm run example colyseus`.
import { Callbacks, Client } from '@colyseus/sdk';
import { serveArena } from './server.js';

const server = await serveArena();
const red = await new Client(server.url).joinOrCreate('arena');
const blue = await new Client(server.url).joinOrCreate('arena');

const callbacks = Callbacks.get(red);
const whenBlue = (change) =>
  new Promise((resolve) => callbacks[change]('players', (player) => player.team === 'blue' && resolve(player)));

blue.send('walkTo', { x: 9, z: 4 });
console.log(`Red is first sent blue at x = ${(await whenBlue('onAdd')).x.toFixed(1)}.`);
blue.send('walkTo', { x: 0, z: 4 });
console.log(`Red is last sent blue at x = ${(await whenBlue('onRemove')).x.toFixed(1)}.`);

await Promise.all([red.leave(), blue.leave()]);
await server.close();
