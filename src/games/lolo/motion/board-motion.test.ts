import { describe, expect, it } from 'vitest';
import { resolveSetup } from '../../../engine/setup.ts';
import { BotRun } from '../../../replay/bot-run.ts';
import { bots } from '../bot/index.ts';
import { lolo } from '../rules/game.ts';
import { scene } from '../rules/scene.fixture.ts';
import { BoardMotion } from './board-motion.ts';
import { restingPoses } from './pose.ts';
import { BLAST_AT_SECONDS, SLIDE_SECONDS } from './timing.ts';

const FRAME_SECONDS = 1 / 240;

const HOOK = `a b a7
              a c a
              a a a`;

function watch(game) {
  const motion = new BoardMotion();
  const advance = (elapsed, reducedMotion = false) =>
    motion.advance({ state: game.state, elapsed, reducedMotion });
  advance(0);
  const step = () => motion.step(game.state, game.events);
  const film = (frameSeconds = FRAME_SECONDS) => {
    step();
    const frames = [{ ...advance(0), at: 0 }];
    while (frames.at(-1).isMoving)
      frames.push({ ...advance(frameSeconds), at: frames.length * frameSeconds });
    return frames;
  };
  return { advance, step, film };
}

function filmOf(game, act) {
  const { film } = watch(game);
  act(game);
  return film();
}

const typesOf = (cues) => cues.map(({ type }) => type);
const timeOf = (frames, type) => frames.find(({ cues }) => typesOf(cues).includes(type))?.at;
const trackOf = (frames, value) =>
  frames.flatMap(({ poses }) => poses.filter(({ tile }) => tile[1] === value));
const placesOf = (poses) => poses.map(({ tile, x, y }) => `${tile} at ${x},${Math.round(y)}`).sort();

describe('a join', () => {
  it('slides a tile along its group, and not across the tiles between', () => {
    const track = trackOf(
      filmOf(scene(HOOK), (game) => game.join(0, 0)),
      7,
    );
    for (const { x, y } of track) expect(x === 0 || x === 2 || y === 2).toBe(true);
    expect(track.some(({ y }) => y === 2)).toBe(true);
    expect(track.at(-1)).toMatchObject({ x: 0, y: expect.closeTo(0, 0) });
  });

  it('is told once, as the group meets', () => {
    const frames = filmOf(scene(HOOK), (game) => game.join(0, 0));
    expect(timeOf(frames, 'merged')).toBeCloseTo(SLIDE_SECONDS, 2);
    expect(frames.flatMap(({ cues }) => cues).filter(({ type }) => type === 'merged')).toMatchObject([
      { row: 0, col: 0, tile: [1, 13], count: 7, points: 7 },
    ]);
  });

  it('drops the new tile ever faster, and lets it bounce a little', () => {
    const rows = trackOf(
      filmOf(scene(HOOK), (game) => game.join(0, 0)),
      13,
    ).map(({ y }) => y);
    const landing = rows.findIndex((row) => row > 1.95);
    expect(rows[landing - 1] - rows[landing - 2]).toBeGreaterThan(5 * (rows[2] - rows[1]));
    expect(Math.min(...rows.slice(landing))).toBeCloseTo(1.93, 2);
    expect(Math.max(...rows)).toBe(2);
  });

  it('explodes at the set moment, after the landing, even down the tallest board', () => {
    const frames = filmOf(scene('*\n'.repeat(16)), (game) => game.join(0, 0));
    const blastAt = timeOf(frames, 'blasted');
    expect(blastAt).toBeCloseTo(BLAST_AT_SECONDS, 2);
    const justBefore = frames.findLast(({ at }) => at < blastAt);
    expect(justBefore.poses.filter(({ size }) => size > 1)).toMatchObject([{ x: 0, y: 15 }]);
  });
});

describe('a refusal', () => {
  it('shakes only the group that is too small, to both sides', () => {
    const frames = filmOf(scene(HOOK), (game) => game.join(0, 1));
    const astray = frames.flatMap(({ poses }) => poses.filter(({ x }) => !Number.isInteger(x)));
    expect(new Set(astray.map(({ tile, x }) => `${tile} ${Math.sign(x - 1)}`))).toEqual(
      new Set(['2,1 1', '2,1 -1']),
    );
    expect(timeOf(frames, 'refused')).toBe(0);
  });
});

describe('the motion', () => {
  it.each(['regular', 'lucky7', 'objective'])(
    'brings every tile to where the rules have it, in %s',
    (mode) => {
      const run = new BotRun(lolo, resolveSetup(lolo, { mode, seed: 2 }), bots, 'random');
      const { film } = watch(run);
      for (let move = 0; move < 40 && !run.isOver; move++) {
        run.playStep();
        const lastMoving = film(1 / 30).at(-2);
        if (lastMoving) expect(placesOf(lastMoving.poses)).toEqual(placesOf(restingPoses(run.state.grid, 3)));
      }
      expect(run.state.moves).toBeGreaterThan(2);
    },
  );

  it('finishes a move at once when the next comes, and keeps its cues', () => {
    const game = scene(HOOK);
    const { advance, step } = watch(game);
    game.join(0, 0);
    step();
    advance(FRAME_SECONDS);
    const settled = restingPoses(game.state.grid, 3);
    game.strike(0, 0);
    step();
    const { poses, cues } = advance(0);
    expect(poses).toEqual(settled.slice(1));
    expect(typesOf(cues).filter((type) => type !== 'landed')).toEqual(['merged', 'struck']);
  });

  it('is instant with reduced motion, and still gives its cues', () => {
    const game = scene(HOOK);
    const { advance, step } = watch(game);
    game.join(0, 0);
    step();
    const { poses, cues, isMoving } = advance(0, true);
    expect({ poses, isMoving }).toEqual({ poses: restingPoses(game.state.grid, 3), isMoving: false });
    expect(typesOf(cues)).toContain('merged');
  });
});
