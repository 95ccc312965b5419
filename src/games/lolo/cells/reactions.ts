// How the view answers each thing that the moving board shows.
import { AMBER, GREEN } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { lookOf } from '../look.ts';
import type { Cue } from '../motion/cue.ts';
import { columnsOf, type Grid, type PlacedTile, type Position, typeOf } from '../rules/grid.ts';
import type { Effects } from './effects.ts';

const SPARKS = { perJoinedTile: 2, mostForJoin: 16, perBrokenTile: 4, goal: 14, victory: 40 };

function placeOf({ row, col }: Position): Point {
  return { x: col, y: row };
}

function shatter(effects: Effects, placed: PlacedTile, count: number): void {
  effects.sparks(placeOf(placed), count, lookOf(typeOf(placed.tile)).colour);
}

export function react(effects: Effects, cue: Cue, grid: Grid): void {
  const middle = { x: (columnsOf(grid) - 1) / 2, y: (grid.length - 1) / 2 };
  switch (cue.type) {
    case 'merged':
      shatter(effects, cue, Math.min(cue.count * SPARKS.perJoinedTile, SPARKS.mostForJoin));
      if (cue.points > 0) effects.words(placeOf(cue), `+${cue.points}`, AMBER);
      break;
    case 'cleared':
      effects.sparks(placeOf(cue), SPARKS.goal, GREEN);
      effects.words({ x: cue.col, y: cue.row + 1 }, '✓ Goal!', GREEN);
      break;
    case 'blasted':
      effects.blast(placeOf(cue));
      for (const placed of cue.destroyed) shatter(effects, placed, SPARKS.perBrokenTile);
      break;
    case 'struck':
      effects.bolt(placeOf(cue));
      shatter(effects, cue, SPARKS.goal);
      break;
    case 'refused':
      for (const placed of cue.group.slice(0, 1)) effects.cross(placeOf(placed));
      break;
    case 'lightning-gained':
      effects.words(middle, '+1 Lightning', AMBER);
      break;
    case 'won':
      effects.sparks(middle, SPARKS.victory, AMBER);
      break;
    case 'landed':
      // Dust would be finer than a cell.
      break;
  }
}
