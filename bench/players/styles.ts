// What a bot's input becomes in a person's hands, in each real-time game.
import type { Point } from '../../src/engine/geometry.ts';
import { cellAt, centreOfCell } from '../../src/engine/grid.ts';
import { distanceBetween } from '../../src/engine/heading.ts';
import { centreOf } from '../../src/games/bricks/rules/board.ts';
import type { BricksInput } from '../../src/games/bricks/rules/input.ts';
import type { BricksState } from '../../src/games/bricks/rules/state.ts';
import type { LastStandInput } from '../../src/games/last-stand/rules/input.ts';
import type { LastStandState } from '../../src/games/last-stand/rules/state.ts';
import type { MazeInput } from '../../src/games/maze/rules/input.ts';
import { gridOf, LETTERS, tilesWith } from '../../src/games/maze/rules/plans/plan.ts';
import { Steps } from '../../src/games/maze/rules/plans/steps.ts';
import type { MazeState } from '../../src/games/maze/rules/state.ts';
import { HEADINGS, isWay } from '../../src/games/maze/rules/ways.ts';
import type { OutpostInput } from '../../src/games/outpost/rules/input.ts';
import { CRAFTED_KINDS } from '../../src/games/outpost/rules/power-up-kinds.ts';
import { hostileEnemies } from '../../src/games/outpost/rules/sides.ts';
import type { World } from '../../src/games/outpost/rules/state.ts';
import { playerOf } from '../../src/games/outpost/rules/world.ts';
import type { Style } from './sitting.ts';

/** A key is all or nothing, so a push of less than this many eighths is not worth one. */
const LEAST_PUSH = 3;
/** How far ahead the mouse is put for each eighth of a push, in the units of the field. */
const LEAD = { bricks: 1, lastStand: 15 };
const MAZE_LEAD_TILES = 4;

function held(switches: Readonly<Record<string, number | boolean>>): string[] {
  return Object.keys(switches).filter((action) => switches[action]);
}

function arrows({ x, y }: Point, least = LEAST_PUSH): string[] {
  return held({ left: x <= -least, right: x >= least, up: y <= -least, down: y >= least });
}

function ahead(from: Point, push: Point, lead: number): Point {
  return { x: from.x + push.x * lead, y: from.y + push.y * lead };
}

const bricks: Style<BricksState, BricksInput> = {
  mode: 'classic',
  unitsPerPixel: 1 / 14,
  keys: ({ move, launch, fire }) => ({ actions: [...arrows({ x: move, y: 0 }), ...held({ launch, fire })] }),
  mouse: ({ move, launch, fire }, { paddle }) => ({
    actions: [],
    pointer: ahead(centreOf(paddle), { x: move, y: 0 }, LEAD.bricks),
    isHolding: fire === 1,
    isClicking: launch === 1,
  }),
};

const lastStand: Style<LastStandState, LastStandInput> = {
  mode: 'onslaught',
  unitsPerPixel: 1.4,
  keys: ({ x, y, fire, bomb }) => ({ actions: [...arrows({ x, y }), ...held({ fire, bomb })] }),
  mouse: ({ x, y, fire, bomb }, { heroes: [hero] }) => ({
    actions: held({ bomb }),
    pointer: hero && ahead(hero, { x, y }, LEAD.lastStand),
    isHolding: fire === 1,
  }),
};

function outpostKeys({ x, y, strike, dodge, interact, use }: OutpostInput): string[] {
  const slot = CRAFTED_KINDS.filter((_, index) => index + 1 === use);
  return [...arrows({ x, y }), ...held({ strike, dodge, interact }), ...slot];
}

/** One hand walks, and the other holds the mouse on the nearest enemy. */
const outpost: Style<World, OutpostInput> = {
  mode: 'expedition',
  unitsPerPixel: 1 / 3,
  keys: (intent) => ({ actions: outpostKeys(intent) }),
  mouse(intent, world) {
    const { position } = playerOf(world);
    const [nearest] = hostileEnemies(world)
      .map((enemy) => enemy.position)
      .sort((one, other) => distanceBetween(position, one) - distanceBetween(position, other));
    return { actions: outpostKeys(intent), pointer: nearest ?? position, isHolding: nearest !== undefined };
  },
};

function headingOf(way: number): Point {
  return isWay(way) ? HEADINGS[way] : { x: 0, y: 0 };
}

/** Bots count out each stride in ticks, which no click can. So the mouse heads for a piece or the exit itself. */
function placeOnTheWay({ floor, student }: MazeState): Point {
  const grid = gridOf(floor.plan, student.pieces);
  const pieces = floor.items.filter(({ kind }) => kind === 'piece').map(({ tile }) => tile);
  const steps = new Steps(grid, [...pieces, ...tilesWith(floor.plan, LETTERS.exit)]);
  const way = steps.wayTo(cellAt(grid, student));
  return centreOfCell(grid, way.at(-1 - MAZE_LEAD_TILES) ?? way[0] ?? 0);
}

const maze: Style<MazeState, MazeInput> = {
  mode: 'semester',
  bot: 'human',
  unitsPerPixel: 1 / 2,
  keys: ({ way, pencil }) => ({ actions: [...arrows(headingOf(way), 1), ...held({ pencil })] }),
  mouse: (_, state) => ({ actions: [], pointer: placeOnTheWay(state), isClicking: true }),
};

export const STYLES: Readonly<Record<string, Style>> = { bricks, 'last-stand': lastStand, outpost, maze };
