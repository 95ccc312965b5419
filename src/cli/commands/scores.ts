import { logLine } from '../../cabinet/logbook.ts';
import { ScoreBook } from '../../cabinet/scores.ts';
import { Vault } from '../../cabinet/vault.ts';
import type { Listing } from '../../cartridge/cartridge.ts';
import { Refusal } from '../../engine/refusal.ts';
import { FileFault, quote } from '../../formats/fault.ts';
import { counted } from '../../formats/words.ts';
import { CATALOGUE } from '../../games/index.ts';
import { appendLine } from '../../terminal/append-line.ts';
import { diskStorage } from '../../terminal/storage.ts';
import { listingOf } from '../catalogue.ts';
import { print, printJson, tell } from '../output.ts';
import { readScoreFile, type ScoresByGame, writeScoreFile } from '../score-file.ts';
import { listScores } from '../score-list.ts';

interface ScoresFlags {
  readonly import?: string;
  readonly export?: string;
  readonly json?: boolean;
}

export async function scores(gameId: string | undefined, flags: ScoresFlags): Promise<void> {
  const listings = gameId === undefined ? CATALOGUE : [listingOf(gameId)];
  const json = flags.json ?? false;
  if (flags.import !== undefined) await importScores(flags.import, listings, json);
  if (flags.export !== undefined) {
    const named = gameId === undefined ? undefined : listingOf(gameId);
    if (named && (await named.cartridge()).levelOf) await appendRecords(flags.export, named, json);
    else await exportScores(flags.export, listings, json);
  }
  if (flags.import !== undefined || flags.export !== undefined) return;
  for (const listing of listings) await listScores(listing, await openBook(listing), json);
}

async function openBook(listing: Listing, vault = new Vault(diskStorage(), tell)): Promise<ScoreBook> {
  const book = new ScoreBook(vault, listing.id);
  await book.refresh();
  return book;
}

/** For a game with a score file of its own, which grows by a dated line each time. */
async function appendRecords(file: string, listing: Listing, json: boolean): Promise<void> {
  const line = logLine(await listing.cartridge(), await openBook(listing), new Date());
  const done = await appendLine(file, line);
  if (json) printJson({ file, ok: true, line });
  else print(done);
}

async function exportScores(file: string, listings: readonly Listing[], json: boolean): Promise<void> {
  const games = await Promise.all(
    listings.map(async (listing) => [listing.id, (await openBook(listing)).all()] as const),
  );
  await writeScoreFile(file, Object.fromEntries(games));
  const exported = games.reduce((sum, [, entries]) => sum + entries.length, 0);
  if (json) printJson({ file, ok: true, exported });
  else print(`Wrote ${counted(exported, 'score')} to ${file}`);
}

async function importScores(file: string, listings: readonly Listing[], json: boolean): Promise<void> {
  const games = await readScoreFile(file, listings);
  await checkPlayable(file, games);
  let imported = 0;
  let known = 0;
  for (const listing of listings) {
    const vault = new Vault(diskStorage(), tell);
    const book = await openBook(listing, vault);
    for (const entry of games[listing.id] ?? []) {
      if (book.add(entry)) imported += 1;
      else known += 1;
    }
    await vault.flush();
    // A vault that cannot write carries on from memory. Only a fresh look tells what was stored.
    const stored = (await openBook(listing, new Vault(diskStorage(), () => undefined))).all();
    if (stored.length < book.all().length)
      throw new Refusal(`${file}: not all of its scores could be stored`);
  }
  if (json) printJson({ file, ok: true, imported, known });
  else print(`Added ${counted(imported, 'score')} from ${file}${known > 0 ? `; ${known} already here` : ''}`);
}

/** A score of an unknown game or mode would be taken in and never shown. */
async function checkPlayable(file: string, games: ScoresByGame): Promise<void> {
  for (const [gameId, entries] of Object.entries(games)) {
    const game = await CATALOGUE.find(({ id }) => id === gameId)?.rules();
    const stranger = entries.find(({ board }) => !game?.modes.some(({ id }) => id === board.mode));
    if (stranger) {
      throw new FileFault(
        file,
        `this Pentacade has no game ${quote(gameId)} with a mode ${quote(stranger.board.mode)}`,
      );
    }
  }
}
