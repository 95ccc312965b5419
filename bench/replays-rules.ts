// Replays without a screen: how fast they verify and seek, and how large their files are.
import type { Game } from '../src/engine/game.ts';
import { TICKS_PER_SECOND } from '../src/engine/time.ts';
import { decodeReplay } from '../src/replay/file.ts';
import { verify } from '../src/replay/playback.ts';
import { Tape } from '../src/replay/tape.ts';
import { type Figure, median } from './figure.ts';
import { type Device, type Style, sit } from './players/sitting.ts';
import { STYLES } from './players/styles.ts';
import { MICROSECONDS_PER_SECOND, microsecondsOf } from './processor.ts';
import { recordSample, recordTenMinutes, type Sample, TEN_MINUTES } from './replay-samples.ts';
import { type Entrant, ROSTER } from './roster.ts';

const WARM_UP_ROUNDS = 5;
const ROUNDS = 7;
/** They are evenly spread. In ten minutes that is one a second, so some land just before a keyframe. */
const SEEKS = 600;
const MICROSECONDS_PER_MILLISECOND = 1000;
const BYTES_PER_KILOBYTE = 1000;

const TARGET_SEEK_MS = 50;
const TARGET_KILOBYTES: Readonly<Record<Device, number>> = { keys: 8, mouse: 40 };

/** By game. The target is in steps a second. */
const VERIFIED: Readonly<Record<string, readonly (Sample & { readonly target: number })[]>> = {
  bricks: [{ bot: 'expert', modes: ['classic'], seeds: 30, target: 1_000_000 }],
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

interface Timers {
  readonly game: Game;
  readonly verifying: typeof verifying;
  readonly seeking: typeof seeking;
}

function stepsOf({ clock }: Game): string {
  return clock === 'ticks' ? 'ticks' : 'moves';
}

/** From a file's bytes to its verdict. */
function verifying(game: Game, name: string, files: readonly Uint8Array[], target: number): Figure {
  const steps = files.reduce((sum, file) => sum + decodeReplay(file).ticks, 0);
  const verifyAll = (): void => {
    for (const file of files) verify(game, decodeReplay(file));
  };
  const times = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => microsecondsOf(verifyAll));
  const rate = (steps * MICROSECONDS_PER_SECOND) / median(times.slice(WARM_UP_ROUNDS));
  return {
    name,
    value: `${rate.toLocaleString('en', { maximumSignificantDigits: 3 })} ${stepsOf(game)} a second`,
    target: `at least ${target.toLocaleString('en')}`,
    met: rate >= target,
  };
}

/** It comes before any warming up, as it does for someone who opens a replay. */
async function seeking(game: Game, name: string, file: Uint8Array): Promise<Figure> {
  const before = process.cpuUsage();
  const tape = await Tape.load(game, decodeReplay(file));
  const { user, system } = process.cpuUsage(before);
  const times = Array.from({ length: SEEKS }, (_, index) =>
    microsecondsOf(() => tape.cue((tape.replay.ticks * (SEEKS - index)) / SEEKS)),
  );
  const slowestMs = Math.max(...times) / MICROSECONDS_PER_MILLISECOND;
  const loadMs = (user + system) / MICROSECONDS_PER_MILLISECOND;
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

export function timersOf(gameId: string): Timers {
  const game = ROSTER.find(({ cartridge }) => cartridge.game.id === gameId)?.cartridge.game;
  if (!game) throw new Error(`there is no game ${gameId}`);
  return { game, verifying, seeking };
}

/** From another instance of this bundle, of which the compiler has learnt nothing yet. */
async function freshTimers(gameId: string, purpose: string): Promise<Timers> {
  const fresh: { timersOf: typeof timersOf } = await import(`${import.meta.url}?${gameId}-${purpose}`);
  return fresh.timersOf(gameId);
}

/**
 * Each figure is timed in an instance of its own. Bots and seeks work on copies of the state, which leaves the
 * rules compiled for shapes that a verifier never meets, at as little as half the speed.
 */
export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const entrant of ROSTER) {
    const { id } = entrant.cartridge.game;
    for (const [index, sample] of (VERIFIED[id] ?? []).entries()) {
      const { game, verifying } = await freshTimers(id, `verifying-${index}`);
      const name = `${entrant.name}: verifying ${sample.modes.join(', ')}`;
      figures.push(verifying(game, name, recordSample(entrant, sample), sample.target));
    }
    const { game, seeking } = await freshTimers(id, 'seeking');
    figures.push(await seeking(game, entrant.name, recordTenMinutes(entrant)));
    const style = STYLES[id];
    if (style) figures.push(fileSize(entrant, style, 'keys'), fileSize(entrant, style, 'mouse'));
  }
  return figures;
}
