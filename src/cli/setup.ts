// Turns the flags that `play` and `sim` share into a run's setup.

import { freshSeed } from '../cabinet/seed.ts';
import type { Folder, Listing, SourceFile } from '../cartridge/cartridge.ts';
import type { Game, Setup } from '../engine/game.ts';
import { reasonOf } from '../engine/refusal.ts';
import { resolveSetup } from '../engine/setup.ts';
import { dailySetup, dayAt } from '../replay/daily.ts';
import { UsageError } from './output.ts';
import { readOwnFiles } from './own-files.ts';

export interface SetupFlags {
  readonly daily?: boolean;
  readonly mode?: string;
  readonly seed?: number;
  readonly option?: Readonly<Record<string, number>>;
  readonly level?: readonly string[];
  readonly config?: string;
}

export interface ChosenSetup {
  readonly game: Game;
  readonly setup: Setup;
  /** Which files are in use, and what is odd about them. */
  readonly notices: readonly string[];
  /** The files that the flags name. */
  readonly files: readonly SourceFile[];
}

/** The game's own files in `folder` count too, under those that the flags name. */
export async function chooseSetup(
  listing: Listing,
  flags: SetupFlags,
  folder?: Folder,
): Promise<ChosenSetup> {
  const game = await listing.rules();
  if (flags.daily) return { game, setup: dailySetup(game, dayAt(Date.now())), notices: [], files: [] };
  const paths = [...(flags.config === undefined ? [] : [flags.config]), ...(flags.level ?? [])];
  const own = await readOwnFiles(listing, paths, folder);
  const request = {
    mode: flags.mode ?? own.mode,
    seed: flags.seed ?? freshSeed(),
    options: flags.option,
  };
  // The files have been checked, so what is refused here is a mode or an option: wrong usage.
  try {
    const setup = resolveSetup(game, { ...request, content: own.content });
    return { game, setup, notices: own.notices, files: own.named };
  } catch (error) {
    throw new UsageError(reasonOf(error));
  }
}
