import type { CanvasSurface, View } from '../../../cartridge/art.ts';
import { grown } from '../../../draw/canvas/areas.ts';
import { type Camera, pointUnder } from '../../../draw/canvas/camera.ts';
import { progressOf } from '../../../draw/canvas/easing.ts';
import { layersOf } from '../../../draw/canvas/layers.ts';
import { PixelEffects } from '../../../draw/canvas/pixel-effects.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import { Motion } from '../../../draw/motion.ts';
import { INK } from '../../../draw/palette.ts';
import { contains, type Point } from '../../../engine/geometry.ts';
import type { OutpostCartridge } from '../cartridge.ts';
import type { Entity } from '../rules/entity.ts';
import type { OutpostEvent } from '../rules/events.ts';
import { PLANET_IDS } from '../rules/planets.ts';
import type { World } from '../rules/state.ts';
import { PACING } from '../rules/waves.ts';
import { playerOf } from '../rules/world.ts';
import { drawActors, drawMarks, drawShots } from './actors/index.ts';
import { ECHOES } from './actors/player.ts';
import { reactToFight } from './effects/fight.ts';
import { reactToPowerUps } from './effects/power-ups.ts';
import { leaveTrails } from './effects/trails.ts';
import { FollowCamera } from './follow-camera.ts';
import { Ground } from './ground/index.ts';
import { Overlays } from './overlays/index.ts';
import type { OutpostFrame, Stage } from './stage.ts';
import { drawAttacks, drawWarnings } from './warnings.ts';

/** No picture reaches further than this past its entity's own box. */
const CULL_MARGIN = 24;
const FADE_TICKS = 30;

export class OutpostView implements View<CanvasSurface, OutpostCartridge> {
  private readonly motion = new Motion(ECHOES[0]);
  private readonly follower = new FollowCamera();
  private readonly overlays = new Overlays();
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

    ground.draw(surface, shaken, frame);
    drawWarnings(stage);
    const props = ground.propsIn(stage.shown);
    drawActors(
      stage,
      props.map((prop) => ({ y: prop.y, draw: () => stage.field.stamp(prop.sprite, prop) })),
    );
    ground.drawWeather(surface, shaken, frame);
    drawAttacks(stage);
    drawMarks(stage);
    this.effects.draw(stage);
    // Last, since nothing may hide a shot.
    drawShots(stage);
    if (!frame.isPreview) this.overlays.draw(surface, stage);
    stage.field.wash(INK, darknessOf(state));
  }

  locate(place: Point): Point {
    return pointUnder(this.camera, place);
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

/** The flight between two planets passes in the dark. */
function darknessOf({ phase, phaseTicks, planet, ticks }: World): number {
  if (phase === 'landing' && ticks > phaseTicks) return progressOf(phaseTicks, FADE_TICKS, 0);
  if (phase !== 'leaving' || planet === PLANET_IDS.at(-1)) return 0;
  return progressOf(PACING.leavingTicks - phaseTicks, FADE_TICKS, 0);
}
