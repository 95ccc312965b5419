import type { Display, Screen } from '../cabinet/screen.ts';
import type { Dialog } from '../cartridge/dialog.ts';
import type { Capabilities } from '../draw/cells/capabilities.ts';
import { CellBuffer, type CellSurface } from '../draw/cells/surface.ts';
import { mix } from '../draw/colour.ts';
import { AMBER, INK } from '../draw/palette.ts';
import type { Box, Size } from '../engine/geometry.ts';
import { drawDialog } from './dialog/dialog.ts';
import { drawLobby } from './screens/lobby.ts';
import { drawNotices, drawTooSmall, isTooSmall } from './screens/messages.ts';
import { drawPlay } from './screens/play.ts';
import { drawTitle } from './screens/title.ts';
import type { Gallery } from './ui/gallery.ts';
import type { Kit } from './ui/kit.ts';
import { Layer } from './ui/layer.ts';

/** How bright each step of a fade is. Every step rewrites the whole screen, so they are few. */
const FADE_STEPS = [0.3, 0.55, 0.8];
const FADE_STEP_MS = 50;
const BRIGHTNESS_UNDER_DIALOG = 0.3;

/** What the compositor asks of the cabinet. */
interface Preferences {
  readonly settings: { readonly reducedMotion: boolean };
  keyLabel(key: string): string;
}

/** And of the terminal. Both may change as it runs. */
interface Terminal {
  readonly capabilities: Capabilities;
  readonly isSparing: boolean;
}

function nameOf(screen: Screen): string {
  return screen.kind === 'lobby' ? screen.kind : `${screen.listing.id} ${screen.kind}`;
}

function firstFocus(screen: Screen): string | undefined {
  if (screen.kind === 'lobby') return screen.focus;
  return screen.kind === 'title' ? screen.menu[0]?.id : undefined;
}

/** Turns each display into cells: the screen, the dialog over it, and the notices over both. */
export class Compositor {
  /** Where the game's field was last drawn. */
  field: Box | undefined;
  private cells = new CellBuffer(0, 0);
  private screenName: string | undefined;
  private screenLayer = new Layer(undefined);
  /** Those underneath are kept, so that closing a dialog returns the focus to where it was. */
  private dialogs: { readonly id: string; readonly layer: Layer }[] = [];
  private fadeStartMs: number | undefined;

  constructor(
    private readonly gallery: Gallery,
    private readonly preferences: Preferences,
    private readonly terminal: Terminal,
  ) {}

  /** The controls that take input, as last drawn. */
  get layer(): Layer {
    return this.dialogs.at(-1)?.layer ?? this.screenLayer;
  }

  get isFading(): boolean {
    return this.fadeStartMs !== undefined;
  }

  /** The cells are good until the next call. */
  compose(display: Display, size: Size, nowMs: number): CellBuffer {
    // The art decides the layout, so the last frame stays up for the moment that it takes to load.
    if (display.listing && !this.gallery.artOf(display.listing.id)) return this.cells;
    const cells = this.blankCells(size);
    const surface = cells.surface();
    this.followScreen(display.screen, nowMs);
    this.followDialog(display.dialog);
    if (isTooSmall(size)) {
      this.fadeStartMs = undefined;
      drawTooSmall(surface);
      return cells;
    }
    this.drawScreen(surface, display);
    this.fade(surface, nowMs);
    this.drawDialog(surface, display);
    drawNotices(surface, display);
    this.gallery.endFrame();
    return cells;
  }

  private get isCalm(): boolean {
    return this.preferences.settings.reducedMotion || this.terminal.isSparing;
  }

  private blankCells({ width, height }: Size): CellBuffer {
    const { capabilities } = this.terminal;
    if (
      this.cells.width !== width ||
      this.cells.height !== height ||
      this.cells.capabilities !== capabilities
    )
      this.cells = new CellBuffer(width, height, capabilities);
    this.cells.chars.fill(' ');
    this.cells.papers.fill(INK);
    return this.cells;
  }

  private followScreen(screen: Screen, nowMs: number): void {
    const name = nameOf(screen);
    if (name === this.screenName) return;
    const isFirst = this.screenName === undefined;
    // In plain ASCII a half cell is a character or nothing, so large letters would fade in as litter.
    const fades = !isFirst && this.terminal.capabilities.isUnicode && !this.isCalm;
    this.fadeStartMs = fades ? nowMs : undefined;
    this.screenName = name;
    this.screenLayer = new Layer(firstFocus(screen), screen.kind === 'play' ? 'hover' : 'focus');
  }

  private followDialog(dialog: Dialog | undefined): void {
    // The mouse has been the dialog's, so what it was last over is out of date.
    if (!dialog && this.dialogs.length > 0) this.screenLayer.hover(undefined);
    const depth = this.dialogs.findIndex(({ id }) => id === dialog?.id);
    if (dialog && depth < 0) this.dialogs.push({ id: dialog.id, layer: new Layer(dialog.focus) });
    else this.dialogs.length = depth + 1;
  }

  private kitFor(layer: Layer, { listing }: Display): Kit {
    return {
      layer,
      gallery: this.gallery,
      gameId: listing?.id,
      accent: listing?.accent ?? AMBER,
      reducedMotion: this.isCalm,
      isUnicode: this.terminal.capabilities.isUnicode,
      keyLabel: (key) => this.preferences.keyLabel(key),
    };
  }

  private drawScreen(surface: CellSurface, display: Display): void {
    const { screen } = display;
    const kit = this.kitFor(this.screenLayer, display);
    this.screenLayer.collect(() => {
      if (screen.kind === 'lobby') drawLobby(surface, screen, kit);
      if (screen.kind === 'title') drawTitle(surface, screen, kit);
      this.field = screen.kind === 'play' ? drawPlay(surface, screen, kit).box : undefined;
    });
  }

  private drawDialog(surface: CellSurface, display: Display): void {
    const { screen, dialog } = display;
    if (!dialog) return;
    if (dialog.size !== 'menu') surface.recolour((colour) => mix(INK, colour, BRIGHTNESS_UNDER_DIALOG));
    const anchor = (screen.kind === 'play' && this.screenLayer.boxOf(screen.file.id)) || { x: 0, y: 0 };
    this.layer.collect(() => drawDialog(surface, dialog, anchor, this.kitFor(this.layer, display)));
  }

  private fade(surface: CellSurface, nowMs: number): void {
    if (this.fadeStartMs === undefined) return;
    const brightness = FADE_STEPS[Math.floor(Math.max(0, nowMs - this.fadeStartMs) / FADE_STEP_MS)];
    if (brightness === undefined) this.fadeStartMs = undefined;
    else surface.recolour((colour) => mix(INK, colour, brightness));
  }
}
