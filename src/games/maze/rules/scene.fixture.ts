// Small schools drawn in a plan's own letters, for tests.
import { resolveSetup } from '../../../engine/setup.ts';
import type { MazeEvent } from './events.ts';
import { maze } from './game.ts';
import { IDLE, type MazeInput } from './input.ts';
import type { Plan } from './plans/plan.ts';
import type { MazeState, Professor } from './state.ts';
import { TICKS_PER_TILE, TILE } from './tuning.ts';
import type { Way } from './ways.ts';

const LONGEST_WAIT_TICKS = 5000;

export function planOf(drawing: string, details: Partial<Plan> = {}): Plan {
  return { name: 'Test', look: 'halls', isDark: false, rows: drawing.trim().split(/\s+/), ...details };
}

export class Scene {
  /** All so far. */
  readonly events: MazeEvent[] = [];

  constructor(readonly state: MazeState) {}

  /** The first in reading order. */
  get professor(): Professor {
    const [professor] = this.state.floor.professors;
    if (!professor) throw new Error('The scene has no professor');
    return professor;
  }

  /** The student's column and row, with a fraction between the middles of tiles. */
  get place(): [number, number] {
    const { x, y } = this.state.student;
    return [x / TILE - 1 / 2, y / TILE - 1 / 2];
  }

  play(ticks: number, input: Partial<MazeInput> = {}): this {
    const inputs = [{ ...IDLE, ...input }];
    for (let tick = 0; tick < ticks; tick++)
      maze.step(this.state, inputs, (event) => this.events.push(event));
    return this;
  }

  walk(way: Way, tiles: number): this {
    return this.play(tiles * TICKS_PER_TILE, { way });
  }

  /** Starts the clock, and so the professors, without a move. */
  ringBell(): this {
    this.state.phase = 'racing';
    return this;
  }

  /** Plays until the next event of a type, and returns how many ticks that took. */
  until(type: MazeEvent['type'], input: Partial<MazeInput> = {}): number {
    const before = this.count(type);
    for (let ticks = 1; ticks <= LONGEST_WAIT_TICKS; ticks++) {
      if (this.play(1, input).count(type) > before) return ticks;
    }
    throw new Error(`No "${type}" came`);
  }

  count(type: MazeEvent['type']): number {
    return this.events.filter((event) => event.type === type).length;
  }
}

export function sceneOf(plans: readonly Plan[], seed = 1): Scene {
  return new Scene(maze.start(resolveSetup(maze, { seed, content: { plans } })));
}

/** Only what is drawn is there: the prizes that the seed adds to a bare plan are cleared away. */
export function scene(drawing: string, details: Partial<Plan> = {}): Scene {
  const drawn = sceneOf([planOf(drawing, details)]);
  const { items } = drawn.state.floor;
  const isBare = !/[abc?]/.test(drawing);
  if (isBare) items.splice(0, items.length, ...items.filter(({ kind }) => kind === 'piece'));
  return drawn;
}
