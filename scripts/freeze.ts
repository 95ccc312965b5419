// Plays the built product, and keeps all that it stores in test/frozen/releases/VERSION/ for later releases to open.
// `--replace-unreleased` makes this version's folder again.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import manifest from '../package.json' with { type: 'json' };
import { type Notes, RELEASES } from '../test/frozen/release.ts';
import { freezeBrowser } from './freeze/browser.ts';
import { Leaderboard } from './freeze/leaderboard.ts';
import { freezePostgres } from './freeze/postgres.ts';
import { noonOf } from './freeze/seat.ts';
import { playStory, TODAY } from './freeze/story.ts';
import { TerminalSeat } from './freeze/terminal-seat.ts';
import { ROOT } from './root.js';

/** Some hours after the story ends. */
const LATER_TODAY = TODAY + 0.25;

function writeJson(path: string, data: unknown): void {
  writeFileSync(path, `${JSON.stringify(data, undefined, 1)}\n`);
}

async function freeze(folder: string, desk: string): Promise<void> {
  const board = await Leaderboard.open();
  try {
    await board.furnish();
    const seat = new TerminalSeat(board.server, join(folder, 'terminal'), desk);
    const terminal = await playStory(seat, { first: 'Ada', second: 'Grace', hand: 1 });
    const notes: Notes = {
      now: noonOf(LATER_TODAY),
      terminal,
      ...(await freezeBrowser(board.server, folder)),
    };
    writeJson(join(folder, 'notes.json'), notes);
    board.operate('board', 'backup', join(folder, 'sqlite.db'));
    writeJson(join(folder, 'sqlite.json'), await board.interview());
  } finally {
    await board.server.stop();
  }
  const { dump, exchanges } = await freezePostgres();
  writeFileSync(join(folder, 'postgres.sql'), dump);
  writeJson(join(folder, 'postgres.json'), exchanges);
}

const { values } = parseArgs({ options: { 'replace-unreleased': { type: 'boolean' } } });
const release = join(RELEASES, manifest.version);
if (existsSync(release) && !values['replace-unreleased']) {
  console.error(
    `Version ${manifest.version} is frozen. Raise it, or if unreleased, give --replace-unreleased.`,
  );
  process.exit(1);
}

const desk = mkdtempSync(join(tmpdir(), 'pentacade-'));
try {
  // A failure half-way must leave the release's folder as it was.
  const draft = join(desk, 'release');
  mkdirSync(draft);
  await freeze(draft, desk);
  rmSync(release, { recursive: true, force: true });
  cpSync(draft, release, { recursive: true });
  console.log(`Wrote ${relative(ROOT, release)}`);
} finally {
  rmSync(desk, { recursive: true, force: true });
}
