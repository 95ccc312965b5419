import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { clientAddress, networkOf } from './client-address.ts';
import { UPLOAD_MS } from './uploads.ts';

export interface Listener {
  /** The one in use, also when the system chose it. */
  readonly port: number;
  /** Takes no more requests, and gives those under way so long to finish. */
  close(graceMs: number): Promise<void>;
}

const HEADERS_MS = 10_000;
/** A connection on which nothing moves. Longer than any run waits for its verdict. */
const SILENCE_MS = 300_000;
/** Longer than the minute for which proxies keep theirs, so that none sends on one that is just closing. */
const KEEP_ALIVE_MS = 65_000;
const CHECK_TIMEOUTS_MS = 2000;
const MOST_CONNECTIONS = 4096;

interface ListenOptions {
  readonly host: string;
  readonly port: number;
  readonly connectionsAnAddress: number;
}

/** So that one address cannot take all the connections that there are. */
function shareConnections(server: Server, most: number): void {
  const held = new Map<string, number>();
  server.on('connection', (socket) => {
    const network = networkOf(clientAddress(socket.remoteAddress, undefined, 0));
    const count = (held.get(network) ?? 0) + 1;
    if (count > most) {
      socket.destroy();
      return;
    }
    held.set(network, count);
    socket.on('close', () => {
      const left = (held.get(network) ?? 1) - 1;
      if (left > 0) held.set(network, left);
      else held.delete(network);
    });
  });
}

export async function listen(
  answer: Parameters<typeof getRequestListener>[0],
  { host, port, connectionsAnAddress }: ListenOptions,
): Promise<Listener> {
  const server = createServer({
    headersTimeout: HEADERS_MS,
    requestTimeout: HEADERS_MS + UPLOAD_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
    connectionsCheckingInterval: CHECK_TIMEOUTS_MS,
  });
  server.timeout = SILENCE_MS;
  server.maxConnections = MOST_CONNECTIONS;
  shareConnections(server, connectionsAnAddress);

  const underWay = new Set<ServerResponse>();
  /** A browser keeps its idle connections for minutes, so they are not waited for. */
  function hangUpIfDone(): void {
    if (!server.listening && underWay.size === 0) server.closeAllConnections();
  }
  /** Without this, a client that keeps asking on one connection would keep the server from stopping. */
  function makeLast(response: ServerResponse): void {
    if (!response.headersSent) response.setHeader('Connection', 'close');
  }
  server.on('request', (_, response) => {
    if (!server.listening) makeLast(response);
    underWay.add(response);
    response.on('close', () => {
      underWay.delete(response);
      hangUpIfDone();
    });
  });
  server.on('request', getRequestListener(answer));

  await once(server.listen(port, host), 'listening');
  const address = server.address();
  return {
    port: typeof address === 'object' && address !== null ? address.port : port,
    async close(graceMs) {
      const closed = once(server.close(), 'close');
      underWay.forEach(makeLast);
      hangUpIfDone();
      const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
      await closed;
      clearTimeout(deadline);
    },
  };
}
