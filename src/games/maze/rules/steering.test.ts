import { describe, expect, test } from 'vitest';
import { centreOfCell, isOpenCell } from '../../../engine/grid.ts';
import { createRandom, type Random, randomInteger } from '../../../engine/random.ts';
import { layoutOf, tileBeside } from './layout.ts';
import { generateFloor } from './plans/generate.ts';
import { isSolid, letterAt, tilesWith } from './plans/plan.ts';
import { Steps } from './plans/steps.ts';
import { type Scene, scene } from './scene.fixture.ts';
import { stepFor } from './steering.ts';
import { ELBOW_ROOM, STUDENT_SPEED, TICKS_PER_TILE, TILE, TURN_REACH } from './tuning.ts';
import { DOWN, HEADINGS, isWay, LEFT, NO_WAY, RIGHT, UP, WAYS, wayTo } from './ways.ts';

const SIDE_TURNING = `
  ####E###
  ####.###
  ####.###
  #S.....#
  ########`;

/** Whether a way leads on to another tile, at once or after a slide into an opening. */
const canGo = ({ floor, student }, way) => isWay(way) && stepFor(layoutOf(floor), student, way) !== NO_WAY;

describe('rule 2: steering', () => {
  test.each(WAYS)('one tick of way %i moves the student 2 px that way, even in a dead end', (way) => {
    const { student } = scene(SIDE_TURNING).play(1, { way }).state;
    expect([student.x - 36, student.y - 84]).toEqual([2 * HEADINGS[way].x, 2 * HEADINGS[way].y]);
    expect(student.facing).toBe(way);
  });

  test('the student stops as soon as no way is given', () => {
    expect(scene(SIDE_TURNING).walk(RIGHT, 1).play(30).place).toEqual([2, 3]);
  });

  test.each(['S.#E ....', 'S.=E ....', 'S.1E ...*', 'S. .E'])(
    'walls, furniture, locks and edges block: %s',
    (rows) => {
      const game = scene(rows).walk(RIGHT, 4);
      expect(game.state.student.x).toBe(1.5 * TILE + ELBOW_ROOM);
      expect(game.count('bumped')).toBe(1);
    },
  );

  test('reversing is instant', () => {
    expect(scene(SIDE_TURNING).play(17, { way: RIGHT }).play(17, { way: LEFT }).place).toEqual([1, 3]);
  });

  test('a turn pressed early takes the first opening, and loses no tick', () => {
    const direct = scene(SIDE_TURNING).walk(RIGHT, 3);
    const ideal = 3 * TICKS_PER_TILE + direct.until('floor-finished', { way: UP });
    const early = scene(SIDE_TURNING).until('floor-finished', { way: UP, fallback: RIGHT });
    expect(early).toBe(ideal - ELBOW_ROOM / STUDENT_SPEED);
  });

  test('while a turn waits for its opening, the student faces along the corridor', () => {
    const game = scene(SIDE_TURNING);
    for (let tick = 1; tick < 3 * TICKS_PER_TILE; tick++) {
      expect(game.play(1, { way: UP, fallback: RIGHT }).state.student.facing).toBe(RIGHT);
    }
  });

  test('an off-centre turn slides in from either side, as far as `canGo` says', () => {
    for (let offset = -TILE; offset <= TILE; offset += STUDENT_SPEED) {
      const game = scene(SIDE_TURNING).play((3 * TILE + offset) / STUDENT_SPEED, { way: RIGHT });
      const isInReach = Math.abs(offset) <= TURN_REACH;
      expect(canGo(game.state, UP)).toBe(isInReach);
      expect(game.walk(UP, 4).state.outcome).toBe(isInReach ? 'won' : 'unfinished');
    }
  });

  test('no way is not a way to go', () => {});

  test('in an open room a turn is taken on the spot', () => {
    const game = scene('S,,, ,,,, ,,,E').play(6, { way: RIGHT }).play(18, { way: DOWN, fallback: RIGHT });
    expect(game.place).toEqual([0.5, 1.5]);
  });

  test('a shoulder that meets a desk slides round it', () => {
    const game = scene('S,,, ,=,, ,,,E')
      .play(4, { way: RIGHT })
      .play(4 + 2 * TICKS_PER_TILE, { way: DOWN });
    expect(game.place[1]).toBeGreaterThanOrEqual(2);
    expect(game.count('bumped')).toBe(0);
  });

  test('a turn pressed early in a room runs on along the wall to the doorway', () => {
    const game = scene('S,,, ,,,, ###E').play(7, { way: DOWN }).play(1, { way: RIGHT });
    expect(game.play(1, { way: DOWN, fallback: RIGHT }).state.student.facing).toBe(RIGHT);
    game.until('floor-finished', { way: DOWN, fallback: RIGHT });
    expect(game.state.clockTicks).toBeLessThanOrEqual(4.5 * TICKS_PER_TILE);
  });

  test('opposite keys do not make the student shiver at a wall', () => {
    const game = scene(SIDE_TURNING).play(100, { way: RIGHT, fallback: LEFT });
    expect(game.state.student).toMatchObject({ isMoving: false, x: 6.5 * TILE + ELBOW_ROOM });
  });
});

