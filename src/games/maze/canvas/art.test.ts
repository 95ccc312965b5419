import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { record, stubCanvas } from '../../../draw/canvas/recorder.fixture.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import { kindsIn } from '../../../engine/kinds.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { cartridge } from '../cartridge.ts';
import type { MazeInput } from '../rules/input.ts';
import { PROFESSOR_LETTERS } from '../rules/plans/plan.ts';
import { planOf, type Scene, scene, sceneOf } from '../rules/scene.fixture.ts';
import { LECTURE_TICKS, REPORT_TICKS, TILE } from '../rules/tuning.ts';
import { RIGHT, WAYS } from '../rules/ways.ts';
import { art } from './art.ts';
import { ALARM, piecesSprite } from './sprites/marks.ts';
import { standing } from './sprites/pictures.ts';
import { posesOf } from './sprites/poses.ts';
import { PROFESSOR_COSTUMES } from './sprites/professors.ts';
import { STUDENT } from './sprites/student.ts';
import type { MazeFrame } from './stage.ts';

// The school and the minimap have tests of their own.
vi.mock('./school/index.ts', async (original) => ({
  ...(await original()),
  School: class {
    draw() {}
  },
  drawStill() {},
}));
vi.mock('./minimap.ts', () => ({
  Minimap: class {
    draw({ context }: { context: CanvasRenderingContext2D }) {
      context.fillText('minimap', 0, 0);
    }
  },
}));

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

const [WIDTH, HEIGHT] = [1280, 626];
const OPEN_ROWS = `${'.'.repeat(61)} `.repeat(20);
const HALL = `E${OPEN_ROWS.slice(1)} ${'.'.repeat(30)}S${'.'.repeat(30)} ${OPEN_ROWS}`;
const WATCHED = '############ #S......G.E# ############';

function watch(played: Scene) {
  const { state } = played;
  const view = art.createView();
  let ticks = 0;
  const step = (count = 1, input: Partial<MazeInput> = {}) => {
    for (const end = ticks + count; ticks < end; ticks++)
      view.step(state, played.play(1, input).events.splice(0));
  };
  const runUntil = (isDone: () => unknown, input: Partial<MazeInput> = { way: RIGHT }) => {
    for (let tries = 0; tries < 2000 && !isDone(); tries++) step(1, input);
    expect(isDone()).toBeTruthy();
  };
  const draw = (frame: Partial<MazeFrame> = {}, width = WIDTH, height = HEIGHT) => {
    const clock = { seconds: ticks / TICKS_PER_SECOND, elapsed: 0, blend: 1 };
    const rest = { state, scene: undefined, reducedMotion: false, isPreview: false };
    return record(width, height, (surface) => view.draw(surface, { ...clock, ...rest, ...frame }));
  };
  /** The stamps of one frame whose sprite's key holds some words. */
  const find = (words: string, frame: Partial<MazeFrame> = {}) => {
    const spy = vi.spyOn(Stamper.prototype, 'stamp');
    draw(frame);
    const found = spy.mock.calls
      .filter(([{ key }]) => key.includes(words))
      .map(([, { x, y }, style]) => ({ x, y, opacity: style?.opacity ?? 1 }));
    spy.mockRestore();
    return found;
  };
  const washes = (frame: Partial<MazeFrame> = {}) =>
    draw(frame).filter(([name, , , width]) => name === 'fillRect' && width === WIDTH).length;
  return { state, view, step, runUntil, draw, find, washes };
}

function caught() {
  const watched = watch(scene('######### #S....PE# #########'));
  watched.runUntil(() => watched.state.lecture);
  return watched;
}

