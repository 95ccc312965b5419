// A leaderboard's routes, from the player's side. Nothing that a server says is trusted.
import * as v from 'valibot';
import { Refusal } from '../../engine/refusal.ts';
import { MAX_REPLAY_BYTES } from '../../replay/limits.ts';
import { cleanName } from '../names.ts';

const PATIENCE_MS = 30_000;
const LONGEST_TEXT = 200;
/** These say "not now", where any other error status says "never". */
const PASSING_STATUSES = [408, 429];
const FIRST_SERVER_FAULT = 500;

const integer = v.pipe(v.number(), v.safeInteger());
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const instant = v.pipe(v.string(), v.isoTimestamp());
const name = v.pipe(v.string(), v.transform(cleanName));
const line = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '').slice(0, LONGEST_TEXT)),
);

const ENTRY = v.object({
  id,
  rank: integer,
  name,
  score: integer,
  result: integer,
  bot: v.boolean(),
  date: instant,
});
const BOARD = v.object({ entries: v.array(ENTRY), own: v.nullish(ENTRY) });
const CONTEST = v.object({ id, title: line, game: id, mode: id, closes: instant, open: v.boolean() });
const SETUP = v.object({
  mode: v.string(),
  version: integer,
  seed: integer,
  options: v.unknown(),
  content: v.optional(v.unknown()),
});
const RECEIPT = v.object({
  rank: integer,
  contests: v.optional(v.array(v.object({ id, rank: integer })), []),
});
const WHOLE_CONTEST = v.object({ ...CONTEST.entries, setup: SETUP });

export type SharedEntry = v.InferOutput<typeof ENTRY>;
export type Receipt = v.InferOutput<typeof RECEIPT>;
export type SharedBoard = v.InferOutput<typeof BOARD>;
export type Contest = v.InferOutput<typeof CONTEST>;

/** The server has said no, and would say so again. */
export class Rejection extends Refusal {}

/** There was no answer, or only "not now". */
export class Unreachable extends Refusal {
  constructor(
    message: string,
    readonly retryAfterSeconds = 0,
  ) {
    super(message);
  }
}

export class LeagueApi {
  private readonly pending = new Set<AbortController>();
  isClosed = false;

  /** With a slash at its end. */
  constructor(readonly server: string) {}

  /** Gives up every request, and makes no more. */
  close(): void {
    this.isClosed = true;
    for (const request of this.pending) request.abort();
  }

  async contests(): Promise<Contest[]> {
    return (await this.json('contests', v.object({ contests: v.array(CONTEST) }))).contests;
  }

  contest(contest: string): Promise<v.InferOutput<typeof WHOLE_CONTEST>> {
    return this.json(`contests/${encodeURIComponent(contest)}`, WHOLE_CONTEST);
  }

  board(path: string, query: Readonly<Record<string, string>>): Promise<SharedBoard> {
    return this.json(`${path}?${new URLSearchParams(query)}`, BOARD);
  }

  replay(run: string): Promise<Uint8Array> {
    return this.request(`runs/${run}`, {});
  }

  submit(replay: Uint8Array, player: string, key: string): Promise<Receipt> {
    const sending = { method: 'POST', headers: bearing(key), body: Uint8Array.from(replay) };
    return this.json(`runs?name=${encodeURIComponent(player)}`, RECEIPT, sending);
  }

  async namesOf(key: string): Promise<string[]> {
    return (await this.json('me', v.object({ names: v.array(name) }), { headers: bearing(key) })).names;
  }

  private async json<Data>(
    path: string,
    schema: v.GenericSchema<unknown, Data>,
    init: RequestInit = {},
  ): Promise<Data> {
    const answer = parsed(await this.request(path, init), schema);
    // A network's sign-in page answers like this, and passes.
    if (answer === undefined) throw new Unreachable(`${this.server} does not answer as a leaderboard does`);
    return answer;
  }

  private async exchange(path: string, init: RequestInit): Promise<[Response, Uint8Array]> {
    const request = new AbortController();
    if (this.isClosed) request.abort();
    const patience = setTimeout(() => request.abort(), PATIENCE_MS);
    this.pending.add(request);
    try {
      // A redirect would take the key somewhere that the player never chose.
      const response = await fetch(`${this.server}api/v1/${path}`, {
        ...init,
        redirect: 'error',
        signal: request.signal,
      });
      return [response, await bodyOf(response)];
    } catch {
      throw new Unreachable(`${this.server} cannot be reached`);
    } finally {
      clearTimeout(patience);
      this.pending.delete(request);
    }
  }

  private async request(path: string, init: RequestInit): Promise<Uint8Array> {
    const [response, body] = await this.exchange(path, init);
    if (response.ok) return body;

    const { status, headers } = response;
    const reason = parsed(body, v.object({ error: line }))?.error;
    if (reason && status < FIRST_SERVER_FAULT && !PASSING_STATUSES.includes(status))
      throw new Rejection(reason);
    throw new Unreachable(
      reason ?? `${this.server} answered ${status}`,
      Number(headers.get('Retry-After')) || 0,
    );
  }
}

function bearing(key: string): HeadersInit {
  return { Authorization: `Bearer ${key}` };
}

async function bodyOf(response: Response): Promise<Uint8Array> {
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      length += chunk.length;
      if (length > MAX_REPLAY_BYTES) throw new Refusal('the answer is too long');
      stream.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(limit)).arrayBuffer());
}

function parsed<Data>(body: Uint8Array, schema: v.GenericSchema<unknown, Data>): Data | undefined {
  try {
    return v.parse(schema, JSON.parse(new TextDecoder().decode(body)));
  } catch {
    return undefined;
  }
}
