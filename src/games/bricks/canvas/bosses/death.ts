// A beaten boss comes apart, piece by piece, and its weak part goes last.
import type { Boss, Part } from '../../rules/bosses/state.ts';
import { THROES_SECONDS } from '../timing.ts';

/** Seconds from the last wound until a part bursts. */
export function lifeLeftOf({ parts }: Boss, part: Part): number {
  return part.role === 'weak' ? THROES_SECONDS : (THROES_SECONDS * parts.indexOf(part)) / parts.length;
}