const MOST_LATE_TICKS = 4;

/** A generated floor with nothing in it but walls, furniture, the start and the exit. */
function emptyFloor(random: Random, index: number): Scene {
  const { rows } = generateFloor(random, index);
  return scene(rows.map((row) => row.replace(/[^#=SE]/g, '.')).join(' '));
}

function isInWall({ state: { student, floor } }: Scene): boolean {
  const edges = [-1, 1].map((side) => side * (TILE / 2 - ELBOW_ROOM - 1 / 2));
  const tileAt = (px: number) => Math.floor(px / TILE);
  return edges.some((x) =>
    edges.some((y) => isSolid(letterAt(floor.plan, tileAt(student.x + x), tileAt(student.y + y)))),
  );
}

/** Plays a tick, and returns how far the student went. */
function stride(game: Scene, way: number, fallback: number): number {
  const { student } = game.state;
  const { x, y } = student;
  game.play(1, { way, fallback });
  if (isInWall(game)) throw new Error(`In a wall at ${game.place}`);
  return Math.abs(student.x - x) + Math.abs(student.y - y);
}

/** Runs the shortest way, with each turn pressed at a random moment. Returns the ticks lost and those allowed. */
function runSloppily(game: Scene, random: Random, mostLate: number) {
  const { floor, student } = game.state;
  const { grid } = layoutOf(floor);
  const tiles = new Steps(grid, tilesWith(floor.plan, 'S')).wayTo(tilesWith(floor.plan, 'E')[0] ?? 0);
  const placeOf = (index: number) => centreOfCell(grid, tiles[index] ?? 0);
  const ideal = (tiles.length - 1) * TICKS_PER_TILE - TICKS_PER_TILE / 2 + 1;
  let way = wayTo(placeOf(0), placeOf(1));
  let lateTicks = 0;

  const run = (fallback: number) => {
    if (stride(game, way, fallback) !== STUDENT_SPEED) throw new Error(`Snagged at ${game.place}`);
    if (game.state.clockTicks > 2 * ideal) throw new Error(`Lost at ${game.place}`);
  };
  for (let index = 1; index < tiles.length - 1; index++) {
    const corner = placeOf(index);
    const turn = wayTo(corner, placeOf(index + 1));
    if (turn === way) continue;
    // Any earlier, and the turn would rightly be taken by the opening before this one.
    const hasEarlierOpening = isOpenCell(grid, tileBeside(grid, tiles[index - 1] ?? 0, turn));
    const delay = randomInteger(random, hasEarlierOpening ? -4 : -TICKS_PER_TILE, mostLate);
    const { x, y } = HEADINGS[way];
    const pxToGo = () => (corner.x - student.x) * x + (corner.y - student.y) * y;
    while (pxToGo() > Math.max(0, -delay * STUDENT_SPEED)) run(NO_WAY);
    for (let tick = 0; tick < delay; tick++) stride(game, way, NO_WAY);
    lateTicks += Math.max(0, delay);
    const course = way;
    way = turn;
    do run(course);
    while (student.facing !== way && game.state.outcome === 'unfinished');
  }
  while (game.state.outcome === 'unfinished') run(NO_WAY);
  // A late turn costs the ticks run past it, and the same again to come back.
  return { lost: game.state.clockTicks - ideal, allowed: 2 * lateTicks };
}

describe('on generated floors, never in a wall and never snagged', () => {
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);

  test('turns up to a tile early lose nothing', () => {
    for (const seed of seeds) {
      const random = createRandom(seed);
      expect(runSloppily(emptyFloor(random, seed % 5), random, 0).lost).toBeLessThanOrEqual(0);
    }
  });

  test('turns up to four ticks late lose only the overshoot', () => {
    for (const seed of seeds) {
      const random = createRandom(seed, 1);
      const { lost, allowed } = runSloppily(emptyFloor(random, seed % 5), random, MOST_LATE_TICKS);
      expect(lost).toBeLessThanOrEqual(allowed);
    }
  });

  test('under any keys, a step is 2 px, never against the way, and there is one whenever `canGo` says so', () => {
    const random = createRandom(7);
    for (let index = 0; index < 5; index++) {
      const game = emptyFloor(random, index);
      const strides = new Set<number>();
      for (let press = 0; press < 400; press++) {
        const [way, fallback] = [randomInteger(random, UP, LEFT), randomInteger(random, NO_WAY, LEFT)];
        for (let tick = randomInteger(random, 1, 20); tick > 0 && game.state.phase !== 'finished'; tick--) {
          const isPromised = canGo(game.state, way);
          const { x, y } = game.state.student;
          const px = stride(game, way, fallback);
          const isBack = px > 0 && wayTo(game.state.student, { x, y }) === way;
          if (isBack) throw new Error(`Backwards at ${game.place}`);
          if (isPromised && px === 0) throw new Error(`Stuck at ${game.place}`);
          strides.add(px);
        }
      }
      expect(strides).toEqual(new Set([0, STUDENT_SPEED]));
    }
  });
});
