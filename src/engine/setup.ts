import { expectInteger, expectRecord, isRecord, refuse } from './expect.ts';
import type { Game, GameTypes, Mode, ModeOption, Range, Setup } from './game.ts';
import { MAX_SEED } from './random.ts';
import { Refusal, TooNew } from './refusal.ts';

/** A setup as a person, a file or a program asked for it: unchecked, and with gaps. */
export interface SetupRequest {
  readonly mode?: unknown;
  readonly version?: unknown;
  readonly seed: unknown;
  readonly options?: unknown;
  readonly content?: unknown;
}

export function modeOf(game: Game, id: unknown): Mode {
  const mode = game.modes.find((candidate) => candidate.id === id);
  return mode ?? refuse('mode', `one of ${game.modes.map((known) => known.id).join(', ')}`, id);
}

/** The one way to a `Setup`: fills in the defaults and refuses whatever the game does not allow. */
export function resolveSetup<T extends GameTypes>(game: Game<T>, request: SetupRequest): Setup<T['content']> {
  const mode = modeOf(game, request.mode ?? game.modes[0].id);
  const version = resolveVersion(mode, request.version ?? mode.version);
  const content = request.content === undefined ? undefined : game.validate(request.content);
  if (content !== undefined) mode.checkContent?.(content);
  const setup = {
    mode: mode.id,
    version,
    seed: expectInteger('seed', request.seed, { min: 0, max: MAX_SEED }),
    options: resolveOptions(mode, request.options ?? {}, content),
  };
  return content === undefined ? setup : { ...setup, content };
}

function resolveVersion(mode: Mode, version: unknown): number {
  if (typeof version === 'number' && version > mode.version) {
    throw new TooNew(`version ${version} of the ${mode.id} rules needs a newer Pentacade`);
  }
  return expectInteger('rules version', version, { min: 1, max: mode.version });
}

function resolveOptions(mode: Mode, options: unknown, content: unknown): Record<string, number> {
  const ids = mode.options.map((option) => option.id);
  if (ids.length === 0 && isRecord(options) && Object.keys(options).length > 0) {
    throw new Refusal(`the ${mode.id} mode has no options`);
  }
  const given = expectRecord(`options of ${mode.id}`, options, ids);
  return Object.fromEntries(
    mode.options.map((option) => [
      option.id,
      expectInteger(`option ${option.id}`, given[option.id] ?? option.default, rangeOf(option, content)),
    ]),
  );
}

function rangeOf(option: ModeOption, content: unknown): Range {
  if (content === undefined || !option.maxWith) return option;
  return { min: option.min, max: option.maxWith(content) };
}
