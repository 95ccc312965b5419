// The passing things over the board: sparks, blasts, bolts and floating words. Lengths are in tiles.
import { fillDots, fillOval } from '../../../draw/cells/dots.ts';
import { EffectLayers } from '../../../draw/cells/effect-layers.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { type Colour, tint } from '../../../draw/colour.ts';
import { AMBER, CORAL, INK, ORANGE, WHITE } from '../../../draw/palette.ts';
import { lasting } from '../../../draw/particles.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import { CRATER_SECONDS, SHAKE_SECONDS, STRIKE_SECONDS } from '../motion/timing.ts';
import type { Lattice } from './lattice.ts';

export interface Easel {
  readonly surface: CellSurface;
  readonly lattice: Lattice;
  readonly reducedMotion: boolean;
}

const MOST = { flashes: 24, sparks: 60, words: 4 };
const UPWARDS = { min: -Math.PI / 2, max: -Math.PI / 2 };
const SPARKS = { speed: { min: 2.5, max: 6 }, life: { min: 0.25, max: 0.5 }, gravity: 9, drag: 2.5 };
const WORDS = { count: 1, speed: { min: 1.1, max: 1.1 }, life: { min: 0.85, max: 0.85 }, heading: UPWARDS };
const SPARK_AGES = ['✦', '•', '·'];
/** From the rim to the core. */
const FIRE = [CORAL, ORANGE, AMBER, WHITE];
const BLAST_TILES = { first: 1.6, last: 3.6 };
/** A bolt's sideways steps, in columns, from the tile upwards. */
const ZIGZAG = [0, 0, 1, 1, 2, 1, 0, -1, -2, -1, -1];

export class Effects {
  private readonly layers = new EffectLayers<Easel, keyof typeof MOST>(MOST);

  advance(seconds: number): void {
    this.layers.advance(seconds);
  }

  draw(easel: Easel): void {
    if (!easel.reducedMotion) {
      this.layers.draw(easel, 'flashes');
      this.layers.draw(easel, 'sparks');
    }
    this.layers.draw(easel, 'words');
  }

  sparks(from: Point, count: number, colour: Colour): void {
    this.layers.emit('sparks', from, { ...SPARKS, count }, ({ surface, lattice }, place, progress) => {
      const { x, y } = lattice.centreAt(place);
      surface.put(x, y, SPARK_AGES[Math.floor(progress * SPARK_AGES.length)] ?? ' ', tint(colour, 0.6));
    });
  }

  /** They start above the tile, which keeps its new value in sight, and stay whole within the surface. */
  words(tile: Point, text: string, ink: Colour): void {
    const from = { x: tile.x, y: tile.y - 0.5 };
    const padded = ` ${text} `;
    this.layers.emit('words', from, WORDS, ({ surface, lattice, reducedMotion }, place) => {
      const { x, y } = lattice.centreAt(reducedMotion ? from : place);
      if (x < 0 || x >= surface.width) return;
      const left = clamp(x - (padded.length >> 1), 0, surface.width - padded.length);
      surface.text(left, Math.max(y, lattice.box.y - 1), padded, ink, INK);
    });
  }

  /** Crosses a tile out, for as long as it shakes. */
  cross(tile: Point): void {
    this.layers.emit('words', tile, lasting(SHAKE_SECONDS), ({ surface, lattice }) => {
      const { x, y } = lattice.centreAt(tile);
      surface.text(x - 1, y, ' × ', INK, CORAL);
    });
  }

  blast(tile: Point): void {
    this.layers.emit('flashes', tile, lasting(CRATER_SECONDS), paintBlast);
  }

  bolt(tile: Point): void {
    this.layers.emit('flashes', tile, lasting(STRIKE_SECONDS), paintBolt);
  }
}

/** A fireball that grows, and cools from its core. */
function paintBlast({ surface, lattice }: Easel, tile: Point, progress: number): void {
  const { x, y } = lattice.centreAt(tile);
  const tiles = BLAST_TILES.first + (BLAST_TILES.last - BLAST_TILES.first) * Math.sqrt(progress);
  const burning = FIRE.slice(0, Math.ceil(FIRE.length * (1 - progress / 2)));
  burning.forEach((colour, ring) => {
    const across = tiles * (1 - ring / (FIRE.length + 1));
    const width = Math.round(across * lattice.pitch.width) | 1;
    const height = Math.round(across * lattice.pitch.height) * 2;
    fillOval(surface, { x: x - (width >> 1), y: 2 * y + 1 - height / 2, width, height }, colour);
  });
}

function paintBolt({ surface, lattice }: Easel, tile: Point, progress: number): void {
  const { x, y } = lattice.centreAt(tile);
  const core = progress < 0.5 ? WHITE : tint(AMBER, 0.5);
  surface.fill(lattice.faceAt(tile), core);
  for (let dot = 2 * y; dot >= 0; dot--) {
    const column = x + (ZIGZAG[(2 * y - dot) % ZIGZAG.length] ?? 0);
    fillDots(surface, { x: column - 1, y: dot, width: 3, height: 1 }, AMBER);
    surface.dot(column, dot, core);
  }
}
