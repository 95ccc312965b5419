// A first-time player. The figures describe people, not this game.
import type { Bot } from '../../../engine/bot.ts';
import type { Point } from '../../../engine/geometry.ts';
import { centreOfCell, type Grid, isOpenCell } from '../../../engine/grid.ts';
import { chance, pick, type Random, randomInteger } from '../../../engine/random.ts';
import { createDelay, REACTION_TICKS } from '../../../engine/reaction.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { MazeTypes } from '../rules/game.ts';
import { layoutOf, tileBeside } from '../rules/layout.ts';
import type { Observation } from '../rules/observation.ts';
import { OPPOSITE, WAYS, type Way, wayTo } from '../rules/ways.ts';
import { rangeTo } from './aim.ts';
import { followHunch } from './hunch.ts';
import { createStrider, type Mind, PAUSE, type Stride, tileOf } from './stride.ts';

/** At a fork: the chance of stopping to read the maze, and of misreading it. Lengths are in strides. */
const PONDERING = { chance: 0.4, least: 2, most: 5 };
const STRAYING = { chance: 0.15, least: 2, most: 6 };
/** The chance that the key for a turn comes a stride late. */
const LATE_TURN_CHANCE = 0.25;
/** With a professor ahead: the chance at each stride of doing something about it, and that this is a throw. */
const PRESENCE_OF_MIND = 0.4;
const THROW_CHANCE = 0.6;
/** How long they look for another way, after turning back from a professor. */
const FRIGHT_TICKS = ticksIn(5);

interface Glimpse extends Point {
  readonly id: number;
}

function openWays(grid: Grid, tile: number): Way[] {
  return WAYS.filter((way) => isOpenCell(grid, tileBeside(grid, tile, way)));
}

class Newcomer implements Mind {
  /** The next tile last. */
  private path: number[] = [];
  private seenCount = 0;
  private pauses = 0;
  private strayStrides = 0;
  private wasInPassage = false;
  /** The professors they have turned back from. They do so once, and the next time push on. */
  private readonly feared = new Set<number>();
  private fright: { readonly tile: number; readonly untilTick: number } | undefined;

  constructor(
    private readonly dice: Random,
    private readonly glimpse: () => readonly Glimpse[],
  ) {}

  nextStride(observation: Observation): Stride {
    const { floor, student } = observation;
    const ways = openWays(layoutOf(floor).grid, tileOf(floor, student));
    if (ways.length > 2 && this.wasInPassage) this.meetFork();
    this.wasInPassage = ways.length <= 2;
    if (this.pauses > 0) {
      this.pauses -= 1;
      return PAUSE;
    }
    const way = this.strayWay(ways, student.facing) ?? this.intendedWay(observation);
    if (way === undefined) return PAUSE;
    if (way !== student.facing && chance(this.dice, LATE_TURN_CHANCE)) return PAUSE;
    return this.faceProfessors(observation, way);
  }

  private meetFork(): void {
    const { dice } = this;
    if (chance(dice, PONDERING.chance)) this.pauses = randomInteger(dice, PONDERING.least, PONDERING.most);
    if (chance(dice, STRAYING.chance)) this.strayStrides = randomInteger(dice, STRAYING.least, STRAYING.most);
    this.path = [];
  }

  private strayWay(ways: readonly Way[], facing: Way): Way | undefined {
    const onwards = ways.filter((way) => way !== OPPOSITE[facing]);
    if (onwards.length === 0) this.strayStrides = 0;
    if (this.strayStrides === 0) return undefined;
    this.strayStrides -= 1;
    this.path = [];
    return pick(this.dice, onwards);
  }

  private intendedWay(observation: Observation): Way | undefined {
    const { floor, student } = observation;
    if (this.path.at(-1) === tileOf(floor, student)) this.path.pop();
    if (this.path.length === 0 || floor.seenCount !== this.seenCount) {
      this.seenCount = floor.seenCount;
      const { fright } = this;
      const shunned = fright && floor.clockTicks < fright.untilTick ? fright.tile : undefined;
      this.path = followHunch(observation, shunned);
    }
    const next = this.path.at(-1);
    if (next !== undefined) return wayTo(student, centreOfCell(layoutOf(floor).grid, next));
    this.fright = undefined;
    return undefined;
  }

  private faceProfessors({ floor, student }: Observation, way: Way): Stride {
    const { grid } = layoutOf(floor);
    const ahead = this.glimpse().find((professor) => rangeTo(grid, student, way, professor) < Infinity);
    if (!ahead || !chance(this.dice, PRESENCE_OF_MIND)) return { way, throws: false };
    const isInFlight = floor.pencils.some(({ isFlying }) => isFlying);
    if (isInFlight) return { way, throws: false };
    if (student.pencils > 0 && chance(this.dice, THROW_CHANCE)) return { way, throws: true };
    if (this.feared.has(ahead.id)) return { way, throws: false };
    this.feared.add(ahead.id);
    this.fright = { tile: tileOf(floor, ahead), untilTick: floor.clockTicks + FRIGHT_TICKS };
    this.path = [];
    return PAUSE;
  }
}

export function createNewcomer(dice: Random): Bot<MazeTypes> {
  const late = createDelay<readonly Glimpse[]>(REACTION_TICKS, []);
  let glimpsed: readonly Glimpse[] = [];
  const strider = createStrider(() => new Newcomer(dice, () => glimpsed));
  return {
    play(observation) {
      const standing = observation.floor.professors.filter(({ mood }) => mood !== 'defeated');
      glimpsed = late(standing.map(({ id, x, y }) => ({ id, x, y })));
      return strider.play(observation);
    },
  };
}
