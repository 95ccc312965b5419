import type { ModeWording } from '../cartridge/cartridge.ts';
import { derived } from '../engine/derived.ts';
import { isRecord } from '../engine/expect.ts';
import type { Mode, Ranking, Setup } from '../engine/game.ts';
import { digest } from '../replay/digest.ts';

/** Results are compared only within one board of one game. */
export interface Board {
  readonly mode: string;
  readonly version: number;
  readonly options: Readonly<Record<string, number>>;
  /** A digest of the player's own levels and config, or null for the built-in game. */
  readonly content: string | null;
  readonly assisted: boolean;
  /** Only in a mode that is ranked seed by seed. */
  readonly seed?: number;
}

/** It is asked for in every frame, and a set of levels takes milliseconds to digest. */
const idOf = derived<object, string>(digest);

export function contentId(content: unknown): string | null {
  if (content === undefined) return null;
  return isRecord(content) ? idOf(content) : digest(content);
}

export function boardOf(mode: Mode, setup: Setup, assisted: boolean): Board {
  const options = mode.options
    .filter((option) => option.effect === 'own-board')
    .map((option) => [option.id, setup.options[option.id] ?? option.default]);
  return {
    mode: mode.id,
    version: setup.version,
    options: Object.fromEntries(options),
    content: contentId(setup.content),
    assisted,
    ...(mode.ranking.isBySeed && setup.content === undefined ? { seed: setup.seed } : {}),
  };
}

/** The mode's main board: today's rules, built-in levels, default options. */
export function mainBoard(mode: Mode): Board {
  return boardOf(mode, { mode: mode.id, version: mode.version, seed: 0, options: {} }, false);
}

export function boardKey({ mode, version, options, content, assisted, seed }: Board): string {
  return JSON.stringify([mode, version, Object.entries(options).sort(), content, assisted, seed]);
}

/** Negative where `a` is the better result. */
export function compareResults(a: number, b: number, { order }: Ranking): number {
  return order === 'highest' ? b - a : a - b;
}

const SHORT_ID_LENGTH = 4;

/** Whatever sets this board apart from the mode's others. */
export function boardTraits(
  board: Board,
  mode: Mode,
  wording: ModeWording | undefined,
  contentName?: string,
): string {
  // A player's own level stands in for whichever built-in one an option would choose.
  const traits = Object.entries(board.content ? {} : board.options).map(
    ([id, value]) => wording?.options?.[id]?.nameOf(value) ?? `${id} ${value}`,
  );
  if (board.seed !== undefined) traits.push(`seed ${board.seed}`);
  if (board.content) traits.push(contentName ?? `custom ${board.content.slice(0, SHORT_ID_LENGTH)}`);
  if (board.version !== mode.version) traits.push(`rules ${board.version}`);
  if (board.assisted) traits.push('unranked');
  return traits.join(', ');
}

export function boardName(board: Board, mode: Mode, wording: ModeWording | undefined): string {
  const modeName = wording?.name ?? mode.id;
  const traits = boardTraits(board, mode, wording);
  return traits ? `${modeName} (${traits})` : modeName;
}
