import { INK } from '../palette.ts';
import { CellBuffer, type CellSurface } from './surface.ts';

/** What a drawing looks like without colour. A blank cell that has been painted shows as a full block. */
export function sketch(width: number, height: number, draw: (surface: CellSurface) => void): string[] {
  const buffer = new CellBuffer(width, height);
  draw(buffer.surface());
  buffer.chars.forEach((char, index) => {
    if (char === ' ' && buffer.papers[index] !== INK) buffer.chars[index] = '█';
  });
  return buffer.lines();
}
