// Scenes beyond Classic.
import { centreOf } from './board.ts';
import { DEFAULT_CONFIG } from './config.ts';
import type { Level } from './levels.ts';
import { setUpLevel } from './progress.ts';
import { rowsOf, Scene } from './scene.fixture.ts';
import { SET_COLUMNS, type SetLevel } from './set.ts';
import type { Brick, PowerId } from './state.ts';

/** Rows are drawn from the left wall, and filled out to a set's width. */
export function setLevel(bricks: string, bonuses = '.'): SetLevel {
  const padded = (picture: string): string[] => rowsOf(picture).map((row) => row.padEnd(SET_COLUMNS, '.'));
  return { name: 'Test', author: 'Ann', layout: padded(bricks), bonuses: padded(bonuses) };
}

export function setScene(levels: readonly SetLevel[], { seed = 1, stage = 1, config = {} } = {}): Scene {
  const content = { config: { ...DEFAULT_CONFIG, ...config }, set: { name: 'Tests', levels } };
  return new Scene(content, seed, 'campaign', { stage });
}

/** A set of this level twice, each with a brick out of the way at the right that keeps it from being cleared. */
export function setOf(bricks: string, bonuses = '.', seed = 1): Scene {
  const level = setLevel(bricks, bonuses);
  const layout = level.layout.map((row, index) => (index === 0 ? `${row.slice(0, -1)}k` : row));
  return setScene([{ ...level, layout }, level], { seed });
}

/** The campaign, with this level twice in place of its own. */
export function campaignOf(bricks: string, design: Partial<Level> = {}): Scene {
  const made = new Scene({ config: DEFAULT_CONFIG }, 1, 'campaign');
  const level = { name: 'Test', layout: setLevel(bricks).layout, ...design };
  Object.assign(made.state, { levels: [level, level] });
  setUpLevel(made.state, 0);
  return made;
}

/** By the rows and columns of a set's grid. */
export function brickAt({ state }: Scene, row: number, column: number): Brick {
  const brick = state.wall.rows[row + 1]?.[column];
  if (!brick) throw new Error(`There is no brick at row ${row}, column ${column}`);
  return brick;
}

/** Sends a ball into a brick from just below, lets it strike, and takes it out of play again. */
export function strike(game: Scene, brick: Brick): Scene {
  const held = game.state.balls;
  game.throwBall(centreOf(brick).x, brick.y + 1.35);
  game.tick();
  game.state.balls = held;
  return game;
}

/** Drops a capsule onto the paddle. */
export function catchCapsule(game: Scene, power: PowerId): Scene {
  game.state.capsules.push({ power, x: game.paddleX, y: game.state.paddle.y, vx: 0, vy: 0 });
  return game.tick();
}
