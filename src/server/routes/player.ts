import { Hono, type HonoRequest } from 'hono';
import { Refusal } from '../../engine/refusal.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../replay/player-name.ts';
import { Denial } from '../denial.ts';
import type { Exchange, Services } from '../exchange.ts';
import { hashKey } from '../store/hashes.ts';

const BEARER_KEY = /^Bearer +([!-~]{32,})$/i;

/** The key itself goes no further than this. */
export function keyHashOf(request: HonoRequest): string {
  const key = BEARER_KEY.exec(request.header('Authorization') ?? '')?.[1];
  if (key !== undefined) return hashKey(key);
  throw new Denial(401, 'send "Authorization: Bearer KEY", with a secret key of 32 or more characters');
}

/** A name is refused, not tidied, so that nobody is listed under one that they did not choose. */
export function expectName(text: string | undefined): string {
  const name = text?.normalize('NFC');
  if (name && cleanName(name) === name) return name;
  throw new Refusal(
    `a name has 1 to ${MAX_NAME_LENGTH} characters, with no control characters, and single spaces only between words`,
  );
}

export function playerRoutes({ store }: Services): Hono<Exchange> {
  return new Hono<Exchange>().get('/me', async (context) =>
    context.json({ names: await store.namesOf(keyHashOf(context.req)) }),
  );
}
