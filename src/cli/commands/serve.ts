import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { Refusal, reasonOf } from '../../engine/refusal.ts';
import {
  addressOf,
  EVERY_INTERFACE,
  isEveryInterface,
  LOOPBACK,
  networkAddresses,
} from '../../server/addresses.ts';
import { createApp } from '../../server/app.ts';
import { listen } from '../../server/listen.ts';
import { errorCode } from '../../terminal/disk.ts';
import { openBrowser } from '../open-browser.ts';
import { print, tell } from '../output.ts';

interface ServeFlags {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly open?: boolean;
}

/** From the bundle in dist/cli. */
const PAGE_FOLDER = join(__filename, '../../web');
/** A scanner needs a blank margin around the code. */
const QR_MARGIN_MODULES = 2;

export async function serve(flags: ServeFlags): Promise<void> {
  if (!existsSync(join(PAGE_FOLDER, 'index.html'))) {
    throw new Refusal(`the page is missing from ${PAGE_FOLDER}; build it with "npm run build"`);
  }
  const host = flags.host ?? (flags.lan ? EVERY_INTERFACE : LOOPBACK);
  const listener = await listen(createApp(PAGE_FOLDER), host, flags.port).catch((error) => {
    throw new Refusal(whyNot(error, host, flags.port));
  });
  const stop = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

  const address = addressOf(host, listener.port);
  print(`Pentacade is at ${address}`);
  const shared = isEveryInterface(host) ? networkAddresses(networkInterfaces(), listener.port) : [];
  for (const other of shared) print(`On this network: ${other}`);
  if (flags.lan) showCode(isEveryInterface(host) ? shared[0] : address);
  tell('Press Ctrl+C to stop.');
  if (flags.open) {
    void openBrowser(address).then((isOpen) => isOpen || tell('No browser opened: visit the address above.'));
  }

  await stop;
  await listener.close();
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
