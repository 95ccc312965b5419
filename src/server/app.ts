import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { clientAddress, networkOf } from './client-address.ts';
import { Denial } from './denial.ts';
import type { Exchange, Services } from './exchange.ts';
import { setHeaders } from './headers.ts';
import { logLine } from './log-line.ts';
import { boardRoutes } from './routes/boards.ts';
import { contestRoutes } from './routes/contests.ts';
import { playerRoutes } from './routes/player.ts';
import { runRoutes } from './routes/runs.ts';
import { DatabaseAway } from './store/away.ts';

export interface Site {
  readonly pageFolder: string;
  /** How many proxies stand in front. With none, `X-Forwarded-For` is ignored. */
  readonly proxies: number;
  log(line: string): void;
}

const API = '/api/v1';
const DATABASE_RETRY_SECONDS = 5;

/** The leaderboard's routes, and the built page beside them. */
export function createApp(site: Site, services: Services): Hono<Exchange> {
  // Paths are matched as they were sent: once decoded, one with a line break would pass by every `*`.
  const app = new Hono<Exchange>({ getPath: (request) => new URL(request.url).pathname });
  app.use(receive(site), setHeaders);
  app.onError(answerError);

  app.get('/healthz', async (context) => {
    await services.store.checkHealth();
    return context.json({ ok: true });
  });
  app.use('/api/*', (context, next) => {
    services.allowances.requests.take(context.var.network, 1);
    return next();
  });
  for (const routes of [runRoutes, boardRoutes, contestRoutes, playerRoutes])
    app.route(API, routes(services));
  app.all('/api/*', () => {
    throw new Denial(404, 'there is no such route');
  });

  app.get('*', serveStatic({ root: site.pageFolder, precompressed: true }));
  return app;
}

/** Finds out who is asking, and logs how it went. */
function receive({ proxies, log }: Site): MiddlewareHandler<Exchange> {
  return async (context, next) => {
    const began = performance.now();
    const { method, path } = context.req;
    const peer = context.env.incoming.socket.remoteAddress;
    const address = clientAddress(peer, context.req.header('X-Forwarded-For'), proxies);
    context.set('network', networkOf(address));
    await next();
    const { status } = context.res;
    const fault = status >= 500 ? context.error?.message : undefined;
    log(
      logLine({ at: new Date(), address, method, path, status, elapsedMs: performance.now() - began, fault }),
    );
  };
}

/** The reason for a fault may name a host or a file, so only the log is told it. */
function answerError(error: Error, context: Context<Exchange>): Response {
  const denial =
    error instanceof DatabaseAway
      ? new Denial(503, 'the database is not answering; try again in a moment', DATABASE_RETRY_SECONDS)
      : error;
  if (!(denial instanceof Denial))
    return context.json({ error: 'the server has met a fault of its own' }, 500);
  if (denial.retrySeconds !== undefined) context.header('Retry-After', String(denial.retrySeconds));
  if (denial.status === 401) context.header('WWW-Authenticate', 'Bearer');
  return context.json({ error: denial.message }, denial.status);
}
