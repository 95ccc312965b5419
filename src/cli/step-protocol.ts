// What `gym` answers to a line. The rules of stepping are the library's; this reads the requests.
import { expectRecord, isRecord, refuse } from '../engine/expect.ts';
import { Refusal, reasonOf } from '../engine/refusal.ts';
import { MAX_JSON_DEPTH } from '../formats/limits.ts';
import type { FileEnvironment } from '../library/file-environment.ts';

const REQUESTS = ['reset', 'step', 'describe', 'replay'];

/** Never throws: whatever is wrong with a line is its answer. */
export function answer(environment: FileEnvironment, line: string): object {
  try {
    const request = requestIn(line);
    if ('step' in request) return environment.step(request.step, request.repeat);
    if ('reset' in request) return environment.resetFrom(request.reset);
    if ('replay' in request) {
      expectRecord('replay', request.replay, []);
      return { replay: Buffer.from(environment.replay()).toString('base64') };
    }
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
  if (kind === undefined) refuse('line', 'an object with reset, step, describe or replay', request);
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
