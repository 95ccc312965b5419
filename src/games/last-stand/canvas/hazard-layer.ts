import { easeOut, idleSeconds, progressOf } from '../../../draw/canvas/easing.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { tint } from '../../../draw/colour.ts';
import { type Box, lerp } from '../../../engine/geometry.ts';
import { FIELD } from '../rules/field.ts';
import type { Hazard } from '../rules/state.ts';
import type { LastStandFrame, Layer, Panes } from './layer.ts';
import { type Strike, slamSprite, strikeTile, TILE_LENGTH } from './sprites/hazards.ts';
import { DANGER_SIGN } from './sprites/marks.ts';
import { HOSTILE } from './sprites/materials.ts';
import { drawChevrons } from './warnings.ts';

const EDGE = { colour: tint(HOSTILE, 0.35), width: 4 };
const WARNING_OPACITY = { ground: 0.16, fuse: 0.26 };
const CHARGED_AIR_OPACITY = 0.75;
const SIGN_PITCH = 420;
const FADE_TICKS = 6;
/** In units a second. */
const FLOW: Readonly<Record<Strike, number>> = { beam: 1500, geyser: 1100, lightning: -500, lava: 140 };
/** Room for a strike's ragged sides. */
const SPILL = 24;

export class HazardLayer implements Layer {
  draw({ field: { stamper, shown } }: Panes, frame: LastStandFrame): void {
    // Newest first, so that the mark of the next strike lies under this one.
    for (const hazard of frame.state.hazards.toReversed()) {
      const area = areaOf(hazard, shown);
      if (hazard.warningTicks > 0 || hazard.kind === 'lane') drawWarning(stamper, frame, hazard, area);
      else if (hazard.kind === 'slam') drawSlam(stamper, hazard);
      else drawStrike(stamper, frame, hazard, hazard.kind, area);
    }
  }
}

/** Where a strip ends at the field's edge, it runs on to the edge of the picture. */
function areaOf({ x, y, width, height }: Hazard, shown: Box): Box {
  const area = { x: x - width / 2, y: y - height / 2, width, height };
  if (height >= FIELD.height) return { ...area, y: shown.y, height: shown.height };
  if (width >= FIELD.width) return { ...area, x: shown.x, width: shown.width };
  // A boss's beam ends at the boss.
  if (width > height) return { ...area, x: shown.x, width: area.x + width - shown.x };
  return area;
}

/** The strip fills from its middle line outwards, and strikes as it is full. */
function drawWarning(stamper: Stamper, frame: LastStandFrame, hazard: Hazard, area: Box): void {
  const { x, y, width, height } = area;
  const progress = progressOf(hazard.warningTicks - frame.blend, hazard.warningTotal, 0);
  const fuse =
    height > width
      ? { ...area, x: x + (width * (1 - progress)) / 2, width: width * progress }
      : { ...area, y: y + (height * (1 - progress)) / 2, height: height * progress };
  const opacity = fadeOf(hazard);
  stamper.fill(area, HOSTILE, WARNING_OPACITY.ground * opacity);
  stamper.fill(fuse, HOSTILE, WARNING_OPACITY.fuse * opacity);
  const edges = [
    { ...area, width: EDGE.width },
    { ...area, height: EDGE.width },
    { ...area, x: x + width - EDGE.width, width: EDGE.width },
    { ...area, y: y + height - EDGE.width, height: EDGE.width },
  ];
  for (const edge of edges) stamper.fill(edge, EDGE.colour, opacity);
  if (hazard.kind === 'lane')
    drawChevrons(stamper, frame, { x: hazard.x + hazard.width / 2, y: hazard.y }, opacity);
  else drawSigns(stamper, hazard);
}

function drawSigns(stamper: Stamper, { x, y, width, height }: Hazard): void {
  const length = Math.max(width, height);
  const signs = Math.max(1, Math.round(length / SIGN_PITCH));
  for (let sign = 0; sign < signs; sign++) {
    const offset = ((sign + 0.5) / signs - 0.5) * length;
    stamper.stamp(DANGER_SIGN, height > width ? { x, y: y + offset } : { x: x + offset, y });
  }
}

function fadeOf({ activeTicks }: Hazard): number {
  return progressOf(activeTicks, 0, FADE_TICKS);
}

function drawSlam(stamper: Stamper, hazard: Hazard): void {
  const landing = easeOut(progressOf(hazard.activeTotal - hazard.activeTicks, 0, FADE_TICKS));
  const style = { size: lerp(1.25, 1, landing), opacity: fadeOf(hazard) };
  stamper.stamp(slamSprite(hazard.width, hazard.height), hazard, style);
}

function drawStrike(stamper: Stamper, frame: LastStandFrame, hazard: Hazard, kind: Strike, area: Box): void {
  const isUpright = hazard.height > hazard.width;
  const tile = strikeTile(kind, Math.min(hazard.width, hazard.height), isUpright);
  const [start, length] = isUpright ? [area.y, area.height] : [area.x, area.width];
  const shift = (idleSeconds(frame) * FLOW[kind]) % TILE_LENGTH;
  const crop = isUpright
    ? { ...area, x: area.x - SPILL, width: area.width + 2 * SPILL }
    : { ...area, y: area.y - SPILL, height: area.height + 2 * SPILL };
  // A bolt is thin, and all of its column hurts.
  if (kind === 'lightning') stamper.fill(area, HOSTILE, CHARGED_AIR_OPACITY * fadeOf(hazard));
  stamper.within(crop, () => {
    for (let along = -TILE_LENGTH - shift; along < length + TILE_LENGTH; along += TILE_LENGTH) {
      const place = isUpright ? { x: hazard.x, y: start + along } : { x: start + along, y: hazard.y };
      stamper.stamp(tile, place, { opacity: fadeOf(hazard) });
    }
  });
}
