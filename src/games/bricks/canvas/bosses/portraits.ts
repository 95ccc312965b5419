// The bosses at rest, for thumbnails and the help.
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { polar, TAU } from '../../../../draw/canvas/shapes.ts';
import { around } from '../../../../draw/canvas/sprite.ts';
import { sheetOf } from '../../../../draw/canvas/stamper.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import { kindsIn } from '../../../../engine/kinds.ts';
import { RINGS } from '../../rules/bosses/eclipse.ts';
import { newPart } from '../../rules/bosses/parts.ts';
import type { BossId, PartKind } from '../../rules/bosses/state.ts';
import { COLUMN } from '../field.ts';
import { drawPose } from './actors.ts';
import type { Placed } from './pose.ts';
import { AT_REST } from './sprites/face.ts';

const SERPENT = { parts: 8, pitch: 41, swing: 34, radiansAPart: 0.8 };

function placed(kind: PartKind, { x, y }: Point, slot = 0, heading = 0): Placed {
  const part = newPart(kind, slot);
  return { part, x, y, radius: part.radius * COLUMN, heading, growth: 1 };
}

function serpent(): Placed[] {
  const { parts, pitch, swing, radiansAPart } = SERPENT;
  return Array.from({ length: parts }, (_, index) => {
    const along = (parts - 1) / 2 - index;
    const place = { x: along * pitch, y: -swing * Math.sin(along * radiansAPart) };
    const slope = (-swing * radiansAPart * Math.cos(along * radiansAPart)) / pitch;
    const end = index === 0 ? 'head' : 'tail';
    return placed(index % (parts - 1) === 0 ? end : 'segment', place, index, Math.atan(slope) + TAU);
  });
}

function eclipse(): Placed[] {
  let firstSlot = 0;
  const plates = RINGS.flatMap(({ radius, patterns: [pattern] }) => {
    const ring = [...pattern.matchAll(/#/g)].map(({ index }) =>
      placed('plate', polar(0, 0, (index * TAU) / pattern.length, radius * COLUMN), firstSlot + index),
    );
    firstSlot += pattern.length;
    return ring;
  });
  return [placed('core', { x: 0, y: 0 }), ...plates];
}

const SITTINGS: Readonly<Record<BossId, { readonly frame: Box; parts(): Placed[] }>> = {
  queen: { frame: around(166, 92), parts: () => [placed('queen', { x: 0, y: 0 })] },
  serpent: { frame: around(215, 84), parts: serpent },
  eclipse: { frame: around(184), parts: eclipse },
};

function paintParts(painter: Painter, parts: readonly Placed[]): void {
  drawPose({
    parts,
    face: AT_REST,
    seconds: 0,
    flash: 0,
    // A silhouette stains all that is under it, even unseen, unless it comes from a cache.
    stamp(sprite, place, style) {
      if (style?.opacity !== 0) sheetOf(painter).stamp(sprite, place, style);
    },
    leaning: ({ x, y }, turn, draw) => painter.at({ x, y, turn }, () => painter.at({ x: -x, y: -y }, draw)),
  });
}

export function bossPortraitOf(figure: string): { frame: Box; paint(painter: Painter): void } | undefined {
  const id = kindsIn(SITTINGS).find((boss) => figure === `boss-${boss}`);
  if (!id) return undefined;
  const { frame, parts } = SITTINGS[id];
  return { frame, paint: (painter) => paintParts(painter, parts()) };
}
