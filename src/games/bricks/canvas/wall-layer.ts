import { approach, easeOut, idleSeconds, progressOf } from '../../../draw/canvas/easing.ts';
import { Mural, type Tile } from '../../../draw/canvas/mural.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { type Box, lerp, type Point } from '../../../engine/geometry.ts';
import { BRICK_COLOURS } from '../look.ts';
import { shieldRow, WALL_THICKNESS } from '../rules/board.ts';
import { BRICKS, type BrickKind } from '../rules/brick-kinds.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { Brick, BricksState } from '../rules/state.ts';
import { bricksInRow } from '../rules/wall.ts';
import { BrickTiles } from './brick-tiles.ts';
import { secondsToDescent } from './descent-layer.ts';
import { COLUMN, fieldOf, ROW, toArt } from './field.ts';
import type { Gloom } from './gloom.ts';
import type { BricksFrame, Layer } from './layer.ts';
import { brickSprite, whiteHotSprite } from './sprites/brick.ts';
import { forceFieldSprite } from './sprites/warnings.ts';
import { delayOf, LINK_SECONDS } from './timing.ts';

/** A brick that the rules have destroyed, and that stands until the blast is seen to reach it. */
interface Doomed {
  readonly box: Box;
  readonly kind: BrickKind;
  secondsLeft: number;
}

/** A brick that is seen to swell out of its seed. */
interface Sprout {
  readonly seed: Point;
  age: number;
}

const TREMBLE = { seconds: 0.7, columns: 0.1, radiansPerSecond: 60 };
const SLIDE_RATE = 16;
const SHIELD_SECONDS = 0.3;
const SPROUT_SECONDS = 0.35;

export class WallLayer implements Layer {
  private readonly tiles = new BrickTiles();
  private readonly mural = new Mural();
  private readonly sprouts = new Map<Brick, Sprout>();
  private doomed: Doomed[] = [];
  /** How far above their rows the bricks still are, after a descent. */
  private slideRows = 0;
  private shieldAge = Number.POSITIVE_INFINITY;

  constructor(private readonly gloom: Gloom) {}

  step({ wall }: BricksState, events: readonly BricksEvent[]): void {
    for (const event of events) {
      if (event.type === 'descent') this.slideRows = 1;
      if (event.type === 'shield') this.shieldAge = 0;
      if (event.type === 'level-start') this.doomed = [];
      if (event.type === 'brick-break' && event.depth > 0) {
        this.doomed.push({ box: event.box, kind: event.kind, secondsLeft: delayOf(event.depth) });
      }
      if (event.type === 'brick-grow') {
        const brick = bricksInRow(wall, event.box.y).find(({ x }) => x === event.box.x);
        if (brick) this.sprouts.set(brick, { seed: toArt(event.from), age: 0 });
      }
    }
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    this.advance(frame);
    const { state } = frame;
    const shield = state.ufo ? shieldRow(state.config) : undefined;
    const still: Tile[] = [];
    const lively: Brick[] = [];
    for (const row of state.wall.rows) {
      for (const brick of row) {
        if (!brick || BRICKS[brick.kind].hides) continue;
        if (brick.y === shield || this.sprouts.has(brick)) lively.push(brick);
        else still.push(this.tiles.tileOf(state, brick));
      }
    }
    this.drawStill(stamper, frame, still);
    for (const brick of lively) this.drawLively(stamper, state, brick);
    for (const doomed of this.doomed) drawDoomed(stamper, frame, doomed);
  }

  private advance({ elapsed, reducedMotion }: BricksFrame): void {
    this.slideRows = reducedMotion ? 0 : approach(this.slideRows, 0, SLIDE_RATE, elapsed);
    this.shieldAge += elapsed;
    for (const doomed of this.doomed) doomed.secondsLeft -= elapsed;
    this.doomed = this.doomed.filter((doomed) => doomed.secondsLeft > 0);
    for (const [brick, sprout] of this.sprouts) {
      sprout.age += elapsed;
      if (sprout.age >= SPROUT_SECONDS || reducedMotion) this.sprouts.delete(brick);
    }
  }

  private drawStill(stamper: Stamper, frame: BricksFrame, tiles: readonly Tile[]): void {
    const field = fieldOf(frame.state.config);
    const shift = toArt({ x: trembleOf(frame), y: -this.slideRows });
    const { ambientLight } = this.gloom;
    this.mural.update(stamper, field, tiles);
    // A new row slides out from under the top wall.
    stamper.within({ ...field, y: WALL_THICKNESS * ROW }, () => {
      this.mural.show(stamper, shift, ambientLight);
      if (ambientLight === 1) return;
      for (const { sprite, x, y } of tiles) {
        const opacity = this.gloom.lamplightAt({ x: x + sprite.bounds.width / 2, y: y + ROW / 2 });
        stamper.stamp(sprite, { x: x + shift.x, y: y + shift.y }, { opacity });
      }
    });
  }

  /** It is growing, or else it is part of the UFO's shield. */
  private drawLively(stamper: Stamper, state: BricksState, brick: Brick): void {
    const tile = this.tiles.tileOf(state, brick);
    const sprout = this.sprouts.get(brick);
    if (sprout) {
      const size = easeOut(sprout.age / SPROUT_SECONDS);
      const place = { x: lerp(sprout.seed.x, tile.x, size), y: lerp(sprout.seed.y, tile.y, size) };
      stamper.stamp(tile.sprite, place, { size });
      return;
    }
    const style = { opacity: progressOf(this.shieldAge, 0, SHIELD_SECONDS) };
    stamper.stamp(forceFieldSprite(brick.width * COLUMN, BRICK_COLOURS[brick.kind]), tile, style);
    stamper.stamp(tile.sprite, tile, style);
  }
}

/** The next link of a chain glows white just before it bursts. */
function drawDoomed(stamper: Stamper, frame: BricksFrame, { box, kind, secondsLeft }: Doomed): void {
  const width = box.width * COLUMN;
  stamper.stamp(brickSprite({ kind, width }), toArt(box));
  if (!BRICKS[kind].explodes || frame.reducedMotion) return;
  stamper.stamp(whiteHotSprite(width), toArt(box), { opacity: progressOf(secondsLeft, 2 * LINK_SECONDS, 0) });
}

/** In columns. */
function trembleOf(frame: BricksFrame): number {
  if (secondsToDescent(frame.state) > TREMBLE.seconds) return 0;
  return TREMBLE.columns * Math.sin(idleSeconds(frame) * TREMBLE.radiansPerSecond);
}
