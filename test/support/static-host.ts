// A plain file host on the loopback address, with no leaderboard and none of our server's headers.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, extname, join } from 'node:path';
import { filesIn } from '../../scripts/build/offline.ts';
import { programPath } from './terminal.ts';

/** By path from the site's folder. */
export type Site = Map<string, Buffer>;

const FOLDER = '/games/arcade/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export function builtSite(): Site {
  const folder = join(dirname(programPath()), '../web');
  return new Map(filesIn(folder).map((path) => [path, readFileSync(join(folder, path))]));
}

/** Change its `site` to publish another; with none, every connection is cut. */
export async function startStaticHost(site: Site | undefined) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://host');
    const path = pathname.slice(FOLDER.length) || 'index.html';
    const file = pathname.startsWith(FOLDER) ? host.site?.get(path) : undefined;
    asked.push(path);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    if (!host.site) response.destroy();
    // Some hosts tidy addresses like this.
    else if (pathname.endsWith('/index.html')) response.writeHead(301, { Location: './' }).end();
    else if (file) response.writeHead(200, { 'Content-Type': type }).end(file);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    site,
    asked,
    address: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}
