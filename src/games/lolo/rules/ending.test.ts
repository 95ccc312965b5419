import { describe, expect, test } from 'vitest';
import { tilesOf } from './drawing.ts';
import { lolo } from './game.ts';
import { IDLE, joinAt } from './input.ts';
import { RIVAL } from './modes.ts';
import { Scene, scene } from './scene.fixture.ts';

describe('Objective', () => {
  const puzzle = (drawing, objectives, limit = 9) =>
    scene(drawing, { mode: 'objective', objectives: tilesOf(objectives), limit });
  const left = ({ state }) => lolo.observe(state).objectives;

  test('a join of the type and at least the value clears an objective, and its tile leaves the board', () => {
    const game = puzzle('c c c\na4 a a', 'a6 b3').join(1, 0);
    game.expectBoard('. . .\nc c c');
    expect(game.event('objective-cleared')).toMatchObject({ objective: 0, tile: [1, 6] });
    expect([left(game), game.score]).toEqual([tilesOf('b3'), 3]);
  });

  test('too little value, or another type, clears nothing', () => {
    const game = puzzle('a3 a a b9 b b', 'a6').join(0, 0).join(0, 4);
    expect(left(game)).toEqual(tilesOf('a6'));
  });

  test('one join clears one objective, the highest that it meets', () => {
    expect(left(puzzle('a8 a a', 'a4 a9 a11 a9').join(0, 0))).toEqual(tilesOf('a4 a11 a9'));
  });

  test('a sum of 50 is a max tile, so it meets only an objective for one', () => {
    expect(left(puzzle('a48 a a', 'a10 *').join(0, 0))).toEqual(tilesOf('a10'));
  });

  test('max tiles that clear an objective still explode', () => {
    const game = puzzle('* * * b c', '* a5').join(0, 2);
    game.expectBoard('. . . . c');
    expect(left(game)).toEqual(tilesOf('a5'));
  });

  test('clearing all, in any order, wins, even on the last move', () => {
    const game = puzzle('a a a c b b b', 'a3 b3', 2).join(0, 5).join(0, 0);
    expect(game.state).toMatchObject({ outcome: 'won', ending: 'objectives-cleared' });
  });

  test('running out of moves loses, and lightning is not a move', () => {
    const game = puzzle('a a a c', 'a40', 1).strike(0, 3);
    expect(lolo.observe(game.state).movesLeft).toBe(1);
    expect(game.join(0, 0).state).toMatchObject({ outcome: 'lost', ending: 'out-of-moves' });
  });
});

describe('Sprint', () => {
  test('it is Regular until the hundredth join, which wins', () => {
    expect(new Scene({ mode: 'sprint' }).state.grid).toEqual(new Scene({ mode: 'regular' }).state.grid);
    const game = new Scene({ mode: 'sprint', content: { mode: 'regular', types: 1 } });
    const joinAny = () =>
      game.state.grid.some((tiles, row) => tiles.some((_, col) => game.join(row, col).event('join')));
    for (let join = 1; join < 100; join++) joinAny();
    expect(lolo.status(game.state)).toMatchObject({ outcome: 'unfinished', progress: 'Move 99' });
    joinAny();
    expect(game.state).toMatchObject({ outcome: 'won', ending: 'out-of-moves' });
  });

  test('getting stuck first loses it', () => {
    expect(scene('b c b', { mode: 'sprint', types: 1 }).strike(0, 0).state.outcome).toBe('lost');
  });
});

describe('Duel', () => {
  const duel = (rival: number = RIVAL.bot) =>
    scene('b b b b d c c c d e e e', { mode: 'duel', types: 1, limit: 2 }, { rival });

  test.each([
    [0, 5, 'won', [4, 3]],
    [5, 0, 'lost', [3, 4]],
    [5, 9, 'lost', [3, 3]],
  ])(
    'joins at columns %i and %i score for each in turn, and the first has %s',
    (one, other, outcome, scores) => {
      const { state } = duel().join(0, one).join(0, other);
      expect(state.players.map(({ score }) => score)).toEqual(scores);
      expect(lolo.status(state)).toMatchObject({ outcome, score: scores[0], result: scores[0] });
    },
  );

  test.each([
    [0, 5, 'won', 4],
    [5, 0, 'won', 4],
    [5, 9, 'lost', 3],
  ])(
    "between friends, joins at columns %i and %i are %s with the winner's %i",
    (one, other, outcome, score) => {
      const { state } = duel(RIVAL.person).join(0, one).join(0, other);
      expect(lolo.status(state)).toMatchObject({ outcome, score, result: score });
    },
  );

  test('only the input of the player to move counts', () => {
    const game = duel();
    game.expectRefusal('no-action', () => game.step([IDLE, joinAt({ row: 0, col: 0 })]));
    game.step([joinAt({ row: 0, col: 5 }), joinAt({ row: 0, col: 0 })]);
    expect(game.state).toMatchObject({ turn: 1, players: [{ score: 3 }, { score: 0 }] });
  });

  test('each has their own lightning, which does not pass the turn', () => {
    const game = duel().join(0, 0).strike(0, 4);
    expect(game.state).toMatchObject({ turn: 1, players: [{ lightning: 1 }, { lightning: 0 }] });
    game.expectRefusal('no-lightning', () => game.strike(0, 8));
  });

  test('a board that sticks ends it early, and the scores decide', () => {
    const game = scene('b b b', { mode: 'duel', types: 1 }).join(0, 1).strike(0, 0);
    expect(game.state).toMatchObject({ outcome: 'won', ending: 'stuck' });
  });
});
