/** One measurement, ready to print. */
export interface Figure {
  readonly name: string;
  readonly value: string;
  readonly target?: string;
  readonly met?: boolean;
}

/** By nearest rank, so the answer is always one of the samples. `percent` is from 0 to 100. */
export function percentile(samples: readonly number[], percent: number): number {
  const sorted = samples.toSorted((first, second) => first - second);
  const sample = sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)];
  if (sample === undefined) throw new RangeError('There are no samples');
  return sample;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 50);
}

export function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

export function mean(samples: readonly number[]): number {
  if (samples.length === 0) throw new RangeError('There are no samples');
  return total(samples) / samples.length;
}

/** On how many of so many seeds something happened, against the fewest and the most that will do. */
export function tally(
  name: string,
  count: number,
  seeds: number,
  { least = 0, most = seeds }: { least?: number; most?: number },
): Figure {
  const bounds = [least > 0 && `at least ${least}`, most < seeds && `at most ${most}`];
  const target = bounds.filter(Boolean).join(', ');
  return { name, value: `${count} of ${seeds} seeds`, target, met: count >= least && count <= most };
}
