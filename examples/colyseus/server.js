import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ArenaRoom } from './room.js';

/** Serves the arena to this computer alone, on a free port. */
export async function serveArena() {
  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define('arena', ArenaRoom);
  await server.listen(0, '127.0.0.1');
  return { url: `http://127.0.0.1:${transport.server.address().port}`, close: () => server.gracefullyShutdown(false) };
}
