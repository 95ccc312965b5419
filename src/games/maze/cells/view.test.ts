import { describe, expect, test } from 'vitest';
import type { Frame } from '../../../cartridge/art.ts';
import { DARK as DARK_HUES } from '../../../draw/cells/dark-hues.ts';
import { CellBuffer } from '../../../draw/cells/surface.ts';
import { channels } from '../../../draw/colour.ts';
import { CORAL, INK } from '../../../draw/palette.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { pictureOf } from '../picture.ts';
import { maze } from '../rules/game.ts';
import { ITEMS } from '../rules/item-kinds.ts';
import { isSolid, LOOK_IDS, letterAt } from '../rules/plans/plan.ts';
import { lectureLine, PROFESSORS } from '../rules/professor-kinds.ts';
import { planOf, Scene, scene, sceneOf } from '../rules/scene.fixture.ts';
import { REPORT_TICKS, TILE } from '../rules/tuning.ts';
import { LEFT, RIGHT } from '../rules/ways.ts';
import { art } from './art.ts';
import { lookOf } from './school/fewer-colours.ts';
import { PAINTS } from './sprites/paints.ts';
import { EYES, STUDENT_EYE, WALKS } from './sprites/people.ts';

/** By a colour's strongest channel: what a terminal without colour lights, and one with sixteen blacks out. */
const LIT = 140;
const DARK = 100;

const classic = () => new Scene(maze.start(resolveSetup(maze, { seed: 1 })));

function watch({ state, events }: Scene, width = 80, height = 22) {
  const view = art.createView();
  const draw = (changes: Partial<Omit<Frame, 'state' | 'scene'>> = {}) => {
    const buffer = new CellBuffer(width, height);
    const frame = { seconds: 0, elapsed: 0, blend: 1, reducedMotion: false, isPreview: false, ...changes };
    view.step(state, events.splice(0));
    view.draw(buffer.surface(), { ...frame, state, scene: undefined });
    return buffer;
  };
  return { view, draw, text: () => textOf(draw()) };
}

const textOf = (buffer: CellBuffer) => buffer.lines().join('\n');

const BRAILLE = /[\u2800-\u28ff]/;

function mapCellsIn({ chars, width }: CellBuffer) {
  return chars.flatMap((char, index) =>
    BRAILLE.test(char) ? [{ x: index % width, y: Math.floor(index / width) }] : [],
  );
}

function studentIn(buffer: CellBuffer) {
  const index = buffer.chars.indexOf(STUDENT_EYE);
  return { x: index % buffer.width, y: Math.floor(index / buffer.width) };
}