describe('the camera', () => {
  it.each([
    [1280, 626, 3],
    [3840, 2066, 10],
    [1080, 1800, 5],
    [100, 60, 1],
  ])('centres the student on %i by %i, at a scale of %i', (width, height, scale) => {
    const { state, view, draw } = watch(scene(HALL));
    draw({}, width, height);
    const { x, y } = state.student;
    expect(view.locate({ x: width / 2 + 16 * scale, y: height / 2 })).toEqual({ x: x + TILE, y });
  });

  it('centres a small maze, and gives only a large one a minimap and a marker for its exit', () => {
    const [small, large] = [watch(scene(WATCHED)), watch(scene(HALL))];
    const aids = ({ draw, find }: typeof small) => [
      draw().filter(([, text]) => text === 'minimap').length,
      find('exit tab').length,
    ];
    expect([aids(small), aids(large)]).toEqual([
      [0, 0],
      [1, 1],
    ]);
    expect(small.view.locate({ x: WIDTH / 2, y: 0 }).x).toBe(6 * TILE);
  });

  it.each([
    ['a wall', '#'.repeat(61)],
    ['nothing', ''],
  ])("ends at the floor's last row, with %s below the student", (_, below) => {
    const { view, draw } = watch(scene(`E${OPEN_ROWS.slice(1)} ${'.'.repeat(60)}S ${below}`));
    draw();
    expect(view.locate({ x: 0, y: HEIGHT }).y).toBeCloseTo((below ? 22 : 21) * TILE);
  });

  it('labels the way to an exit on the very edge', () => {
    const [tab] = watch(scene(`E${'.'.repeat(60)}S`)).find('exit tab 4');
    expect(tab?.x).toBe(33);
  });

  it('looks ahead of a runner, except with reduced motion', () => {
    const lead = (reducedMotion: boolean) => {
      const { state, view, step, draw } = watch(scene(HALL));
      step(10, { way: RIGHT });
      draw({ elapsed: 9, reducedMotion });
      return Math.round(view.locate({ x: WIDTH / 2, y: 0 }).x - state.student.x);
    };
    expect(lead(false)).toBeGreaterThan(TILE);
    expect(lead(true)).toBe(0);
  });
});

describe('the canvas view', () => {
  it.each(kindsIn(PROFESSOR_LETTERS))(
    'draws %s in the dark, changes no state, and stands still in a pause',
    (letter) => {
      const { state, step, draw } = watch(
        scene(`############# #S*a1...${letter}..E# #############`, { isDark: true }),
      );
      for (let look = 0; look < 14; look++) {
        step(23, { way: RIGHT, pencil: look > 10 ? 1 : 0 });
        const before = JSON.stringify(state);
        const frame = JSON.stringify(draw({ elapsed: 0.2, blend: 0.5 }));
        expect(JSON.stringify(draw({ blend: 0.5 }))).toBe(frame);
        expect(JSON.stringify(state)).toBe(before);
      }
    },
  );

  it('draws the student between the last two steps', () => {
    const { step, find } = watch(scene(HALL));
    step(4, { way: RIGHT });
    const [from = 0, middle = 0, to = 0] = [0, 0.5, 1].map((blend) => find('shadow 14', { blend })[0]?.x);
    expect(to - from).toBeCloseTo(4 / 3);
    expect(middle).toBeCloseTo((from + to) / 2);
  });

  it('asks for a move until the clock starts, but not in a preview', () => {
    const { step, find } = watch(scene(WATCHED));
    expect([find('Move to start').length, find('Move to start', { isPreview: true }).length]).toEqual([1, 0]);
    step(1, { way: RIGHT });
    expect(find('Move to start')).toEqual([]);
  });

  it('shows as much of a cone as the rules let be seen', () => {
    const { state, draw } = watch(scene('####### #S...E# ##C..## #######'));
    const clips = draw().filter(([name]) => name === 'rect');
    // At a scale of 3, a px of the rules is two pixels of the surface.
    expect(state.floor.professors[0]?.sight.length).toBe(2.5 * TILE);
    expect(clips.map((clip) => clip.slice(3))).toEqual([[2 * 2.5 * TILE, 2 * TILE]]);
  });

  it('turns a cone red, with a sign, when the student is seen', () => {
    const { state, runUntil, find } = watch(scene(WATCHED));
    const signs = () => [' calm', ' alarmed', standing(ALARM).key].map((words) => find(words).length);
    expect(signs()).toEqual([1, 0, 0]);
    runUntil(() => state.floor.professors[0]?.mood === 'alert');
    expect(signs()).toEqual([0, 1, 1]);
  });

  it("draws the librarian's earshot until he is defeated", () => {
    const { state, runUntil, step, find } = watch(scene('########## #S.....LE# ##########'));
    expect(find('earshot 80')).toHaveLength(1);
    step(1, { way: RIGHT, pencil: 1 });
    runUntil(() => state.floor.professors[0]?.mood === 'defeated', {});
    expect([...find('earshot'), ...find('cone')]).toEqual([]);
  });

  it('speaks a lecture and counts it down', () => {
    const { step, find } = caught();
    expect([find('lecture patroller').length, find('ring 36 3').length]).toEqual([1, 1]);
    step(LECTURE_TICKS / 2);
    expect(find('ring 18 2')).toHaveLength(1);
    step(LECTURE_TICKS / 2);
    expect(find('lecture patroller')).toEqual([]);
  });

  it('neither flashes nor blinks with reduced motion', () => {
    const { step, find, washes } = caught();
    expect([washes({ reducedMotion: true }), washes()]).toEqual([0, 1]);
    step(LECTURE_TICKS);
    const looks = (reducedMotion: boolean) =>
      new Set(
        [7, 7, 7].map((ticks) => {
          step(ticks);
          return Math.min(...find('shadow 14', { reducedMotion }).map(({ opacity }) => opacity));
        }),
      ).size;
    expect([looks(false), looks(true)]).toEqual([2, 1]);
  });

  it('says how many pieces a door still wants', () => {
    const { state, runUntil, find } = watch(scene('######## #S*.2.E# ##*#####'));
    runUntil(() => state.lockedDoor);
    expect(find('tag Locked: 1 more piece ')).toHaveLength(1);
    expect(find(piecesSprite(2).key)).toHaveLength(1);
  });

  it('stamps a grade between floors, fades into the next, and celebrates the last', () => {
    const plan = planOf('###### #S..E# ######');
    const { state, runUntil, step, find, washes } = watch(sceneOf([plan, plan]));
    runUntil(() => state.phase === 'report');
    step(REPORT_TICKS / 2);
    expect(find(`grade ${state.reports[0]?.grade}`)).toMatchObject([{ opacity: 1 }]);
    runUntil(() => state.phase === 'waiting', {});
    expect([washes(), washes({ elapsed: 1 })]).toEqual([1, 0]);
    expect([find('report').length, find('Floor 2 of 2').length]).toEqual([0, 1]);
    runUntil(() => state.phase === 'finished');
    expect(find("School's out!", { elapsed: 1.9 })).toMatchObject([{ opacity: 1 }]);
  });
});

