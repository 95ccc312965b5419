// The key beside the field: one line for each way that this level's bricks behave.
import type { Readout } from '../../cartridge/hud.ts';
import { brickFigure } from './look.ts';
import { BRICK_KINDS, type BrickKind } from './rules/brick-kinds.ts';
import { kindsIn } from './rules/layout.ts';
import { levelOf } from './rules/levels.ts';
import type { BricksState } from './rules/state.ts';
import { bricksOf } from './rules/wall.ts';
import { BRICK_WORDING } from './wording.ts';

/** What the panel has room for. The plainest bricks come first, and are the ones left out. */
const MOST_LINES = 6;

/** A level's key stays as it began. Endless has no layout, so its key follows the wall. */
function kindsOn(state: BricksState): ReadonlySet<BrickKind> {
  return new Set(state.feed ? bricksOf(state.wall).map(({ kind }) => kind) : kindsIn(levelOf(state).layout));
}

export function brickKeyOf(state: BricksState): Readout[] {
  const present = kindsOn(state);
  const kinds = BRICK_KINDS.filter((kind) => present.has(kind));
  const notes = kinds
    .map((kind) => ({ figure: brickFigure(kind), name: BRICK_WORDING[kind].short }))
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
    .slice(-MOST_LINES);
  return notes.length > 0 ? [{ kind: 'notes', label: 'Bricks', notes }] : [];
}
