import { expect, test } from 'vitest';
import { DARK } from '../../../draw/cells/dark-hues.ts';
import { isLit } from '../../../draw/cells/light.ts';
import { CellBuffer } from '../../../draw/cells/surface.ts';
import { SCENERIES } from '../look.ts';
import { Backdrop } from './scenery.ts';

test.each(SCENERIES)(
  'at 256 colours the sky of %s keeps a hue, and stays darker than the actors',
  (scenery) => {
    const buffer = new CellBuffer(72, 23, { colours: '256', isUnicode: true });
    new Backdrop().draw(buffer.surface(), scenery, 20);
    const papers = [...new Set(buffer.papers)];
    expect(papers.filter((paper) => Object.values(DARK).includes(paper))).not.toEqual([]);
    expect(papers.filter(isLit)).toEqual([]);
  },
);
