// The brushes that both kinds of Brick Breaker file are painted with. A cell is its character in the file.
import type { Brush, CellLook, Layer } from '../../../../cartridge/blueprint.ts';
import { counted } from '../../../../formats/words.ts';
import { BRICK_COLOURS, brickFigure, POWER_COLOURS, powerFigure } from '../../look.ts';
import { BRICKS, type BrickKind, isBrickKind } from '../../rules/brick-kinds.ts';
import { DEFAULT_CONFIG } from '../../rules/config.ts';
import { EMPTY_CELL } from '../../rules/layout.ts';
import { POWER_UPS, powerOfCharacter, SET_POWERS, type Tone } from '../../rules/power-ups.ts';

/** A brick is one row high, and a row is as high as two columns are wide. */
export const BRICK_ASPECT = DEFAULT_CONFIG.brick_length / 2;

const TONE_GROUPS: Readonly<Record<Tone, string>> = { good: 'Good', bad: 'Bad', points: 'Points' };

function aboutBrick(kind: BrickKind): string {
  const brick = BRICKS[kind];
  if (brick.withstands?.includes('thru')) return 'Nothing breaks it';
  if (brick.scatters) return 'Only a Thru Ball breaks it, and balls leave it at any angle';
  if (brick.withstands) return 'Only a Thru Ball breaks it';
  if (!brick.isBreakable) return 'Only a Thru Ball or an explosion breaks it';
  if (brick.explodes) return 'Takes its eight neighbours with it';
  if (brick.grows) return 'Leaves new bricks in the empty cells around it';
  if (brick.cycle) return 'Changes its strength until it is hit';
  if (brick.hides) return 'Unseen until it is hit';
  return `${counted(brick.strength, 'hit')}${brick.heals ? ', and it heals' : ''}`;
}

function brickLook(cell: string): CellLook {
  if (!isBrickKind(cell)) return { name: 'No brick' };
  return { name: BRICKS[cell].name, colour: BRICK_COLOURS[cell], figure: brickFigure(cell) };
}

/** From the kinds of each group, by its heading. */
export function brickLayer(groups: Readonly<Record<string, readonly BrickKind[]>>): Layer {
  const brushes = Object.entries(groups).flatMap(([group, kinds]) =>
    kinds.map((kind): Brush => ({ id: kind, group, about: aboutBrick(kind) })),
  );
  return { name: 'Bricks', blank: EMPTY_CELL, brushes: () => brushes, lookOf: brickLook };
}

function bonusLook(cell: string): CellLook {
  const power = powerOfCharacter(cell);
  if (!power) return { name: 'No bonus' };
  return { name: POWER_UPS[power].name, colour: POWER_COLOURS[power], figure: powerFigure(power) };
}

const BONUS_BRUSHES = Object.entries(TONE_GROUPS).flatMap(([tone, group]) =>
  SET_POWERS.map((power) => POWER_UPS[power])
    .filter((row) => row.tone === tone)
    .map(({ character, seconds }): Brush => {
      const lasts = seconds === undefined ? '' : `, and lasts ${seconds} s`;
      return { id: character, group, about: `Drops from the brick in its cell${lasts}` };
    }),
);

export const BONUS_LAYER: Layer = {
  name: 'Bonuses',
  blank: EMPTY_CELL,
  brushes: () => BONUS_BRUSHES,
  lookOf: bonusLook,
};
