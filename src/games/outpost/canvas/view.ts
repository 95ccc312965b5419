import type { CanvasSurface, View } from '../../../cartridge/art.ts';
import { grown } from '../../../draw/canvas/areas.ts';
import { type Camera, pointUnder } from '../../../draw/canvas/camera.ts';
import { progressOf } from '../../../draw/canvas/easing.ts';
import { Fade } from '../../../draw/canvas/fade.ts';
import { layersOf } from '../../../draw/canvas/layers.ts';
import { PixelEffects } from '../../../draw/canvas/pixel-effects.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import { GhostTracker } from '../../../draw/ghost.ts';
import { Motion } from '../../../draw/motion.ts';
import { INK } from '../../../draw/palette.ts';
import { contains, type Point } from '../../../engine/geometry.ts';
import type { OutpostCartridge } from '../cartridge.ts';
import { Afterwards } from '../ending.ts';
import { GHOST_NAME_GAP } from '../look.ts';
import type { Entity } from '../rules/entity.ts';
import type { OutpostEvent } from '../rules/events.ts';
import type { World } from '../rules/state.ts';
import { PACING } from '../rules/waves.ts';
import { playerOf } from '../rules/world.ts';
import { drawGhost } from './actors/ghost.ts';
import { drawActors, drawMarks, drawShots } from './actors/index.ts';
import { drawPlayer, ECHOES } from './actors/player.ts';
import { OutpostCamera } from './camera.ts';
import { reactToFight } from './effects/fight.ts';
import { reactToPowerUps } from './effects/power-ups.ts';
import { leaveTrails } from './effects/trails.ts';
import { Ground } from './ground/index.ts';
import { drawHomecoming } from './homecoming.ts';
import { Overlays } from './overlays/index.ts';
import { drawPrompt } from './overlays/prompt.ts';
import type { OutpostFrame, Stage } from './stage.ts';
import { drawAttacks, drawWarnings } from './warnings.ts';

/** No picture reaches further than this past its entity's own box. */
const CULL_MARGIN = 24;
const FADE_TICKS = 30;

export class OutpostView implements View<CanvasSurface, OutpostCartridge> {
  private readonly motion = new Motion(ECHOES[0]);
  private readonly follower = new OutpostCamera();
  private readonly overlays = new Overlays();
  private readonly tracker = new GhostTracker(GHOST_NAME_GAP);
  private readonly afterwards = new Afterwards();
  private readonly fade = new Fade();
  private effects = new PixelEffects<Stage>();
  private ground: Ground | undefined;
  /** Kept for its stampers' sprites. */
  private stage: Stage | undefined;
  /** Without the shake, which must not move the pointer. */
  private camera: Camera = { ...ORIGIN, scale: 1 };

  step(state: World, events: readonly OutpostEvent[]): void {
    this.groundOf(state);
    const { position } = playerOf(state);
    for (const event of events) {
      reactToFight(this.effects, event);
      reactToPowerUps(this.effects, event, position);
      if (event.type === 'returned') this.motion.forget(position);
    }
    this.motion.record(
      state.entities.filter(({ body, shot }) => body ?? shot).map((entity) => entity.position),
    );
    if (!state.isLaboratoryOpen) leaveTrails(this.effects, state);
    this.overlays.step(state, events);
  }

  draw(surface: CanvasSurface, frame: OutpostFrame): void {
    const { state } = frame;
    const ground = this.groundOf(state);
    const player = this.motion.placeOf(playerOf(state).position, frame.blend);
    const boss = state.entities.find((entity) => entity.boss);
    this.camera = this.follower.follow(surface, frame, player, boss?.position);
    this.effects.advance(frame.elapsed);
    const shaken = this.effects.shake.applyTo(this.camera, frame);
    const stage = this.setStage(surface, frame, shaken);

    const secondsOver = this.afterwards.advance(state, frame.elapsed);
    if (state.outcome === 'won') drawHomecoming(stage, secondsOver);
    else this.drawField(surface, shaken, stage, ground);
    if (!frame.isPreview) this.overlays.draw(surface, stage);
    stage.field.wash(INK, this.fade.darkness(darknessOf(state)));
  }

  locate(place: Point): Point {
    return pointUnder(this.camera, place);
  }

  private drawField(surface: CanvasSurface, camera: Camera, stage: Stage, ground: Ground): void {
    const props = ground.propsIn(stage.shown);
    ground.draw(surface, camera, stage.frame);
    const ghost = this.tracker.follow(stage.frame, stage.player.position);
    if (ghost) drawGhost(stage, ghost);
    drawWarnings(stage);
    const standing = drawActors(
      stage,
      props.map((prop) => ({ y: prop.y, draw: () => stage.field.stamp(prop.sprite, prop) })),
    );
    ground.drawWeather(surface, camera, stage.frame);
    drawPrompt(stage, standing);
    drawAttacks(stage);
    drawMarks(stage);
    this.effects.draw(stage);
    // Last, since nothing may hide the player or a shot.
    drawPlayer(stage);
    drawShots(stage);
  }

  /** On a new planet, nothing travels there from the old one. */
  private groundOf({ terrain, planet, entities }: World): Ground {
    if (this.ground?.terrain === terrain) return this.ground;
    this.ground = new Ground(terrain, planet);
    this.effects = new PixelEffects<Stage>();
    this.follower.cut();
    for (const { position } of entities) this.motion.forget(position);
    return this.ground;
  }

  private setStage(surface: CanvasSurface, frame: OutpostFrame, shaken: Camera): Stage {
    const layers = layersOf(surface, frame, { camera: this.camera, shaken }, this.stage);
    const isNearby = (entity: Entity): boolean =>
      contains(
        grown(layers.shown, CULL_MARGIN + entity.scale.width + (entity.warning?.length ?? 0)),
        entity.position,
      );
    this.stage = {
      ...layers,
      frame,
      player: playerOf(frame.state),
      nearby: frame.state.entities.filter(isNearby),
      placeOf: ({ position }, stepsAgo) => this.motion.placeOf(position, frame.blend, stepsAgo),
    };
    return this.stage;
  }
}

/** The flight from a planet passes in the dark. */
function darknessOf({ phase, phaseTicks, outcome, ticks }: World): number {
  if (phase === 'landing' && ticks > phaseTicks) return progressOf(phaseTicks, FADE_TICKS, 0);
  if (phase !== 'leaving' || outcome === 'won') return 0;
  return progressOf(PACING.leavingTicks - phaseTicks, FADE_TICKS, 0);
}
