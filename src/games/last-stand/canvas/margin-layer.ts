import { INK } from '../../../draw/palette.ts';
import { FIELD } from '../rules/field.ts';
import type { LastStandFrame, Layer, Panes } from './layer.ts';

const SHADE = 0.3;
/** More than any shake moves the picture. */
const SLACK = 40;

/** Dims the scenery where the hero cannot go. */
export class MarginLayer implements Layer {
  draw({ field: { stamper, shown } }: Panes, { isPreview }: LastStandFrame): void {
    if (isPreview) return;
    const side = (shown.width - FIELD.width) / 2 + SLACK;
    const cap = (shown.height - FIELD.height) / 2 + SLACK;
    const margins = [
      { x: -side, y: -cap, width: side, height: FIELD.height + 2 * cap },
      { x: FIELD.width, y: -cap, width: side, height: FIELD.height + 2 * cap },
      { x: 0, y: -cap, width: FIELD.width, height: cap },
      { x: 0, y: FIELD.height, width: FIELD.width, height: cap },
    ];
    for (const margin of margins) stamper.fill(margin, INK, SHADE);
  }
}
