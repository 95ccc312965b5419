import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

/** The build names these after their content, so a name never changes its meaning. */
const HASHED_FILES = '/assets/';
const KEEP_FOR_A_YEAR = 'public, max-age=31536000, immutable';
/** Not `no-cache`: npm gives every file of every version the same date, so a date proves nothing. */
const NEVER_KEEP = 'no-store';

/** Serves the built page from a folder. */
export function createApp(pageFolder: string): Hono {
  const app = new Hono();
  app.use(async (context, next) => {
    await next();
    const isHashed = context.res.ok && context.req.path.startsWith(HASHED_FILES);
    context.header('Cache-Control', isHashed ? KEEP_FOR_A_YEAR : NEVER_KEEP);
    context.header('X-Content-Type-Options', 'nosniff');
  });
  app.get('*', serveStatic({ root: pageFolder }));
  return app;
}
