import type { CanvasSurface, View } from '../../../cartridge/art.ts';
import { type Camera, cropCamera, fitCamera, pointUnder } from '../../../draw/canvas/camera.ts';
import { approach } from '../../../draw/canvas/easing.ts';
import { Shake } from '../../../draw/canvas/shake.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import { INK } from '../../../draw/palette.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import type { BricksCartridge } from '../cartridge.ts';
import { centreOf } from '../rules/board.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { BricksState } from '../rules/state.ts';
import { AnnouncementLayer } from './announcement-layer.ts';
import { BallLayer } from './ball-layer.ts';
import { AttackLayer } from './bosses/attack-layer.ts';
import { BossLayer } from './bosses/boss-layer.ts';
import { CourtLayer } from './court-layer.ts';
import { DescentLayer } from './descent-layer.ts';
import { EffectsLayer } from './effects-layer.ts';
import { fieldOf, toArt, toCells } from './field.ts';
import { Gloom } from './gloom.ts';
import { HelpLayer } from './help-layer.ts';
import { JokerLayer } from './joker-layer.ts';
import type { BricksFrame, Layer } from './layer.ts';
import { MissileLayer } from './missile-layer.ts';
import { PaddleLayer } from './paddle-layer.ts';
import { UfoLayer } from './ufo-layer.ts';
import { WallLayer } from './wall-layer.ts';

const PAN_RATE = 2.5;
/** How far from the paddle towards the ball a preview looks. */
const BALL_PULL = 0.6;

export class BricksView implements View<CanvasSurface, BricksCartridge> {
  private readonly shake = new Shake();
  private layers: readonly Layer[] | undefined;
  private stamper: Stamper | undefined;
  /** Without the shake, which must not move the pointer. */
  private camera: Camera = { ...ORIGIN, scale: 1 };
  private focus: Point | undefined;

  step(state: BricksState, events: readonly BricksEvent[]): void {
    for (const layer of this.layersOf(state)) layer.step(state, events);
  }

  draw(surface: CanvasSurface, frame: BricksFrame): void {
    const { state } = frame;
    const field = fieldOf(state.config);
    this.camera = frame.isPreview
      ? cropCamera(field, surface, this.follow(frame))
      : fitCamera(field, surface);
    this.shake.advance(frame.elapsed);
    this.stamper = new Stamper(surface, this.shake.applyTo(this.camera, frame), this.stamper);
    this.stamper.wash(INK);
    for (const layer of this.layersOf(state)) layer.draw(this.stamper, frame);
  }

  locate(place: Point): Point {
    return toCells(pointUnder(this.camera, place));
  }

  /** From back to front. They begin from whichever state the view sees first. */
  private layersOf(state: BricksState): readonly Layer[] {
    if (this.layers) return this.layers;
    const gloom = new Gloom(state);
    this.layers = [
      new CourtLayer(state),
      gloom,
      new UfoLayer(),
      new BossLayer(),
      new WallLayer(gloom),
      new DescentLayer(),
      new HelpLayer(),
      new PaddleLayer(state),
      new EffectsLayer(this.shake),
      new MissileLayer(),
      new AttackLayer(),
      new JokerLayer(),
      new BallLayer(),
      new AnnouncementLayer(state),
    ];
    return this.layers;
  }

  /** Pans a cropped preview after the action. */
  private follow({ state, elapsed, reducedMotion }: BricksFrame): Point {
    const target = toArt(reducedMotion ? centreOf({ ...state.config, ...ORIGIN }) : actionOf(state));
    const from = this.focus ?? target;
    this.focus = {
      x: approach(from.x, target.x, PAN_RATE, elapsed),
      y: approach(from.y, target.y, PAN_RATE, elapsed),
    };
    return this.focus;
  }
}

function actionOf({ paddle, balls, ufo }: BricksState): Point {
  if (ufo?.health === 0) return centreOf(ufo);
  const player = centreOf(paddle);
  const ball = balls[0] ?? player;
  return { x: lerp(player.x, ball.x, BALL_PULL), y: ball.y };
}
