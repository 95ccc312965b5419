// What happens to the paddle and its balls, and to the run.
import { AMBER, CORAL, CYAN, GREEN, MUTED, TEXT } from '../../../../draw/palette.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { POWER_COLOURS } from '../../look.ts';
import type { BricksEvent } from '../../rules/events.ts';
import { POWER_UPS } from '../../rules/power-ups.ts';
import type { BricksState } from '../../rules/state.ts';
import type { Effects } from '../effects.ts';
import { drawWallCell, drawWalls } from '../walls.ts';
import { ALARM_SECONDS, type EventOf, FOUNTAIN, GLOW_SECONDS } from './reaction.ts';

export function reactForPlayer(effects: Effects, state: BricksState, event: BricksEvent): void {
  switch (event.type) {
    case 'wall-bounce':
      glowWall(effects, event);
      break;
    case 'deflect':
    case 'ball-thrown':
      effects.debris(event, CYAN, { count: 4 });
      break;
    case 'floor-bounce':
      effects.debris(event, POWER_COLOURS.floor, { count: 3, heading: FOUNTAIN });
      break;
    case 'scatter':
      effects.debris(event, POWER_COLOURS.chaos, { count: 1 });
      break;
    case 'power-collect':
      effects.label(above(event), POWER_UPS[event.power].name, POWER_COLOURS[event.power], 'caption');
      break;
    case 'power-snatch':
      effects.debris(event, event.isCollected ? POWER_COLOURS[event.power] : MUTED, { count: 3 });
      break;
    case 'ball-lost':
    case 'bomb-miss':
      effects.debris({ x: event.x, y: state.config.height - 1 }, MUTED, { count: 3, heading: FOUNTAIN });
      break;
    case 'life-lost':
      loseLife(effects, event);
      break;
    case 'life-gained':
      effects.debris(event, POWER_COLOURS.life, { count: 6, heading: FOUNTAIN });
      effects.label(above(event), '+1 ♥', POWER_COLOURS.life, 'caption');
      break;
    case 'wave':
      effects.announce(`WAVE ${event.wave}`, AMBER);
      break;
    case 'may-move-on':
      effects.hold('front', ALARM_SECONDS, (scene) => drawWalls(scene, GREEN));
      break;
  }
}

/** Clear of a ball that rests on the paddle. */
function above({ x, y }: Point): Point {
  return { x, y: y - 2 };
}

function glowWall(effects: Effects, event: EventOf<'wall-bounce'>): void {
  const { side } = event;
  if (side === 'top') return;
  effects.hold('front', GLOW_SECONDS, (scene) => {
    if (!scene.reducedMotion) drawWallCell(scene, side, scene.projection.cellOf(event).y, TEXT, CORAL);
  });
}

function loseLife(effects: Effects, event: EventOf<'life-lost'>): void {
  const { lives } = event;
  effects.hold('front', ALARM_SECONDS, (scene) => drawWalls(scene, CORAL));
  effects.debris(event, CORAL, { count: 8, heading: FOUNTAIN, speed: { min: 8, max: 16 } });
  if (lives > 0)
    effects.label(above(event), lives === 1 ? 'LAST LIFE!' : `${lives} lives left`, CORAL, 'caption');
}
