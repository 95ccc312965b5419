import { approach, easeOut, idleSeconds, progressOf } from '../../../draw/canvas/easing.ts';
import { glowSprite } from '../../../draw/canvas/effect-sprites.ts';
import { Flash } from '../../../draw/canvas/flash.ts';
import { scaled } from '../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { Motion } from '../../../draw/motion.ts';
import type { Point } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import { centreOf } from '../rules/board.ts';
import type { BricksEvent } from '../rules/events.ts';
import { SHIELDS } from '../rules/shields.ts';
import type { BricksState, Ufo } from '../rules/state.ts';
import { fieldOf, ROW, toArt, zoomOf } from './field.ts';
import type { BricksFrame, Layer } from './layer.ts';
import { beamSprite } from './sprites/bomb.ts';
import { healthBarSprite } from './sprites/health-bar.ts';
import type { Mood } from './sprites/pilot.ts';
import { domeSprite, hullSprite, LAMP_FRAMES, MOST_SCARS, WHITE_HOT_HULL } from './sprites/ufo.ts';
import { THROES_SECONDS } from './timing.ts';

const AURA = glowSprite(0x7a55ff, 230, 0.35);
const BEAM = beamSprite(9 * ROW);
const BOMB_WARNING_TICKS = ticksIn(0.7);
const SECONDS = { flash: 0.18, mood: 0.6, blink: 0.14, betweenBlinks: 3.2 };
const BOB = { height: 3, radiansPerSecond: 2.2 };
const LEAN = { radians: 0.06, struck: 0.12, dying: 0.3, rate: 5 };
const LAMP_FRAMES_PER_SECOND = 6;
/** The pilot looks to the side when the paddle is this many columns off. */
const GLANCE_COLUMNS = 4;
/** With this share of its health left, the pilot loses its temper. */
const FURY = 0.25;
const SINKING_DEPTH = 36;
/** How the dome leaves the wreck, in units and radians a second. */
const ESCAPE = { x: 110, y: -230, spin: 4, seconds: 2 };

export class UfoLayer implements Layer {
  private readonly motion = new Motion();
  private readonly flash = new Flash(SECONDS.flash);
  private lean = 0;
  private passingMood: Mood = 'scheming';
  private moodSeconds = 0;
  /** A view that begins after the UFO's end shows none of it. */
  private deathAge = Number.POSITIVE_INFINITY;

  step({ ufo }: BricksState, events: readonly BricksEvent[]): void {
    if (!ufo) return;
    this.motion.record([ufo]);
    for (const event of events) {
      if (event.type === 'ufo-down') this.deathAge = 0;
      if (event.type === 'life-lost') this.feel('gloating');
      if (event.type === 'ufo-hit') {
        this.feel('hurt');
        this.flash.trigger();
        this.lean = (LEAN.struck * 2 * (centreOf(ufo).x - event.x)) / ufo.width;
      }
    }
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    const { ufo } = frame.state;
    if (!ufo) return;
    this.advance(frame, ufo);
    const centre = toArt(centreOf({ ...ufo, ...this.motion.placeOf(ufo, frame.blend) }));
    centre.y += BOB.height * Math.sin(idleSeconds(frame) * BOB.radiansPerSecond);
    if (ufo.health > 0) {
      stamper.stamp(AURA, centre);
      drawBeam(stamper, frame.state, ufo, centre);
    }
    if (!frame.isPreview) this.drawHealth(stamper, frame.state, ufo);
    if (ufo.health > 0) this.drawSaucer(stamper, frame, ufo, centre);
    else this.drawWreck(stamper, frame, ufo, centre);
  }

  private feel(mood: Mood): void {
    this.passingMood = mood;
    this.moodSeconds = SECONDS.mood;
  }

  private advance({ elapsed, reducedMotion }: BricksFrame, ufo: Ufo): void {
    const heading = Math.sign(this.motion.placeOf(ufo, 1).x - this.motion.placeOf(ufo, 0).x);
    const target = ufo.health > 0 ? heading * LEAN.radians : LEAN.dying;
    this.lean = reducedMotion ? 0 : approach(this.lean, target, LEAN.rate, elapsed);
    this.flash.advance(elapsed);
    this.moodSeconds -= elapsed;
    this.deathAge += elapsed;
  }

  private moodOf(frame: BricksFrame, { health }: Ufo): Mood {
    if (health === 0) return 'hurt';
    if (frame.state.outcome === 'lost') return 'gloating';
    if (this.moodSeconds > 0) return this.passingMood;
    if (health <= frame.state.config.ufo_lives * FURY) return 'furious';
    const isBlinking = idleSeconds(frame) % SECONDS.betweenBlinks > SECONDS.betweenBlinks - SECONDS.blink;
    return isBlinking ? 'blinking' : 'scheming';
  }

  private drawSaucer(stamper: Stamper, frame: BricksFrame, ufo: Ufo, centre: Point): void {
    const { config, paddle } = frame.state;
    const scars = Math.min(MOST_SCARS, Math.floor((1 - ufo.health / config.ufo_lives) * (MOST_SCARS + 1)));
    const lamps = Math.floor(idleSeconds(frame) * LAMP_FRAMES_PER_SECOND) % LAMP_FRAMES;
    const gaze = Math.sign(Math.trunc((centreOf(paddle).x - centreOf(ufo).x) / GLANCE_COLUMNS));
    stamper.leaning(centre, this.lean, () => {
      stamper.stamp(hullSprite(scars, lamps), centre);
      stamper.stamp(WHITE_HOT_HULL, centre, { opacity: 0.8 * this.flash.brightness(frame) });
      stamper.stamp(domeSprite(this.moodOf(frame, ufo), gaze), centre);
    });
  }

  /** The saucer sinks until it blows up, and then its pilot bails out. */
  private drawWreck(stamper: Stamper, frame: BricksFrame, ufo: Ufo, centre: Point): void {
    const sunk = frame.reducedMotion
      ? 0
      : SINKING_DEPTH * easeOut(progressOf(this.deathAge, 0, THROES_SECONDS));
    const flown = this.deathAge - THROES_SECONDS;
    if (flown < 0) {
      this.drawSaucer(stamper, frame, ufo, { x: centre.x, y: centre.y + sunk });
    } else if (flown < ESCAPE.seconds && !frame.reducedMotion) {
      const place = { x: centre.x + ESCAPE.x * flown, y: centre.y + sunk + ESCAPE.y * flown * flown };
      stamper.leaning(place, this.lean + ESCAPE.spin * flown, () =>
        stamper.stamp(domeSprite('hurt', 0), place),
      );
    }
  }

  private drawHealth(stamper: Stamper, { config }: BricksState, ufo: Ufo): void {
    const field = fieldOf(config);
    const bar = healthBarSprite({
      name: 'UFO',
      left: ufo.health,
      most: config.ufo_lives,
      isFreshlyHit: this.passingMood === 'hurt' && this.moodSeconds > 0,
      shields: SHIELDS.map(({ health, kind }) => ({ health: config[health], kind })),
    });
    stamper.stamp(scaled(bar, zoomOf(field)), { x: field.width / 2, y: 0 });
  }
}

/** The bomb bay's light brightens as a bomb falls due. */
function drawBeam(stamper: Stamper, { phase, ending }: BricksState, ufo: Ufo, centre: Point): void {
  if (phase !== 'playing' || ending) return;
  const bay = { x: centre.x, y: centre.y + (ufo.height * ROW) / 2 - 6 };
  stamper.stamp(BEAM, bay, { opacity: 0.2 + 0.8 * progressOf(ufo.bombTicks, BOMB_WARNING_TICKS, 0) });
}
