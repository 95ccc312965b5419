import { calloutSprite, pointsSprite } from '../../../draw/canvas/effect-sprites.ts';
import { type Cue, Effects } from '../../../draw/canvas/effects.ts';
import { Flash } from '../../../draw/canvas/flash.ts';
import type { Shake } from '../../../draw/canvas/shake.ts';
import type { Sprite } from '../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, BLUE, CORAL, CYAN, ORANGE, TEXT, VIOLET } from '../../../draw/palette.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import { BRICK_COLOURS, POWER_COLOURS } from '../look.ts';
import { centreOf, UFO_SIZE } from '../rules/board.ts';
import type { BricksEvent } from '../rules/events.ts';
import { POWER_UPS } from '../rules/power-ups.ts';
import type { BricksState } from '../rules/state.ts';
import { bricksInRow } from '../rules/wall.ts';
import { delayOf } from './chain.ts';
import { COLUMN, fieldOf, ROW, toArt } from './field.ts';
import type { BricksFrame, Layer } from './layer.ts';
import { RAINBOW } from './sprites/brick.ts';
import { CANNON_HEIGHT } from './sprites/paddle.ts';
import { THROES_SECONDS } from './ufo-layer.ts';

type EventOf<Type extends BricksEvent['type']> = Extract<BricksEvent, { type: Type }>;

/** How far each kind of blow shakes the court, in the units of the art. */
const JOLTS = { brick: 1.2, thud: 4, blast: 7, disaster: 12 };
const BLAST_BLUE = 0x35a7ff;
const HULL_GREY = 0xc0c6ec;
const ALARM = { colour: 0xff2a4a, opacity: 0.22, seconds: 0.5 };
const THROES_BLASTS = 5;
const SHIELD_SECONDS_PER_COLUMN = 0.004;

function cue(cells: Point, delay = 0): Cue {
  return { ...toArt(cells), delay };
}

/** Answers each event with debris, light, numbers and shake. */
export class EffectsLayer implements Layer {
  private readonly effects = new Effects();
  private readonly alarm = new Flash(ALARM.seconds);

  constructor(private readonly shake: Shake) {}

  step(state: BricksState, events: readonly BricksEvent[]): void {
    for (const event of events) {
      this.answerBall(event);
      this.answerBrick(state, event);
      this.answerPower(state, event);
      this.answerBoss(state, event);
      this.answerRun(state, event);
    }
    this.tallyBlasts(state, events);
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    this.effects.advance(frame.elapsed);
    this.alarm.advance(frame.elapsed);
    stamper.wash(ALARM.colour, ALARM.opacity * this.alarm.brightness(frame));
    this.effects.draw(stamper, frame);
  }

  private answerBall(event: BricksEvent): void {
    switch (event.type) {
      case 'wall-bounce':
        this.strike(event, AMBER, 3);
        break;
      case 'launch':
      case 'paddle-bounce':
        this.strike(event, CYAN, 6);
        break;
      case 'grab':
      case 'deflect':
        this.effects.shockwave(cue(event), AMBER, 36);
        break;
      case 'ball-lost':
        this.effects.sparks(cue(event), CORAL, 12);
        break;
    }
  }

  private answerBrick(state: BricksState, event: BricksEvent): void {
    switch (event.type) {
      case 'brick-clang':
        this.strike(event, TEXT, 8);
        break;
      case 'brick-hit':
        this.strike(event, AMBER, 5);
        this.effects.debris(cue(event), BRICK_COLOURS[event.kind], 3);
        this.float(state, cue(event), pointsSprite(event.points, TEXT, 16));
        break;
      case 'brick-break':
        this.shatter(state, event);
        break;
      case 'explosion':
        this.effects.explosion(cue(event, delayOf(event.depth)), BLAST_BLUE, 62);
        this.shake.jolt(JOLTS.blast, delayOf(event.depth));
        break;
      case 'descent':
        this.shake.jolt(JOLTS.thud);
        break;
    }
  }

  private answerPower(state: BricksState, event: BricksEvent): void {
    if (event.type === 'fire') {
      const y = event.y - CANNON_HEIGHT / ROW;
      for (const x of [event.left, event.right]) this.effects.sparkle(cue({ x, y }), CORAL, 15);
    } else if (event.type === 'power-collect') {
      const colour = POWER_COLOURS[event.power];
      this.effects.shockwave(cue(event), colour, 70);
      this.effects.sparks(cue(event), colour, 12);
      this.float(
        state,
        cue({ x: event.x, y: event.y - 1 }),
        calloutSprite(POWER_UPS[event.power].name, colour),
      );
    }
  }

