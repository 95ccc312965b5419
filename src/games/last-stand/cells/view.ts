import type { Frame, View } from '../../../cartridge/art.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { GhostTracker } from '../../../draw/ghost.ts';
import { INK } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { LastStandCartridge } from '../cartridge.ts';
import { GHOST_NAME_GAP, stageIndexOf } from '../look.ts';
import type { LastStandEvent } from '../rules/events.ts';
import type { LastStandState } from '../rules/state.ts';
import { Backdrop } from './backdrop.ts';
import { drawPhaseBanner } from './banners.ts';
import { Effects } from './effects.ts';
import { drawBoss, drawRobots } from './enemies.ts';
import { drawBossHealth, drawGauges } from './gauges.ts';
import { drawDashLine, drawHazards } from './hazards.ts';
import { drawGhost, drawHero } from './hero.ts';
import { drawBullet, drawShot } from './missiles.ts';
import { drawPickup } from './pickups.ts';
import { aheadOf, fieldBox, type Projection, wholeField } from './projection.ts';
import { react } from './reactions.ts';
import type { Scene } from './scene.ts';
import { drawShield } from './shield.ts';
import { Stride } from './stride.ts';

const ORIGIN: Point = { x: 0, y: 0 };

export class LastStandView implements View<CellSurface, LastStandCartridge> {
  private readonly backdrop = new Backdrop();
  private readonly effects = new Effects();
  private readonly stride = new Stride();
  private readonly tracker = new GhostTracker(GHOST_NAME_GAP);
  private projection: Projection | undefined;
  /** The cell of the surface where the field begins. */
  private corner = ORIGIN;
  /** For the stage just cleared. The state keeps no note of it, so a run resumed in that lull has none. */
  private stageBonus: number | undefined;

  step(state: LastStandState, events: readonly LastStandEvent[]): void {
    this.stride.step(state);
    for (const event of events) {
      if (event.type === 'stage-clear') this.stageBonus = event.points;
      react(this.effects, state, event);
    }
  }

  draw(whole: CellSurface, frame: Frame<LastStandCartridge>): void {
    const { state, seconds, reducedMotion, isPreview } = frame;
    const surface = isPreview ? whole : this.drawSurround(whole, state);
    const projection = isPreview ? aheadOf(state.heroes[0] ?? ORIGIN, surface) : wholeField(surface);
    const scene = { surface, projection, seconds, reducedMotion };
    this.projection = projection;
    this.effects.advance(frame.elapsed);

    this.backdrop.draw(surface, stageIndexOf(state), reducedMotion ? 0 : seconds);
    const ghost = this.tracker.follow(frame, state.heroes[0] ?? ORIGIN);
    if (ghost) drawGhost(scene, ghost);
    drawHazards(scene, state.hazards);
    for (const hero of state.heroes) if (hero.lives > 0 && hero.hasShield) drawShield(scene, hero);
    if (!isPreview) this.drawNotices(scene, state);
    this.drawActors(scene, state);
  }

  locate({ x, y }: Point): Point {
    return this.projection?.locate({ x: x - this.corner.x, y: y - this.corner.y }) ?? { x, y };
  }

  /** Draws what lies outside the field, and returns the field's own surface. */
  private drawSurround(whole: CellSurface, state: LastStandState): CellSurface {
    const gaugeRows = state.mode === 'classic' ? 0 : 1;
    const room = { width: whole.width, height: whole.height - gaugeRows };
    whole.clear(INK);
    if (gaugeRows > 0) drawGauges(whole.region({ ...room, x: 0, y: room.height, height: gaugeRows }), state);
    const box = fieldBox(room);
    this.corner = box;
    return whole.region(box);
  }

  private drawNotices(scene: Scene, state: LastStandState): void {
    drawPhaseBanner(scene, state, this.stageBonus);
    this.effects.draw(scene, 'banner');
    this.effects.draw(scene, 'ribbon');
    if (state.boss) drawBossHealth(scene.surface, state.boss);
  }

  private drawActors(scene: Scene, state: LastStandState): void {
    const { robots, boss, heroes } = state;
    const placeOf = (thing: Point): Point => this.stride.placeOf(thing);
    for (const robot of robots) drawDashLine(scene, robot, placeOf(robot));
    this.effects.draw(scene, 'debris');
    for (const bullet of state.bullets) drawBullet(scene, bullet, placeOf(bullet));
    if (boss) drawBoss(scene, boss, placeOf(boss));
    this.effects.draw(scene, 'blasts');
    drawRobots(scene, state, this.stride);
    this.effects.draw(scene, 'sparks');
    this.effects.draw(scene, 'words');
    for (const pickup of state.pickups) drawPickup(scene, pickup, placeOf(pickup));
    for (const hero of heroes) if (hero.lives > 0) drawHero(scene, hero, heroes.length > 1);
    for (const shot of state.shots) drawShot(scene, shot.kind, shot);
  }
}
