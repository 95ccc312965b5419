import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, svg } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { css, shade, tint } from '../../../../draw/colour.ts';
import { CORAL, LINE, PANEL, WHITE } from '../../../../draw/palette.ts';
import type { BrickKind } from '../../rules/brick-kinds.ts';
import { brickSprite } from './brick.ts';

const PANEL_REACH = 300;
const BAR = { left: -284, width: 568, top: 26, height: 14, slant: 4 };
/** With more health than this, a segment stands for several hits. */
const MOST_SEGMENTS = 40;

interface Health {
  /** Whose it is. */
  readonly name: string;
  readonly left: number;
  readonly most: number;
  /** Whether the last hit still shows, in white. */
  readonly isFreshlyHit: boolean;
  readonly shields: readonly { readonly health: number; readonly kind: BrickKind }[];
}

/** Its origin is the middle of its top edge. */
export function healthBarSprite(health: Health): Sprite {
  return {
    key: `health ${health.name} ${health.left} ${health.most} ${health.isFreshlyHit}`,
    bounds: { x: -PANEL_REACH - 1, y: 0, width: 2 * PANEL_REACH + 2, height: 49 },
    paint(painter) {
      const panel = box(-PANEL_REACH, 1, 2 * PANEL_REACH, 47, 12);
      painter.fill(panel, PANEL);
      painter.stroke(panel, css(CORAL, 0.6), 1.5);
      label(painter, health.name.toUpperCase(), BAR.left, 14, {
        size: 14,
        face: 'heavy',
        align: 'left',
        spacing: 1.5,
      });
      label(painter, `${health.left} / ${health.most}`, -BAR.left, 14, {
        size: 15,
        face: 'heavy',
        align: 'right',
      });
      paintSegments(painter, health);
      paintShieldMarks(painter, health);
    },
  };
}

function paintSegments(painter: Painter, { left, most, isFreshlyHit }: Health): void {
  const segments = Math.min(most, MOST_SEGMENTS);
  const full = Math.ceil((left / most) * segments);
  const pitch = BAR.width / segments;
  const red = [tint(CORAL, 0.45), CORAL, shade(CORAL, 0.3)];
  const lit = painter.linear(0, BAR.top, 0, BAR.top + BAR.height, red);
  for (let segment = 0; segment < segments; segment++) {
    const x = BAR.left + segment * pitch + BAR.slant;
    const outline = svg(`M${x} ${BAR.top}h${pitch - 3}l${-BAR.slant} ${BAR.height}h${3 - pitch}Z`);
    const spent = isFreshlyHit && segment === full ? WHITE : LINE;
    painter.fill(outline, segment < full ? lit : spent);
  }
}

/** A small brick over the health at which each shield is still to come. */
function paintShieldMarks(painter: Painter, { left, most, shields }: Health): void {
  for (const { health, kind } of shields) {
    if (health <= 0 || health >= left) continue;
    const brick = brickSprite({ kind, width: 70 });
    const x = BAR.left + (health / most) * BAR.width - 14;
    painter.at({ x, y: 8, scale: 0.46 }, () => brick.paint(painter));
  }
}