  private answerBoss(state: BricksState, event: BricksEvent): void {
    switch (event.type) {
      case 'ufo-hit':
        this.effects.explosion(cue(event), ORANGE, 34);
        this.effects.debris(cue(event), HULL_GREY, 7);
        this.float(state, cue({ x: event.x + 4, y: event.y }), pointsSprite(event.points, AMBER, 24));
        this.shake.jolt(JOLTS.thud);
        break;
      case 'ufo-down':
        this.blowUpUfo(event);
        break;
      case 'shield':
        this.raiseShield(state, event);
        break;
      case 'ball-thrown':
        for (const place of [event.from, event]) this.effects.shockwave(cue(place), VIOLET, 70);
        break;
      case 'bomb-hit':
        this.effects.explosion(cue(event), CORAL, 62);
        break;
      case 'bomb-miss':
        this.effects.explosion(cue(event), CORAL, 22);
        break;
    }
  }

  private answerRun(state: BricksState, event: BricksEvent): void {
    if (event.type === 'life-lost' || event.type === 'lost') {
      this.alarm.trigger();
      this.shake.jolt(JOLTS.disaster);
    }
    if (event.type === 'life-lost') {
      for (const colour of [CORAL, HULL_GREY]) this.effects.debris(cue(event), colour, 12);
      if (event.lives === 0) this.effects.explosion(cue(event), ORANGE, 62);
      else if (event.cause === 'bomb') this.float(state, cue(event, 0.3), calloutSprite('Life lost', CORAL));
    }
    if (event.type === 'level-clear') this.celebrate(state);
  }

  private strike(cells: Point, colour: Colour, sparks: number): void {
    this.effects.sparkle(cue(cells), colour, 17);
    this.effects.sparks(cue(cells), colour, sparks);
  }

  /** Words are kept clear of the side walls. */
  private float({ config }: BricksState, place: Cue, sprite: Sprite): void {
    const margin = sprite.bounds.width / 2 + COLUMN;
    this.effects.float({ ...place, x: clamp(place.x, margin, fieldOf(config).width - margin) }, sprite);
  }

  private shatter(state: BricksState, event: EventOf<'brick-break'>): void {
    const centre = cue(centreOf(event.box), delayOf(event.depth));
    const colour = BRICK_COLOURS[event.kind];
    this.effects.debris(centre, colour, event.cause === 'blast' ? 5 : 11);
    if (event.cause === 'blast') return;
    this.strike(event, colour, 7);
    this.effects.shockwave(centre, colour, 44);
    this.float(state, centre, pointsSprite(event.points, TEXT, 16));
    this.shake.jolt(JOLTS.brick);
  }

  /** All that a blast took is scored as one number, under its last explosion. */
  private tallyBlasts(state: BricksState, events: readonly BricksEvent[]): void {
    const explosions = events.filter((event) => event.type === 'explosion');
    const last = explosions.at(-1);
    if (!last) return;
    const blasted = events
      .filter((event) => event.type === 'brick-break')
      .filter(({ cause }) => cause === 'blast');
    const points = blasted.reduce((sum, event) => sum + event.points, 0);
    const under = (rows: number): Cue => cue({ x: last.x, y: last.y + rows }, delayOf(last.depth));
    if (points > 0) this.float(state, under(3.5), pointsSprite(points, AMBER, 24));
    if (explosions.length > 1)
      this.float(state, under(4.5), calloutSprite(`Chain ×${explosions.length}`, BLUE));
  }

  /** Sparks run out along the row, from under the UFO. */
  private raiseShield({ wall, ufo }: BricksState, { row, kind }: EventOf<'shield'>): void {
    for (const place of bricksInRow(wall, row).map(centreOf)) {
      const columnsOut = ufo ? Math.abs(place.x - centreOf(ufo).x) : 0;
      this.effects.sparkle(cue(place, columnsOut * SHIELD_SECONDS_PER_COLUMN), BRICK_COLOURS[kind], 30);
    }
    this.shake.jolt(JOLTS.thud);
  }

  /** Small blasts walk across the hull, and then it all goes up. */
  private blowUpUfo({ x, y }: Point): void {
    for (let blast = 0; blast < THROES_BLASTS; blast++) {
      const across = (((blast * 2) % THROES_BLASTS) / (THROES_BLASTS - 1) - 0.5) * UFO_SIZE.width * 0.8;
      const delay = (blast / THROES_BLASTS) * THROES_SECONDS;
      this.effects.explosion(cue({ x: x + across, y: y + 1 }, delay), ORANGE, 34);
      this.shake.jolt(JOLTS.thud, delay);
    }
    const finale = cue({ x, y: y + 1.5 }, THROES_SECONDS);
    this.effects.explosion(finale, ORANGE, 160);
    for (const colour of [HULL_GREY, VIOLET, AMBER]) this.effects.debris(finale, colour, 30);
    this.shake.jolt(JOLTS.disaster, THROES_SECONDS);
  }

  /** Fireworks, one in each colour of the rainbow. */
  private celebrate({ config }: BricksState): void {
    RAINBOW.forEach((colour, rocket) => {
      const x = (config.width * (rocket + 1)) / (RAINBOW.length + 1);
      const burst = cue({ x, y: config.height * (rocket % 2 ? 0.2 : 0.36) }, rocket * 0.1);
      this.effects.shockwave(burst, colour, 70);
      this.effects.sparks(burst, colour, 18);
      this.effects.debris(burst, colour, 10);
    });
  }
}