describe('the still art', () => {
  it('gives everybody a picture of their own for each way, all of one size', () => {
    const stands = [STUDENT, ...Object.values(PROFESSOR_COSTUMES)].flatMap((costume) =>
      WAYS.map((way) => posesOf(costume)[way].stand),
    );
    expect(new Set(stands.map(({ rows }) => `${rows}`)).size).toBe(7 * WAYS.length);
    expect(new Set(stands.map(({ width, height }) => `${width} ${height}`)).size).toBe(1);
  });

  it('has every figure of the help, and leaves out one that it does not know', () => {
    const drawn = (figure: string) => record(90, 50, (surface) => art.drawFigure(surface, figure));
    for (const { figure } of cartridge.help.legends.flatMap((legend) => legend.entries)) {
      expect(drawn(figure).map(([name]) => name)).toContain('fillRect');
    }
    expect(drawn('unknown')).toEqual([]);
  });

  it('draws every professor of the help at one scale', () => {
    const scales = Object.values(PROFESSOR_LETTERS).map((figure) =>
      record(60, 36, (surface) => art.drawFigure(surface, figure)).find(([name]) => name === 'scale'),
    );
    expect(scales).toEqual(scales.map(() => ['scale', 2, 2]));
  });

  it("centres a picture's figures where they stood", () => {
    const figures = [['door', 180, 108] as const, ['unknown', 0, 0] as const];
    const calls = record(240, 144, (surface) =>
      art.drawPicture(surface, { width: 360, height: 216, scenery: 'halls', figures }),
    );
    expect(calls.at(-1)?.slice(2)).toEqual([112, 64, 16, 16]);
  });
});

it('points to a professor who is after the student from out of sight', () => {
  const { state, step, find } = watch(scene(`S${'.'.repeat(50)}G.E`));
  step(1, { way: RIGHT });
  expect(find('badge')).toEqual([]);
  state.floor.professors[0].mood = 'chasing';
  expect(find('badge')).toHaveLength(1);
});
