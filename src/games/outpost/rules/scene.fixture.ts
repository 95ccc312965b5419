import type { Point } from '../../../engine/geometry.ts';
import type { EnemyKind } from './aliens/enemy-kinds.ts';
import { makeBoss, makeEnemy } from './aliens/index.ts';
import type { Blueprint, Entity } from './entity.ts';
import type { OutpostEvent } from './events.ts';
import { outpost } from './game.ts';
import { IDLE, type OutpostInput } from './input.ts';
import { makeDrop } from './pickups.ts';
import { PLANETS, type PlanetId } from './planets.ts';
import { CRAFTED_KINDS, type CraftedKind } from './power-up-kinds.ts';
import { worldOn } from './start.ts';
import type { ModeId, World } from './state.ts';
import { centreOfTile, GROUND, HAZARD, POOL, ROCK } from './terrain/terrain.ts';
import { companionOf, entitiesWith, playerOf, remove, spawn, sweep } from './world.ts';

const TILES: Record<string, number> = { '#': ROCK, '~': POOL, '^': HAZARD };
const ENEMY_LETTERS: Record<string, EnemyKind> = {
  g: 'gnasher',
  s: 'spitter',
  r: 'rammer',
  l: 'lurker',
  c: 'caller',
  m: 'mite',
};
/** Where a building stands that the drawing leaves out. */
const FAR_AWAY = { x: -1000, y: -1000 };
const FOR_EVER = 1_000_000;

interface Options {
  planet?: PlanetId;
  mode?: ModeId;
  seed?: number;
  /** Aliens stand still, as dummies. */
  isStill?: boolean;
}

/**
 * A world drawn a tile to a letter, and ringed with rock. No wave comes: its phase is `cleared`.
 *
 *     @ player   # rock   ~ pool   ^ hazard   L laboratory   S ship   H and M drops   B the planet's boss
 *     g gnasher   s spitter   r rammer   l lurker   c caller   m mite
 */
export class Scene {
  world: World;
  events: OutpostEvent[] = [];
  readonly emit = (event: OutpostEvent): void => void this.events.push(event);

  constructor(
    drawing: string,
    { planet = 'mire', mode = 'expedition', seed = 1, isStill = false }: Options = {},
  ) {
    const lines = drawing.trim().split(/\s+/);
    const wall = '#'.repeat(Math.max(...lines.map(({ length }) => length)));
    const rows = [wall, ...lines, wall].map((line) => `#${line.padEnd(wall.length, '.')}#`);
    const marks = rows.flatMap((line, row) =>
      [...line].map((letter, column) => ({ letter, ...centreOfTile(column, row) })),
    );
    const placeOf = (wanted: string): Point => marks.find(({ letter }) => letter === wanted) ?? FAR_AWAY;
    const terrain = {
      columns: wall.length + 2,
      rows: rows.length,
      tiles: marks.map(({ letter }) => TILES[letter] ?? GROUND),
    };
    const map = { terrain, start: placeOf('@'), laboratory: placeOf('L'), ship: placeOf('S') };
    // Landing needs room for its two power-ups, which a scene does without.
    const roomy = { ...terrain, columns: 9, rows: 9, tiles: new Array(81).fill(GROUND) };
    this.world = Object.assign(worldOn({ ...map, terrain: roomy }, planet, mode, seed), {
      terrain,
    });
    this.world.phase = 'cleared';
    for (const entity of entitiesWith(this.world, 'powerUp')) remove(entity);
    sweep(this.world);
    for (const mark of marks) {
      const blueprint = blueprintFor(mark.letter, planet);
      if (blueprint?.body && isStill) blueprint.body.stunTicks = FOR_EVER;
      if (blueprint) spawn(this.world, blueprint, mark);
    }
  }

  get hero() {
    return playerOf(this.world);
  }

  get drone() {
    return companionOf(this.world);
  }

  get enemies() {
    return entitiesWith(this.world, 'enemy');
  }

  get powerUps() {
    return entitiesWith(this.world, 'powerUp');
  }

  /** Spawns at an offset from the player, in pixels. */
  add(blueprint: Blueprint, x = 0, y = 0): Entity {
    return spawn(this.world, blueprint, { x: this.hero.position.x + x, y: this.hero.position.y + y });
  }

  play(ticks: number, input: Partial<OutpostInput> = {}, pilot: Partial<OutpostInput> = {}): this {
    const inputs = [
      { ...IDLE, ...input },
      { ...IDLE, ...pilot },
    ];
    for (let tick = 0; tick < ticks; tick++) outpost.step(this.world, inputs, this.emit);
    return this;
  }

  press(input: Partial<OutpostInput>): this {
    return this.play(1, input);
  }

  /** Puts a power-up on the belt, and presses its key. */
  use(kind: CraftedKind): this {
    this.world.belt[kind] += 1;
    return this.press({ use: CRAFTED_KINDS.indexOf(kind) + 1 });
  }

  /** Plays until something is so, and returns how many ticks that took. */
  ticksUntil(isSo: () => unknown, input: Partial<OutpostInput> = {}, limit = 3600): number {
    for (let ticks = 0; ticks <= limit; ticks++) {
      if (isSo()) return ticks;
      this.play(1, input);
    }
    throw new Error(`It did not happen in ${limit} ticks`);
  }

  eventsOf<Type extends OutpostEvent['type']>(type: Type) {
    return this.events.filter((event): event is Extract<OutpostEvent, { type: Type }> => event.type === type);
  }
}

function blueprintFor(letter: string, planet: PlanetId): Blueprint | undefined {
  const kind = ENEMY_LETTERS[letter];
  if (kind) return makeEnemy(kind, 1);
  if (letter === 'B') return makeBoss(PLANETS[planet].boss);
  if (letter === 'H') return makeDrop('health');
  return letter === 'M' ? makeDrop('movement') : undefined;
}
