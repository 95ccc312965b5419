// The passing things that answer an event. Lengths are in px.
import { stepOf } from '../../../draw/cells/animation.ts';
import { EffectLayers } from '../../../draw/cells/effect-layers.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, INK, MUTED, PINK, TEXT } from '../../../draw/palette.ts';
import type { Spray } from '../../../draw/particles.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { MazeEvent } from '../rules/events.ts';
import type { MazeState } from '../rules/state.ts';
import { caption, type Stage } from './stage.ts';
import { PIECE_SIGN } from './things.ts';

type Layer = 'sparks' | 'words';

const MOST_PARTICLES: Readonly<Record<Layer, number>> = { sparks: 60, words: 3 };
const LABEL_SECONDS = 0.9;
const SPARKS: Spray = { count: 8, speed: { min: 70, max: 130 }, life: { min: 0.3, max: 0.5 }, drag: 3 };
const CONFETTI: Spray = {
  count: 50,
  speed: { min: 80, max: 380 },
  life: { min: 1, max: 1.8 },
  drag: 1.5,
  gravity: 120,
};
const CONFETTI_COLOURS = [AMBER, CORAL, CYAN, GREEN, PINK, TEXT] as const;

export class Effects extends EffectLayers<Stage, Layer> {
  constructor() {
    super(MOST_PARTICLES);
  }

  react({ student, floor }: MazeState, event: MazeEvent): void {
    switch (event.type) {
      case 'item-taken':
        if (event.points > 0) this.reward(event, `+${event.points}`, AMBER);
        else this.reward(event, `${PIECE_SIGN} ${student.pieces} of ${floor.pieceCount}`, PINK);
        break;
      case 'door-opened':
        this.reward(event, 'Unlocked', GREEN);
        break;
      case 'pencil-taken':
        this.label(event, '+1 pencil', TEXT);
        break;
      case 'no-pencil':
        this.label(student, 'No pencil', MUTED);
        break;
      case 'professor-defeated':
        this.reward(event, 'Bonk!', TEXT);
        break;
      case 'floor-finished':
        this.scatter(event, CONFETTI, '■', CONFETTI_COLOURS);
        break;
      default:
    }
  }

  private reward(place: Point, text: string, colour: Colour): void {
    this.scatter(place, SPARKS, '*', [colour]);
    this.label(place, text, colour);
  }

  private label({ x, y }: Point, text: string, colour: Colour): void {
    this.hold('words', LABEL_SECONDS, (stage) => caption(stage, { x, y }, ` ${text} `, INK, colour));
  }

  private scatter(from: Point, spray: Spray, char: string, colours: readonly [Colour, ...Colour[]]): void {
    this.emit('sparks', from, spray, ({ surface, projection, reducedMotion }, spark) => {
      const { x, y } = projection.cellOf(spark);
      if (!reducedMotion) surface.put(x, y, char, stepOf(colours, spark.variety));
    });
  }
}
