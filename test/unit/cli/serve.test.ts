import { mkdirSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, it } from 'vitest';
import { serveFolder } from '../../../src/cli/serve.js';
import { file, folder } from './packhunt.js';

const app = join(folder, 'app');
mkdirSync(app);
file('app/index.html', 'the app');
file('app/engine.wasm', 'bytes');
file('beside.txt', 'not part of the app');
const server = await serveFolder(app, 0);
const { address, port } = server.address();
afterAll(() => server.close());

/** Sends the path as it is, which `fetch` would tidy. */
const ask = (path) =>
  new Promise((resolve, reject) => get({ host: address, port, path, agent: false }, resolve).on('error', reject));

it('listens on loopback alone', () => expect(address).toBe('127.0.0.1'));

it('serves the page, and WebAssembly under its own type', async () => {
  expect(await text(await ask('/?from=link'))).toBe('the app');
  expect((await ask('/engine.wasm')).resume().headers['content-type']).toBe('application/wasm');
});

it.each(['/../beside.txt', '/%2e%2e/beside.txt', '/..%5cbeside.txt', '/%', '/%00', '/__proto__', '/constructor'])(
  'has nothing at %s',
  async (path) => {
    expect((await ask(path)).resume().statusCode).toBe(404);
  },
);

it('explains a busy port', () => expect(serveFolder(app, port)).rejects.toThrow(`port ${port} is already in use`));
