// What `gym` answers to a line. The rules of stepping are the environment's; this reads the requests.
import type { Listing, SourceFile } from '../cartridge/cartridge.ts';
import { expectRecord, isRecord, refuse } from '../engine/expect.ts';
import { Refusal, reasonOf } from '../engine/refusal.ts';
import { decodeFile } from '../formats/decode.ts';
import { MAX_JSON_DEPTH } from '../formats/limits.ts';
import type { Environment } from '../replay/environment.ts';
import { refuseOtherGames } from './other-games.ts';

const REQUESTS = ['reset', 'step', 'describe'];
const RESET_FIELDS = ['mode', 'seed', 'options', 'files'];

/** Never throws: whatever is wrong with a line is its answer. */
export async function answer(listing: Listing, environment: Environment, line: string): Promise<object> {
  try {
    const request = requestIn(line);
    if ('step' in request) return environment.step(request.step, request.repeat);
    if ('reset' in request) return await reset(listing, environment, request.reset);
    expectRecord('describe', request.describe, []);
    return environment.describe();
  } catch (error) {
    return { error: reasonOf(error) };
  }
}

function requestIn(line: string): Record<string, unknown> {
  const request = parse(line);
  if (isNestedBeyond(request, MAX_JSON_DEPTH)) {
    throw new Refusal(`JSON may be nested at most ${MAX_JSON_DEPTH} deep`);
  }
  const kind = isRecord(request) ? REQUESTS.find((candidate) => candidate in request) : undefined;
  if (kind === undefined) refuse('line', 'an object with reset, step or describe', request);
  return expectRecord('line', request, kind === 'step' ? [kind, 'repeat'] : [kind]);
}

function parse(line: string): unknown {
  try {
    // PowerShell begins what it pipes with a byte order mark, which `trim` takes off.
    return JSON.parse(line.trim());
  } catch (error) {
    throw new Refusal(`line: expected one JSON object: ${reasonOf(error)}`);
  }
}

function isNestedBeyond(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isNestedBeyond(inner, depth - 1));
}

async function reset(listing: Listing, environment: Environment, request: unknown): Promise<object> {
  const { mode, seed, options, files } = expectRecord('reset', request, RESET_FIELDS);
  const sources = sourcesOf(files ?? []);
  await refuseOtherGames(listing, sources);
  const reading = sources.length > 0 ? (await listing.files()).read(sources) : undefined;
  const opening = environment.reset({
    mode: mode ?? reading?.mode,
    seed,
    options,
    content: reading?.content,
  });
  return { ...opening, warnings: reading?.warnings ?? [] };
}

/** Decoded as if from disk, so that the same limits and leniencies hold. */
function sourcesOf(files: unknown): SourceFile[] {
  if (!Array.isArray(files)) refuse('files', 'a list with the text of each file', files);
  return files.map((text, index) => {
    const name = `files[${index}]`;
    if (typeof text !== 'string') refuse(name, 'the text of a level or config, as one string', text);
    return decodeFile({ name, bytes: Buffer.from(text) });
  });
}
