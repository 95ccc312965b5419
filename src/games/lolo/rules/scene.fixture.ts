import { expect } from 'vitest';
import { resolveSetup } from '../../../engine/setup.ts';
import { gridOf } from './drawing.ts';
import { lolo } from './game.ts';
import { FINISH, IDLE, joinAt, lightningAt } from './input.ts';

/** Redraws a board from events alone, as a view must. Every tile that an event names must be where it says. */
export function follow(board, events, seeFresh = (tile) => tile) {
  const take = ({ row, col, tile }) => {
    expect([tile, seeFresh(tile)]).toContainEqual(board[row][col]);
    board[row][col] = undefined;
  };
  const put = (row, col, tile) => {
    expect(board[row][col]).toBeUndefined();
    board[row][col] = tile;
  };
  const explodes = events.some(({ type }) => type === 'explosion');
  for (const event of events) {
    if (event.type === 'lightning' || (event.type === 'objective-cleared' && !explodes)) take(event);
    if (event.type === 'explosion') event.destroyed.forEach(take);
    if (event.type === 'join') {
      event.group.forEach(take);
      put(event.row, event.col, event.made);
    }
    if (event.type !== 'fall') continue;
    for (const { tile, col, from, to } of event.falls) {
      const seen = board[from][col];
      take({ row: from, col, tile });
      put(to, col, seen);
    }
    for (const { tile, col, to } of event.fresh) put(to, col, seeFresh(tile));
  }
  return board;
}

export class Scene {
  events = [];

  constructor(request) {
    this.state = lolo.start(resolveSetup(lolo, { seed: 1, ...request }));
    this.survivors = structuredClone(this.state.grid);
  }

  get score() {
    return lolo.status(this.state).score;
  }

  get eventTypes() {
    return this.events.map(({ type }) => type);
  }

  event(type) {
    return this.events.find((event) => event.type === type);
  }

  step(inputs) {
    this.events = [];
    lolo.step(this.state, inputs, (event) => this.events.push(event));
    follow(this.survivors, this.events, () => null);
    return this;
  }

  play(input) {
    return this.step(this.state.players.map((_, seat) => (seat === this.state.turn ? input : IDLE)));
  }

  join(row, col) {
    return this.play(joinAt({ row, col }));
  }

  strike(row, col) {
    return this.play(lightningAt({ row, col }));
  }

  finish() {
    return this.play(FINISH);
  }

  /** A dot is a tile that has spawned since the start. */
  expectBoard(drawing) {
    const drawn = gridOf(drawing).map((tiles) => tiles.map((tile) => (Number.isNaN(tile[0]) ? null : tile)));
    expect(this.survivors).toEqual(drawn);
    expect(this.state.grid).toEqual(drawn.map((tiles) => tiles.map((tile) => tile ?? expect.any(Array))));
  }

  expectRefusal(reason, act) {
    const before = structuredClone(this.state);
    act(this);
    expect(this.events).toMatchObject([{ type: 'invalid', reason }]);
    expect(this.state).toEqual(before);
  }
}

/** A game from a board as drawing.ts reads it, in Regular unless the content says otherwise. */
export function scene(drawing, content = {}, options = {}) {
  const mode = content.mode ?? 'regular';
  return new Scene({ mode, options, content: { mode, starting_grid: gridOf(drawing), ...content } });
}
