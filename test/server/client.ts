// A leaderboard's routes as a client calls them, and as a client that is slow or broken does.
import { once } from 'node:events';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';

export function keyOf(name: string) {
  return Buffer.from(name).toString('hex').padEnd(40, 'k');
}

export function clientOf(address: string) {
  async function ask(path: string, init?: RequestInit) {
    const response = await fetch(new URL(path, `${address}api/v1/`), init);
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    const body = isJson ? await response.json() : new Uint8Array(await response.arrayBuffer());
    return { status: response.status, body, headers: response.headers };
  }

  function send(name: string, file: Uint8Array, headers: Record<string, string> = {}) {
    return ask(`runs?${new URLSearchParams({ name })}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${keyOf(name)}`, ...headers },
      body: file,
    });
  }

  async function namesOn(path: string) {
    return (await ask(path)).body.entries.map(({ name }) => name);
  }

  /** Writes the start of a request, and leaves the rest to the test. */
  async function begin(line: string, ...headers: string[]) {
    const { hostname, port } = new URL(address);
    const socket = connect(Number(port), hostname);
    onTestFinished(() => void socket.destroy());
    let answer = '';
    socket.on('error', () => undefined);
    socket.on('data', (chunk) => {
      answer += chunk;
    });
    await once(socket, 'connect');
    socket.write([`${line} HTTP/1.1`, 'Host: localhost', ...headers, '', ''].join('\r\n'));
    return { socket, answer: () => answer };
  }

  function beginSending(name: string, ...headers: string[]) {
    return begin(`POST /api/v1/runs?name=${name}`, `Authorization: Bearer ${keyOf(name)}`, ...headers);
  }

  return { ask, send, namesOn, begin, beginSending };
}
