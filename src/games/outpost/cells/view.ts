import type { Frame, View } from '../../../cartridge/art.ts';
import type { Capabilities } from '../../../draw/cells/capabilities.ts';
import { FollowCamera } from '../../../draw/cells/follow-camera.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { GhostTracker } from '../../../draw/ghost.ts';
import type { Point, Size } from '../../../engine/geometry.ts';
import type { OutpostCartridge } from '../cartridge.ts';
import { Afterwards, verdictOf } from '../ending.ts';
import { GHOST_NAME_GAP } from '../look.ts';
import type { Entity } from '../rules/entity.ts';
import type { OutpostEvent } from '../rules/events.ts';
import type { World } from '../rules/state.ts';
import { sizeOfTerrain } from '../rules/terrain/terrain.ts';
import { entitiesWith, playerOf } from '../rules/world.ts';
import { drawBanner, drawBossBar, drawPhaseBanner } from './banners.ts';
import { Crowd } from './crowd.ts';
import { Effects } from './effects.ts';
import { drawBystanders, drawFighters, drawFixtures } from './field.ts';
import { drawGhost } from './ghost.ts';
import { landscapeOf } from './ground/fewer-colours.ts';
import { Ground } from './ground/ground.ts';
import { drawHomecoming } from './homecoming.ts';
import { drawMarkers } from './markers.ts';
import { drawNotices } from './notices.ts';
import { BELT_ROWS, drawBelt } from './panel/belt.ts';
import { drawPanel, panelWidthFor } from './panel/panel.ts';
import { dotsOf, PIXELS_PER_DOT, Projection, zoomFor } from './projection.ts';
import { react } from './reactions.ts';
import type { Stage } from './stage.ts';

/** In pixels from the player. Aliens attack from no further, so the camera always shows this much. */
const SIGHT: Size = { width: 104, height: 68 };
/** The most that the player strays from the middle, as a share of the field. */
const MOST_SLACK = 0.12;
/** In dots. A lobby card shows little more than the player. */
const LEAST_SLACK = 1;

function slackIn(dots: number, sight: number): number {
  return Math.max(LEAST_SLACK, Math.floor(Math.min(dots * MOST_SLACK, dots / 2 - sight)));
}

export class OutpostView implements View<CellSurface, OutpostCartridge> {
  private readonly camera = new FollowCamera();
  private readonly crowd = new Crowd();
  private readonly tracker = new GhostTracker(GHOST_NAME_GAP);
  private readonly afterwards = new Afterwards();
  private effects = new Effects();
  private ground: Ground | undefined;
  private groundFor: Capabilities | undefined;
  private projection: Projection | undefined;

  step(world: World, events: readonly OutpostEvent[]): void {
    for (const event of events) {
      if (event.type === 'landed') this.effects = new Effects();
      if (event.type === 'landed' || event.type === 'returned') this.camera.cut();
      react(this.effects, world, event);
    }
  }

  draw(whole: CellSurface, frame: Frame<OutpostCartridge>): void {
    const { state: world, seconds, reducedMotion, isPreview } = frame;
    const surface = isPreview ? whole : this.drawSurround(whole, frame);
    const { projection, explorer } = this.follow(world, surface);
    const stage = { surface, projection, seconds, reducedMotion };
    this.effects.advance(frame.elapsed);

    const secondsOver = this.afterwards.advance(world, frame.elapsed);
    if (world.outcome === 'won') drawHomecoming(stage, secondsOver);
    else this.drawField(stage, frame, explorer);
    const verdict = verdictOf(world);
    if (verdict && !isPreview) drawBanner(stage, verdict);
  }

  locate(cell: Point): Point {
    return this.projection?.locate(cell) ?? cell;
  }

  private drawField(stage: Stage, frame: Frame<OutpostCartridge>, explorer: Point): void {
    const { state: world, isPreview } = frame;
    const placeOf = (entity: Entity): Point => (entity.player ? explorer : this.crowd.placeOf(entity));
    const hasWords = !isPreview && world.outcome === 'unfinished';
    const scene = hasWords && !world.isLaboratoryOpen ? frame.scene : undefined;
    // In a fight, a banner lies behind all but the ground, and so hides no danger.
    const isFight = world.phase === 'wave' || world.phase === 'boss';
    this.groundOf(world, stage).draw(stage.surface, stage.projection.window);
    if (hasWords && isFight) drawPhaseBanner(stage, world);
    drawFixtures(stage, world);
    const ghost = this.tracker.follow(frame, explorer);
    if (ghost) drawGhost(stage, ghost);
    drawBystanders(stage, world, this.effects, placeOf);
    if (hasWords && !isFight) drawPhaseBanner(stage, world);
    drawFighters(stage, world, this.effects, placeOf);
    if (!hasWords) return;
    this.effects.draw(stage, 'flash');
    drawMarkers(stage, world);
    for (const boss of entitiesWith(world, 'boss')) drawBossBar(stage, boss);
    this.effects.draw(stage, 'title');
    this.effects.draw(stage, 'ribbon');
    if (scene) drawNotices(stage, scene, world, explorer);
  }

  /** Draws what lies outside the field, and returns the field's own surface. */
  private drawSurround(whole: CellSurface, { state, scene }: Frame<OutpostCartridge>): CellSurface {
    const width = whole.width - panelWidthFor(whole);
    const height = whole.height - BELT_ROWS;
    drawPanel(whole.region({ x: width, y: 0, width: whole.width - width, height }), state);
    drawBelt(whole.region({ x: 0, y: height, width: whole.width, height: BELT_ROWS }), state, scene);
    return whole.region({ x: 0, y: 0, width, height });
  }

  /** Moves the camera and the crowd, and says where to draw the player. */
  private follow(world: World, field: Size): { projection: Projection; explorer: Point } {
    const zoom = zoomFor(field);
    const scale = zoom / PIXELS_PER_DOT;
    const view = dotsOf(field);
    const map = sizeOfTerrain(world.terrain);
    const { x, y } = playerOf(world).position;
    const { window, target, hasScrolled } = this.camera.follow({
      target: { x: Math.floor(x * scale), y: Math.floor(y * scale) },
      view,
      world: { width: map.width * scale, height: map.height * scale },
      slack: {
        width: slackIn(view.width, SIGHT.width * scale),
        height: slackIn(view.height, SIGHT.height * scale),
      },
    });
    const projection = new Projection(zoom, window);
    const members = world.entities.filter(({ body, player }) => body && !player);
    const nearby = members.filter(({ position }) => projection.shows(position));
    this.crowd.update(nearby, world.ticks, hasScrolled);
    this.projection = projection;
    return { projection, explorer: projection.placeOf({ x: target.x - window.x, y: target.y - window.y }) };
  }

  private groundOf({ terrain, planet }: World, { surface, projection: { zoom } }: Stage): Ground {
    const { capabilities } = surface;
    if (this.ground?.terrain !== terrain || this.ground.zoom !== zoom || this.groundFor !== capabilities) {
      this.ground = new Ground(terrain, landscapeOf(planet, capabilities), zoom);
      this.groundFor = capabilities;
    }
    return this.ground;
  }
}
