import type { MiddlewareHandler } from 'hono';
import type { Exchange } from './exchange.ts';

/** Only the page's own files, with no inline script or style and no `eval`. */
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Nothing here asks for HTTPS, which a classroom does not have. */
const HEADERS = Object.entries({
  'Content-Security-Policy': CONTENT_POLICY,
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=()',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  // Not `no-cache`: npm gives every file of every version the same date, so a date proves nothing.
  'Cache-Control': 'no-store',
});

/** The build names these after their content, so a name never changes its meaning. */
const HASHED_FILES = '/assets/';
const KEEP_FOR_A_YEAR = 'public, max-age=31536000, immutable';

/** Set on Node's own response, so that they are sent whatever the answer turns out to be. */
export const setHeaders: MiddlewareHandler<Exchange> = async (context, next) => {
  const response = context.env.outgoing;
  for (const [name, value] of HEADERS) response.setHeader(name, value);
  await next();
  if (context.req.path.startsWith(HASHED_FILES) && context.res.ok) {
    response.setHeader('Cache-Control', KEEP_FOR_A_YEAR);
  }
};
