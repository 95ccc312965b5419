// The program of a thread: it plays a run for each seed that it is sent.
import { Writable } from 'node:stream';
import { parentPort, workerData } from 'node:worker_threads';
import type { Setup } from '../../engine/game.ts';
import { Refusal, reasonOf } from '../../engine/refusal.ts';
import { BotRun } from '../../replay/bot-run.ts';
import { encodeReplay } from '../../replay/file.ts';
import { runReport } from '../../replay/report.ts';
import { listingOf } from '../catalogue.ts';
import { runSentence } from '../run-report.ts';
import { loadBot } from './bot-file.ts';
import { FileBotRun } from './file-bot-run.ts';
import type { Played, ThreadData, ThreadMessage } from './messages.ts';

/** Enough to try every action on every tile of the largest board. */
const MAX_REFUSALS_IN_A_ROW = 1000;

const { series, tick }: ThreadData = workerData;

function send(message: ThreadMessage): void {
  parentPort?.postMessage(message);
}

/** Node's own streams would hold their text back until the run is over, and lose it if the run fails. */
function sendWhatIsPrinted(): void {
  const sink = new Writable({
    write(chunk: Buffer, _encoding, done): void {
      send({ kind: 'printed', text: chunk.toString() });
      done();
    },
  });
  for (const stream of [process.stdout, process.stderr]) stream.write = sink.write.bind(sink);
}

async function startRun(setup: Setup): Promise<BotRun | FileBotRun> {
  const listing = listingOf(series.gameId);
  const game = await listing.rules();
  const { bot } = series;
  if ('name' in bot) return new BotRun(game, setup, await listing.bots(), bot.name);
  return new FileBotRun(game, setup, await loadBot(bot.file, setup.seed));
}

function playOut(run: BotRun | FileBotRun): void {
  let refusals = 0;
  while (!run.isOver && run.ticks < series.maxTicks) {
    refusals = run.playStep() ? 0 : refusals + 1;
    if (refusals === MAX_REFUSALS_IN_A_ROW) {
      const last = JSON.stringify(run.events.at(-1));
      throw new Refusal(`the game refused ${refusals} moves in a row, the last with ${last}`);
    }
    Atomics.store(tick, 0, run.ticks);
  }
}

async function play(seed: number): Promise<Played> {
  const run = await startRun({ ...series.setup, seed });
  playOut(run);
  const replay = series.isRecorded ? encodeReplay(run.toReplay()) : undefined;
  return { kind: 'played', report: runReport(run), sentence: runSentence(run), replay };
}

/** It does not listen during a run, so the thread ends if a bot's module waits for what can never come. */
function awaitSeed(): void {
  parentPort?.once('message', async (seed: number) => {
    try {
      send(await play(seed));
    } catch (error) {
      send({ kind: 'failed', reason: reasonOf(error) });
    }
    awaitSeed();
  });
}

sendWhatIsPrinted();
awaitSeed();
