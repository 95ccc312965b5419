/** A fade to black between scenes. A view that begins in one stays lit, since it may be paused there. */
export class Fade {
  private hasBeenLit = false;

  /** How dark to draw a frame, from 0 to 1, given how dark its moment is. */
  darkness(due: number): number {
    this.hasBeenLit ||= due <= 0;
    return this.hasBeenLit ? due : 0;
  }
}
