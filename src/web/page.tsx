import { render } from 'preact';
import type { Cabinet } from '../cabinet/cabinet.ts';
import type { Display } from '../cabinet/screen.ts';
import { reasonOf } from '../engine/refusal.ts';
import { App } from './app.tsx';
import { ArtStore } from './art.ts';
import type { Jukebox } from './audio/jukebox.ts';
import { type Arcade, ArcadeContext } from './context.ts';
import type { Gamepads } from './devices/gamepads.ts';
import { looksAlike } from './looks-alike.ts';
import type { Router } from './router.ts';

/** Canvases are painted every frame. Readouts are words and numbers, for which this is often enough. */
const READOUT_INTERVAL_MS = 50;
/** After any of these the cabinet may have changed. */
const INPUT_EVENTS = ['keydown', 'pointerdown', 'click', 'input', 'visibilitychange'];

interface Attachments {
  readonly router: Router;
  readonly jukebox: Jukebox;
  readonly gamepads: Gamepads;
}

/** The frame loop. It runs only while something moves, so a pause and a hidden tab cost nothing. */
export class Page implements Arcade {
  readonly painters = new Set<() => void>();
  readonly art: ArtStore;
  private isFrameDue = false;
  private isStale = false;
  private presentedMs = 0;
  private shown: Display | undefined;

  constructor(
    private readonly root: HTMLElement,
    readonly cabinet: Cabinet,
    private readonly attachments: Attachments,
  ) {
    this.art = new ArtStore(this.refresh, (error) => cabinet.notify(reasonOf(error), 'warning'));
    for (const type of INPUT_EVENTS) window.addEventListener(type, this.refresh);
    this.present();
    this.requestFrame();
  }

  readonly refresh = (): void => {
    if (!this.isStale) queueMicrotask(() => this.present());
    this.isStale = true;
    this.requestFrame();
  };

  private requestFrame(): void {
    if (!this.isFrameDue) requestAnimationFrame((nowMs) => this.frame(nowMs));
    this.isFrameDue = true;
  }

  private frame(nowMs: number): void {
    const { cabinet, attachments } = this;
    this.isFrameDue = false;
    attachments.gamepads.poll(nowMs);
    cabinet.advance(nowMs);
    if (cabinet.isMoving) this.requestFrame();
    if (nowMs - this.presentedMs >= READOUT_INTERVAL_MS || !this.isFrameDue) {
      this.presentedMs = nowMs;
      this.present();
    }
    for (const paint of this.painters) paint();
  }

  private present(): void {
    const { cabinet, attachments } = this;
    const display = cabinet.display();
    // The editor changes in place, and so cannot be compared with itself.
    if (this.isStale || display.screen.kind === 'edit' || !looksAlike(display, this.shown))
      this.show(display);
    attachments.router.record();
    attachments.jukebox.follow(display, display.listing && this.art.of(display.listing.id), cabinet);
  }

  private show(display: Display): void {
    this.isStale = false;
    this.shown = display;
    if (document.title !== display.title) document.title = display.title;
    render(
      <ArcadeContext.Provider value={this}>
        <App display={display} />
      </ArcadeContext.Provider>,
      this.root,
    );
  }
}
