// Times replays in a process of its own, where one game runs and no bot has, as in `pentacade verify`. Beside the
// bots, the rules would share their garbage and the shapes of their copied states.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import type { Game } from '../src/engine/game.ts';
import { decodeHeader, decodeReplay } from '../src/replay/file.ts';
import { verify } from '../src/replay/playback.ts';
import { Tape } from '../src/replay/tape.ts';
import { MICROSECONDS_PER_SECOND, microsecondsOf } from './processor.ts';
import { ROSTER } from './roster.ts';

/** All are in microseconds of processor time. */
export interface Times {
  /** From a cold start: the first pass over the files, or loading the tape. */
  readonly first: number;
  /** Each pass after warming up, or each seek. */
  readonly rest: readonly number[];
}

interface Job {
  readonly task: keyof typeof TIMERS;
  readonly files: readonly Uint8Array[];
  /** How many times to take after the first. */
  readonly count: number;
}

const BUNDLE = fileURLToPath(import.meta.url);
const STANDARD_INPUT = 0;
/** Processor time counts the compiler's threads, and they are busy for about this long. */
const WARM_UP_MICROSECONDS = 3 * MICROSECONDS_PER_SECOND;

function gameOf(file: Uint8Array): Game {
  const { game: id } = decodeHeader(file);
  const game = ROSTER.find(({ cartridge }) => cartridge.game.id === id)?.cartridge.game;
  if (!game) throw new Error(`there is no game ${id}`);
  return game;
}

/** From the files' bytes to their verdicts. */
function verifying({ files, count }: Job): Times {
  const verifyAll = (): void => {
    for (const file of files) verify(gameOf(file), decodeReplay(file));
  };
  const first = microsecondsOf(verifyAll);
  for (let spent = 0; spent < WARM_UP_MICROSECONDS; ) spent += microsecondsOf(verifyAll);
  return { first, rest: Array.from({ length: count }, () => microsecondsOf(verifyAll)) };
}

/** The seeks are evenly spread, and come before any warming up, as they do for someone who opens a replay. */
async function seeking({ files: [file], count }: Job): Promise<Times> {
  if (!file) throw new Error('there is no replay to seek in');
  const before = process.cpuUsage();
  const tape = await Tape.load(gameOf(file), decodeReplay(file));
  const { user, system } = process.cpuUsage(before);
  const rest = Array.from({ length: count }, (_, index) =>
    microsecondsOf(() => tape.cue((tape.replay.ticks * (count - index)) / count)),
  );
  return { first: user + system, rest };
}

const TIMERS = { verifying, seeking };

/** Starts the bundle that this file is part of as a program, which then does the job and nothing else. */
export function timeApart(job: Job): Times {
  return deserialize(execFileSync(process.execPath, [BUNDLE], { input: serialize(job) }));
}

async function doJob(): Promise<void> {
  const job: Job = deserialize(readFileSync(STANDARD_INPUT));
  process.stdout.write(serialize(await TIMERS[job.task](job)));
}

if (process.argv[1] === BUNDLE) await doJob();
