import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { expect, it, onTestFinished } from 'vitest';
import { serveArena } from '../../../examples/colyseus/server.js';
import { EXAMPLES } from '../installs.mjs';

const until = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });

/** A real client, which keeps every byte and every position that it is sent. */
async function joinArena(url) {
  const room = await new Client(url).joinOrCreate('arena');
  const [messages, positions] = [[], []];
  room.connection.transport.ws.addEventListener('message', ({ data }) => messages.push(Buffer.from(data.slice(0))));
  room.onStateChange(({ players }) => players?.forEach(({ x }, id) => void positions.push({ id, x })));
  const player = {
    room,
    id: room.sessionId,
    knows: (other) => room.state.players?.has(other.id) ?? false,
    wasSent: (bytes) => Buffer.concat(messages).includes(bytes),
    xsOf: (other) => positions.filter(({ id }) => id === other.id).map(({ x }) => x),
    async walkTo(x, z) {
      room.send('walkTo', { x, z });
      await until(() => room.state.players.get(player.id).toJSON()).toMatchObject({ x, z });
    },
  };
  await until(() => player.knows(player)).toBe(true);
  return player;
}

const float32 = (value) => Buffer.from(Float32Array.of(value).buffer);

it('sends a player only what their team sees, over loopback', async () => {
  const server = await serveArena();
  onTestFinished(server.close);
  const red = await joinArena(server.url);
  const blue = await joinArena(server.url);

  // Behind the wall, not a byte of blue reaches red.
  await blue.walkTo(2.34375, 4);
  await red.walkTo(0, -3.5);
  await red.walkTo(0, -4);
  expect([red.knows(blue), red.wasSent(blue.id), red.wasSent(float32(2.34375))]).toEqual([false, false, false]);
  expect(blue.wasSent(float32(2.34375))).toBe(true);

  await blue.walkTo(8, 4);
  await until(() => [red.xsOf(blue).at(-1), blue.knows(red), red.wasSent(blue.id)]).toEqual([8, true, true]);

  // The line from red past the wall's corner, at x = 3 and z = -0.5, meets blue's path at x = 6.86.
  await blue.walkTo(1.71875, 4);
  await until(() => [red.knows(blue), blue.knows(red)]).toEqual([false, false]);
  expect(Math.min(...red.xsOf(blue))).toBeGreaterThan(6.85);
  expect(red.wasSent(float32(1.71875))).toBe(false);

  // What a teammate sees, red is sent too.
  const scout = await joinArena(server.url);
  await scout.walkTo(7, -4);
  await until(() => [red.knows(scout), red.xsOf(blue).at(-1)]).toEqual([true, 1.71875]);
  expect([blue.knows(scout), blue.knows(red)]).toEqual([true, false]);
  await scout.room.leave();
  await until(() => [red.knows(scout), red.knows(blue), blue.knows(scout)]).toEqual([false, false, false]);

  // Orders that make no sense are dropped, and the room carries on.
  for (const goal of [null, 'north', { x: Number.NaN, z: 0 }, { x: 1e9, z: 0 }]) red.room.send('walkTo', goal);
  await red.walkTo(1, -4);
});

it('has a guard who runs up to a player in its corner, and whom nobody is sent before', async () => {
  const server = await serveArena();
  onTestFinished(server.close);
  const red = await joinArena(server.url);
  expect(red.knows({ id: 'guard' })).toBe(false);
  await red.walkTo(-9, 7);
  const gapTo = ({ x, z }) => Math.hypot(x + 9, z - 7);
  await until(() => gapTo(red.room.state.players.get('guard'))).toBeLessThan(1.5);
});

it('the script that shows it runs to its end', () => {
  const output = execFileSync(process.execPath, [join(EXAMPLES, 'colyseus/main.js')], { timeout: 60_000 });
  expect(String(output)).toMatch(/first sent blue at x = \d.*\n.*last sent blue at x = \d/);
});
