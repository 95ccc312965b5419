import type { Frame, View } from '../../../cartridge/art.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { centredText, outline } from '../../../draw/cells/widgets.ts';
import { AMBER, INK, STEEL } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import type { LoloCartridge } from '../cartridge.ts';
import { isNumbered } from '../look.ts';
import { BoardMotion } from '../motion/board-motion.ts';
import type { LoloEvent } from '../rules/events.ts';
import { columnsOf, type Position } from '../rules/grid.ts';
import type { LoloState } from '../rules/state.ts';
import { SEAT_NAMES } from '../words.ts';
import { drawBoard } from './board.ts';
import { Effects } from './effects.ts';
import { drawHeader, hasHeader } from './header.ts';
import type { Lattice } from './lattice.ts';
import { layOut, previewLattice } from './layout.ts';
import { drawBareCursor, drawHint, markLastMove, pointingOf } from './pointing.ts';
import { react } from './reactions.ts';
import { drawSide } from './side.ts';

const ARMED_NOTICE = ' STRIKE A TILE ';

export class LoloView implements View<CellSurface, LoloCartridge> {
  private readonly motion = new BoardMotion();
  private readonly effects = new Effects();
  private lattice: Lattice | undefined;
  /** The tile that could not be joined, for as long as the cursor stays on it. */
  private refused: Position | undefined;

  step(state: LoloState, events: readonly LoloEvent[]): void {
    this.motion.step(state, events);
    this.refused = events.find((event) => event.type === 'invalid');
  }

  draw(surface: CellSurface, frame: Frame<LoloCartridge>): void {
    const { state, scene, reducedMotion } = frame;
    const { poses, cues, isMoving } = this.motion.advance(frame);
    for (const cue of cues) react(this.effects, cue, state.grid);
    this.effects.advance(frame.elapsed);
    if (!isCursorOn(scene, this.refused)) this.refused = undefined;

    surface.clear(INK);
    const lattice = drawSurroundings(surface, frame, this.refused !== undefined);
    this.lattice = lattice;
    // Fresh tiles come in from behind the frame.
    const well = surface.clipped({ ...lattice.box, x: 0, width: surface.width });
    const pointing = scene && !isMoving ? pointingOf(state, scene) : undefined;
    drawBoard(well, { lattice, poses, numbered: isNumbered(state.mode) }, pointing);
    if (scene && isMoving) drawBareCursor(well, lattice, scene);
    if (scene?.hint) drawHint(well, lattice, scene.hint);
    if (!scene && !frame.isPreview) markLastMove(well, lattice, state, isMoving);
    this.effects.draw({ surface, lattice, reducedMotion });
  }

  locate(place: Point): Point {
    return this.lattice?.locate(place) ?? place;
  }
}

function isCursorOn(scene: Frame<LoloCartridge>['scene'], tile: Position | undefined): boolean {
  return scene?.cursor?.row === tile?.row && scene?.cursor?.col === tile?.col;
}

/** Draws all but the tiles, and returns where those go. */
function drawSurroundings(
  surface: CellSurface,
  { state, scene, isPreview }: Frame<LoloCartridge>,
  wasRefused: boolean,
): Lattice {
  const tiles = { width: columnsOf(state.grid), height: state.grid.length };
  if (isPreview) return previewLattice(surface, tiles);
  const { lattice, frame, header, side } = layOut(surface, tiles, hasHeader(state));
  drawFrame(surface, frame, scene?.isArmed ?? false);
  drawHeader(surface.region(header), state, scene?.names ?? SEAT_NAMES);
  if (side) drawSide(surface.region(side), state, scene, wasRefused);
  return lattice;
}

function drawFrame(surface: CellSurface, frame: Box, isArmed: boolean): void {
  outline(surface, frame, isArmed ? AMBER : STEEL, isArmed ? 'heavy' : 'round');
  if (isArmed && frame.width > ARMED_NOTICE.length)
    centredText(surface.region(frame), 0, ARMED_NOTICE, INK, AMBER);
}
