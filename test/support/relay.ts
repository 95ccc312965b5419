import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

type Network = 'up' | 'cut' | 'silent';

const USUAL_POSTGRES_PORT = 5432;

/** Stands in front of a test's PostgreSQL database, as a network that can fail. */
export async function relayTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets: Socket[] = [];
  let state: Network = 'up';
  const relay = createServer((near) => {
    sockets.push(near.on('error', () => {}));
    if (state === 'cut') near.destroy();
    if (state !== 'up') return;
    const far = connect(Number(target.port || USUAL_POSTGRES_PORT), target.hostname).on('error', () => {});
    sockets.push(far);
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');

  function become(next: Network) {
    state = next;
    if (next === 'cut') for (const socket of sockets) socket.destroy();
    if (next === 'silent') for (const socket of sockets) socket.unpipe();
  }

  onTestFinished(() => {
    become('cut');
    relay.close();
  });
  return { url: Object.assign(new URL(target), { host: `127.0.0.1:${relay.address().port}` }).href, become };
}