function* placesIn({ state: { floor } }: Scene) {
  for (let row = 1; row < floor.rows; row += 2) {
    for (let column = 1; column < floor.columns; column += 2) {
      if (!isSolid(letterAt(floor.plan, column, row)))
        yield { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
    }
  }
}

describe('the cast', () => {
  test.each([3, 5] as const)(
    'at a pitch of %i, everybody walks, in known paints and an outline of their own',
    (pitch) => {
      const walks = Object.values(WALKS).map((walk) => walk[pitch]);
      const known = new RegExp(`^[.${Object.keys(PAINTS).join('')}]{${pitch + 3}}$`);
      for (const steps of walks) {
        expect(steps[1]).not.toEqual(steps[0]);
        for (const row of steps.flatMap(({ rows }) => rows)) expect(row).toMatch(known);
      }
      expect(new Set(walks.map(([{ rows }]) => rows.join().replace(/\w/g, '#'))).size).toBe(walks.length);
    },
  );

  test('every figure fits its row, and has characters of its own', () => {
    const figures = [...Object.keys(EYES), ...Object.keys(ITEMS), 'pencil', 'door', 'exit', 'wall'];
    const lines = figures.map((figure) => {
      const buffer = new CellBuffer(7, 1);
      art.drawFigure(buffer.surface(), figure);
      return textOf(buffer).trim();
    });
    expect(new Set(lines).size).toBe(figures.length);
    expect(lines.filter((line) => line === '' || line.includes('…'))).toEqual([]);
  });
});

test.each(LOOK_IDS)('in the %s, every wall is lit and every way is dark', (look) => {
  const wall = '#'.repeat(23);
  const rows = [
    wall,
    `#S${'.'.repeat(19)}E#`,
    ...Array(4).fill(`${wall.slice(2)}.# #${'.,'.repeat(10)}.#`),
    wall,
  ];
  const drawn = scene(rows.join(' '), { look }).ringBell();
  const { view, draw } = watch(drawn);
  const { papers } = draw();
  const strengths: Record<'wall' | 'way', number[]> = { wall: [], way: [] };
  papers.forEach((paper, index) => {
    const { x, y } = view.locate({ x: index % 80, y: Math.floor(index / 80) });
    const letter = drawn.state.floor.plan.rows[Math.floor(y / TILE)]?.[Math.floor(x / TILE)];
    if (!letter || x < 3 * TILE || x > 20 * TILE) return;
    strengths[isSolid(letter) ? 'wall' : 'way'].push(Math.max(...channels(paper)));
  });
  expect(Math.min(strengths.wall.length, strengths.way.length)).toBeGreaterThan(200);
  expect(Math.min(...strengths.wall)).toBeGreaterThanOrEqual(LIT);
  expect(Math.max(...strengths.way)).toBeLessThan(DARK);
});

describe('the camera', () => {
  test.each([
    [80, 22],
    [130, 38],
    [300, 22],
    [80, 100],
  ])('at %ix%i, pointing at the student finds the student', (width, height) => {
    const school = classic();
    const { view, draw } = watch(school, width, height);
    const { x, y } = view.locate(studentIn(draw()));
    expect(Math.abs(x - school.state.student.x)).toBeLessThan(TILE / 2);
    expect(Math.abs(y - school.state.student.y)).toBeLessThan(TILE / 2);
  });

  test('wherever the student is, one pair of eyes shows, clear of the map, with six tiles in view all round', () => {
    const school = classic().ringBell();
    const { floor, student } = school.state;
    const { view, draw } = watch(school);
    for (const place of placesIn(school)) {
      Object.assign(student, place);
      const buffer = draw();
      const eyes = studentIn(buffer);
      const isNear = ({ x, y }: typeof eyes) => Math.abs(x - eyes.x) < 10 && Math.abs(y - eyes.y) < 4;
      expect(buffer.chars.filter((char) => char === STUDENT_EYE)).toHaveLength(2);
      expect(mapCellsIn(buffer).length).toBeGreaterThan(0);
      expect(mapCellsIn(buffer).filter(isNear)).toEqual([]);
      const [near, far] = [view.locate({ x: 0, y: 0 }), view.locate({ x: 79, y: 21 })];
      const reach = 5.5 * TILE;
      expect(near.x).toBeLessThanOrEqual(Math.max(TILE, place.x - reach));
      expect(near.y).toBeLessThanOrEqual(Math.max(TILE, place.y - reach));
      expect(far.x).toBeGreaterThanOrEqual(Math.min((floor.columns - 1) * TILE, place.x + reach));
      expect(far.y).toBeGreaterThanOrEqual(Math.min((floor.rows - 1) * TILE, place.y + reach));
    }
  });

  test('a small maze is centred, does not scroll, and has no map', () => {
    const school = scene('######### #S.....E# #########');
    const { view, draw, text } = watch(school);
    const before = studentIn(draw());
    expect(Math.abs(view.locate({ x: 40, y: 11 }).x - 4.5 * TILE)).toBeLessThan(TILE / 2);
    school.walk(RIGHT, 4);
    expect(studentIn(draw())).toEqual({ x: before.x + 20, y: before.y });
    expect(text()).not.toMatch(BRAILLE);
  });

  test('a lobby card is all school, with the student in it', () => {
    const school = classic();
    const card = watch(school, 14, 7).draw({ isPreview: true });
    expect(textOf(card)).toContain(EYES.student);
    expect(card.papers).not.toContain(INK);
    expect(textOf(watch(school).draw({ isPreview: true }))).not.toMatch(/Move|EXIT|[\u2800-\u28ff]/);
  });

  test('an exit that is out of view is marked on the edge that it lies beyond', () => {
    expect(watch(scene(`E${'.'.repeat(60)}S`)).text()).toMatch(/^◄EXIT/m);
    expect(watch(scene(`S${'.'.repeat(60)}E`)).text()).toMatch(/EXIT►$/m);
  });
});

test.each(['halls', 'library', 'laboratories', 'gym'] as const)('in 256 colours the %s keep a hue', (id) => {
  const { corridor, room } = lookOf(id, { colours: '256', isUnicode: true });
  expect([corridor, room].filter((colour) => Object.values(DARK_HUES).includes(colour))).toHaveLength(1);
});

describe('the map', () => {
  const hall = (middle: string) =>
    scene(`${'#'.repeat(81)} ${`${'.'.repeat(81)} `.repeat(6)} ${middle} ${`${'.'.repeat(81)} `.repeat(7)}`);

  test("has a dot for each wall that has been seen, and all of Classic's take under a tenth of the field", () => {
    const school = classic().ringBell();
    school.state.floor.seen.fill(0xffff);
    const buffer = watch(school).draw();
    // The corner of the school, and two desks under its top wall.
    expect(buffer.lines()[0]).toMatch(/^⡏⠍⠍/);
    expect(mapCellsIn(buffer).length).toBeLessThan((80 * 22) / 10);
  });

  test('stays behind the student, and does not cross over for a short step back', () => {
    const school = hall(`${'.'.repeat(30)}S${'.'.repeat(49)}E`).ringBell();
    const { draw } = watch(school);
    const side = () => (mapCellsIn(draw()).every(({ x }) => x < 40) ? 'left' : 'right');
    const sides = [side()];
    for (const [way, tiles] of [
      [RIGHT, 8],
      [LEFT, 2],
      [LEFT, 4],
    ] as const) {
      school.walk(way, tiles);
      sides.push(side());
    }
    expect(sides).toEqual(['left', 'left', 'left', 'right']);
  });

  test('is behind the student from the first frame of a run that is taken up', () => {
    const school = hall(`${'.'.repeat(30)}S${'.'.repeat(49)}E`);
    school.walk(LEFT, 2);
    expect(Math.min(...mapCellsIn(watch(school).draw()).map(({ x }) => x))).toBeGreaterThan(40);
  });

  test("keeps clear of the exit's marker", () => {
    const school = scene(
      `E${'.'.repeat(80)} ${`${'.'.repeat(81)} `.repeat(20)} ${'.'.repeat(35)}S${'.'.repeat(45)}`,
    );
    const buffer = watch(school.ringBell()).draw();
    expect(buffer.lines()[0]).toMatch(/^.EXIT/);
    expect(Math.min(...mapCellsIn(buffer).map(({ y }) => y))).toBeGreaterThan(11);
  });
});

describe('a race', () => {
  test('the first banner gives par', () => {
    expect(watch(classic()).text()).toMatch(/The School · Par \d+ s/);
  });

  test('the cue stays until the first move', () => {
    const school = classic().play(600);
    const { text } = watch(school);
    expect(text()).toContain('Move to start the clock');
    school.play(1, { way: RIGHT });
    expect(text()).not.toContain('Move to start');
  });

  test('exits that lie together have one sign', () => {
    expect(watch(scene('S..E.E.E ###.#.#. ###E.E.E')).text().match(/EXIT/g)).toHaveLength(1);
  });

  test('a prize says what it gave, for a moment', () => {
    const school = scene('######### #S.a...E# #########');
    const { draw, text } = watch(school);
    school.walk(RIGHT, 2);
    expect(text()).toContain(' +5 ');
    expect(textOf(draw({ elapsed: 2 }))).not.toContain('+5');
  });

  test('a door shows what it needs, and says what is missing', () => {
    const school = scene('########### #**..S..2E# ###########');
    const { text } = watch(school);
    expect(text()).toContain('◆2');
    school.walk(RIGHT, 3);
    expect(text()).toContain('Locked: 2 more pieces');
    school.walk(LEFT, 5).walk(RIGHT, 6);
    expect(text()).toContain('Locked: 1 more piece ');
  });

  test('a gaze changes its arrows when it is alarmed, and a lecture shows both faces and all the words', () => {
    const school = scene('################# #ES...........C.# #################');
    const { draw, text } = watch(school);
    expect(text()).toMatch(/< < <|> >/);
    school.until('chase-started', { way: RIGHT });
    expect(text()).toContain('◄ ◄');
    expect(draw().papers).toContain(CORAL);
    school.until('caught');
    for (const words of [EYES.student, EYES.chaser, PROFESSORS.chaser.name]) expect(text()).toContain(words);
    expect(text()).toContain(lectureLine('chaser', school.state.lecture?.line ?? -1));
  });

  test("the librarian's earshot is drawn until he is defeated", () => {
    const school = scene('################# #ES.........L...# #################');
    const { text } = watch(school);
    expect(text()).toContain('~');
    school.professor.mood = 'defeated';
    expect(text()).not.toContain('~');
  });

  test('in the dark, a prize shows only once the torch has been near it', () => {
    const drawing = '################# #ES...........a.# #################';
    const school = scene(drawing, { isDark: true });
    const { text } = watch(school);
    expect(text()).not.toContain('+5');
    school.walk(RIGHT, 9).walk(LEFT, 9);
    expect(text()).toContain('+5');
  });

  test('a report card comes between floors, and then the name of the next', () => {
    const drawing = '###### #Sa.E# ######';
    const school = sceneOf([planOf(drawing, { name: 'Attic' }), planOf(drawing, { name: 'Cellar' })]);
    const { text } = watch(school);
    school.until('floor-finished', { way: RIGHT });
    expect(text()).toMatch(
      /REPORT CARD.*Floor 1: Attic.*Time +0\.\d s.*Points +5.*Time less points +-4\.\d s.*Par +\d+\.0 s.*Grade +A\+/s,
    );
    school.play(REPORT_TICKS);
    expect(text()).toContain('Cellar');
    expect(text()).not.toContain('REPORT CARD');
  });

  test('with reduced motion nothing blinks, steps or flies', () => {
    const school = scene('######### #S.a...E# #########').walk(RIGHT, 2);
    const { draw } = watch(school);
    const calm = draw({ reducedMotion: true });
    expect(draw({ reducedMotion: true, seconds: 0.3, elapsed: 0.2 })).toEqual(calm);
    expect(draw({ seconds: 0.3 })).not.toEqual(calm);
  });
});

test('a final picture shows the student among walls, and leaves out what it does not know', () => {
  const picture = pictureOf(classic().state);
  const [known, odd] = [picture.figures, [...picture.figures, ['janitor', 150, 90] as const]].map(
    (figures) => {
      const buffer = new CellBuffer(28, 10);
      art.drawPicture(buffer.surface(), { ...picture, figures });
      return buffer;
    },
  );
  expect(textOf(known)).toContain(EYES.student);
  expect(textOf(known)).toContain('▀▀▀▀');
  expect(odd).toEqual(known);
});
