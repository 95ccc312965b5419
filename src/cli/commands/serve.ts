import { existsSync } from 'node:fs';
import { availableParallelism, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { Refusal, reasonOf } from '../../engine/refusal.ts';
import { CATALOGUE } from '../../games/index.ts';
import { MEGABYTE } from '../../replay/limits.ts';
import {
  addressOf,
  EVERY_INTERFACE,
  isEveryInterface,
  LOOPBACK,
  networkAddresses,
} from '../../server/addresses.ts';
import { startLeaderboard } from '../../server/leaderboard.ts';
import { USUAL_CROWD } from '../../server/limits.ts';
import { openStore } from '../../server/store/open.ts';
import type { Store } from '../../server/store/store.ts';
import { createVerifier } from '../../server/verify/verifier.ts';
import { errorCode } from '../../terminal/disk-faults.ts';
import { VERIFIER_LAUNCHER } from '../bundle.ts';
import { openBrowser } from '../open-browser.ts';
import { print, tell } from '../output.ts';
import { storeOptionsOf } from '../store-options.ts';

interface ServeFlags {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly open?: boolean;
  readonly db?: string;
  /** In megabytes. */
  readonly quota?: number;
  readonly threads?: number;
  readonly crowd?: number;
  /** How many proxies; without a number, one. */
  readonly trustProxy?: number | true;
  readonly quiet?: boolean;
}

/** Both from the bundle in dist/cli. */
const PAGE_FOLDER = join(__filename, '../../web');
const VERIFIER_FILE = join(__filename, '..', VERIFIER_LAUNCHER);
/** A scanner needs a blank margin around the code. */
const QR_MARGIN_MODULES = 2;
const USUAL_QUOTA_MEGABYTES = 1024;
/** More would outrun the one thread that answers requests. */
const MOST_USUAL_THREADS = 4;

export async function serve(flags: ServeFlags): Promise<void> {
  if (!existsSync(join(PAGE_FOLDER, 'index.html'))) {
    throw new Refusal(`the page is missing from ${PAGE_FOLDER}; build it with "npm run build"`);
  }
  const store = await openStore({
    ...storeOptionsOf(flags),
    quotaBytes: (flags.quota ?? USUAL_QUOTA_MEGABYTES) * MEGABYTE,
  });
  try {
    await serveUntilStopped(store, flags);
  } finally {
    await store.close();
  }
}

async function serveUntilStopped(store: Store, flags: ServeFlags): Promise<void> {
  const host = flags.host ?? (flags.lan ? EVERY_INTERFACE : LOOPBACK);
  const threads = flags.threads ?? Math.min(availableParallelism(), MOST_USUAL_THREADS);
  const leaderboard = await startLeaderboard({
    host,
    port: flags.port,
    pageFolder: PAGE_FOLDER,
    proxies: Number(flags.trustProxy ?? 0),
    crowd: flags.crowd ?? USUAL_CROWD,
    log: flags.quiet ? () => undefined : log,
    games: CATALOGUE,
    store,
    verifier: createVerifier(VERIFIER_FILE, threads),
  }).catch((error) => {
    throw new Refusal(whyNot(error, host, flags.port));
  });
  const stop = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  announce(host, leaderboard.port, flags);
  await stop;
  await leaderboard.close();
}

/** Where nobody reads the log, its lines are dropped rather than left to fill the memory. */
function log(line: string): void {
  if (process.stderr.writableLength < MEGABYTE) tell(line);
}

function announce(host: string, port: number, flags: ServeFlags): void {
  const address = addressOf(host, port);
  print(`Pentacade is at ${address}`);
  const shared = isEveryInterface(host) ? networkAddresses(networkInterfaces(), port) : [];
  for (const other of shared) print(`On this network: ${other}`);
  if (flags.lan) showCode(isEveryInterface(host) ? shared[0] : address);
  tell('Press Ctrl+C to stop.');
  if (flags.open) {
    void openBrowser(address).then((isOpen) => isOpen || tell('No browser opened: visit the address above.'));
  }
}

function showCode(address: string | undefined): void {
  if (address === undefined) tell('This computer is on no network, so only it can reach the arcade.');
  else print(`\n${renderUnicodeCompact(address, { border: QR_MARGIN_MODULES })}\n`);
}

function whyNot(error: unknown, host: string, port: number): string {
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      // No other port is tried, because a browser keeps scores by address: they would seem lost.
      return `port ${port} is in use. If Pentacade is running already, open ${addressOf(host, port)}; if not, choose another with --port`;
    case 'EACCES':
      return `port ${port} needs special rights; choose one above 1023 with --port`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `--host ${host} is not an address of this computer`;
    default:
      return `cannot listen on ${host}, port ${port}: ${reasonOf(error)}`;
  }
}
