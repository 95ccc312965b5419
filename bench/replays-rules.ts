// Replays without a screen: how fast they verify and seek, and how large their files are.
import type { Game } from '../src/engine/game.ts';
import { TICKS_PER_SECOND } from '../src/engine/time.ts';
import { decodeHeader } from '../src/replay/file.ts';
import { type Figure, median } from './figure.ts';
import { type Device, type Style, sit } from './players/sitting.ts';
import { STYLES } from './players/styles.ts';
import { MICROSECONDS_PER_SECOND } from './processor.ts';
import { recordSample, recordTenMinutes, type Sample, TEN_MINUTES } from './replay-samples.ts';
import { timeApart } from './replay-timers.ts';
import { type Entrant, ROSTER } from './roster.ts';

const ROUNDS = 7;
/** They are evenly spread. In ten minutes that is one a second, so some land just before a keyframe. */
const SEEKS = 600;
const MICROSECONDS_PER_MILLISECOND = 1000;
const BYTES_PER_KILOBYTE = 1000;

const TARGET_SEEK_MS = 50;
const TARGET_KILOBYTES: Readonly<Record<Device, number>> = { keys: 8, mouse: 40 };

/** By game. The target is in steps a second. */
const VERIFIED: Readonly<Record<string, readonly (Sample & { readonly target: number })[]>> = {
  bricks: [
    { bot: 'expert', modes: ['classic'], seeds: 30, target: 1_000_000 },
    { bot: 'expert', modes: ['campaign'], seeds: 2, target: 1_000_000 },
    { bot: 'expert', modes: ['endless'], seeds: 6, target: 1_000_000 },
  ],
  'last-stand': [
    { bot: 'human', modes: ['classic'], seeds: 20, target: 1_000_000 },
    { bot: 'expert', modes: ['onslaught'], seeds: 3, target: 1_000_000 },
  ],
  lolo: [{ bot: 'human', modes: ['regular', 'make13', 'lucky7', 'unlimited'], seeds: 10, target: 500_000 }],
  outpost: [{ bot: 'expert', modes: ['expedition'], seeds: 3, target: 200_000 }],
  maze: [
    { bot: 'expert', modes: ['classic'], seeds: 20, target: 1_000_000 },
    { bot: 'expert', modes: ['semester'], seeds: 8, target: 1_000_000 },
  ],
};

function stepsOf({ clock }: Game): string {
  return clock === 'ticks' ? 'ticks' : 'moves';
}

function rounded(rate: number): string {
  return rate.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** The target is for code that is already compiled. One run of `pentacade verify` has only the cold start. */
function verifying(game: Game, name: string, files: readonly Uint8Array[], target: number): Figure {
  const steps = files.reduce((sum, file) => sum + decodeHeader(file).ticks, 0);
  const { first, rest } = timeApart({ task: 'verifying', files, count: ROUNDS });
  const rate = (steps * MICROSECONDS_PER_SECOND) / median(rest);
  const coldRate = (steps * MICROSECONDS_PER_SECOND) / first;
  return {
    name,
    value: `${rounded(rate)} ${stepsOf(game)} a second, ${rounded(coldRate)} from cold`,
    target: `at least ${target.toLocaleString('en')}`,
    met: rate >= target,
  };
}

function seeking(name: string, file: Uint8Array): Figure {
  const { first, rest } = timeApart({ task: 'seeking', files: [file], count: SEEKS });
  const slowestMs = Math.max(...rest) / MICROSECONDS_PER_MILLISECOND;
  const loadMs = first / MICROSECONDS_PER_MILLISECOND;
  return {
    name: `${name}: the slowest seek in ten minutes`,
    value: `${slowestMs.toFixed(1)} ms, after ${Math.round(loadMs)} ms to load`,
    target: `under ${TARGET_SEEK_MS} ms`,
    met: slowestMs < TARGET_SEEK_MS,
  };
}

function fileSize(entrant: Entrant, style: Style, device: Device): Figure {
  const { bytes, presses } = sit(entrant, style, device, TEN_MINUTES);
  const kilobytes = bytes / BYTES_PER_KILOBYTE;
  const pace = (presses * TICKS_PER_SECOND) / TEN_MINUTES;
  return {
    name: `${entrant.name}: ten minutes by ${device}`,
    value: `${kilobytes.toFixed(1)} kB, at ${pace.toFixed(1)} presses a second`,
    target: `under ${TARGET_KILOBYTES[device]} kB`,
    met: kilobytes < TARGET_KILOBYTES[device],
  };
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const entrant of ROSTER) {
    const { game } = entrant.cartridge;
    for (const sample of VERIFIED[game.id] ?? []) {
      const name = `${entrant.name}: verifying ${sample.modes.join(', ')}`;
      figures.push(verifying(game, name, recordSample(entrant, sample), sample.target));
    }
    figures.push(seeking(entrant.name, recordTenMinutes(entrant)));
    const style = STYLES[game.id];
    if (style) figures.push(fileSize(entrant, style, 'keys'), fileSize(entrant, style, 'mouse'));
  }
  return figures;
}
