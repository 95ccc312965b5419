import type { Cabinet } from '../cabinet/cabinet.ts';
import { Compositor } from './compositor.ts';
import { Dispatcher } from './dispatcher.ts';
import type { PlayerInput } from './input/events.ts';
import { isTooSmall } from './screens/messages.ts';
import type { Tty } from './tty.ts';
import type { Gallery } from './ui/gallery.ts';

/** The cabinet on a terminal: it takes inputs, and makes frames. */
export class Presenter {
  private readonly compositor: Compositor;
  private readonly dispatcher: Dispatcher;
  /** The controls as last drawn may no longer be those of the display. */
  private isStale = true;
  private hasToldOfLink = false;

  constructor(
    private readonly cabinet: Cabinet,
    gallery: Gallery,
    private readonly tty: Pick<Tty, 'capabilities' | 'isSparing' | 'size' | 'show'>,
  ) {
    this.compositor = new Compositor(gallery, cabinet, tty);
    this.dispatcher = new Dispatcher(cabinet, this.compositor, gallery);
  }

  /** Runs the ticks that are due, whether or not the terminal has room. Says whether more frames are needed. */
  frame(nowMs: number): boolean {
    const { cabinet, tty } = this;
    const isCramped = isTooSmall(tty.size);
    if (isCramped) cabinet.pause();
    else cabinet.advance(nowMs);
    this.tellOfLink();
    this.isStale = true;
    tty.show((size) => {
      const display = cabinet.display();
      this.isStale = false;
      return { cells: this.compositor.compose(display, size, nowMs), title: display.title };
    });
    return !isCramped && (cabinet.isMoving || this.compositor.isFading);
  }

  handle(input: PlayerInput): void {
    const { size } = this.tty;
    if (isTooSmall(size)) return;
    // Several inputs may come between two frames, and each must meet what the one before it left.
    if (this.isStale) this.compositor.compose(this.cabinet.display(), size, performance.now());
    this.dispatcher.dispatch(input);
    this.isStale = !(input.kind === 'mouse' && input.phase === 'move');
  }

  private tellOfLink(): void {
    if (!this.tty.isSparing || this.hasToldOfLink) return;
    this.hasToldOfLink = true;
    this.cabinet.notify('Slow link: showing less, to keep up');
  }
}
