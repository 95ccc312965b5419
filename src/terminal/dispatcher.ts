import type { Cabinet } from '../cabinet/cabinet.ts';
import type { Display } from '../cabinet/screen.ts';
import { contains } from '../engine/geometry.ts';
import type { Compositor } from './compositor.ts';
import type { KeyInput, MouseInput, PlayerInput } from './input/events.ts';
import { UNKNOWN_KEY } from './input/key-names.ts';
import { isEditingKey } from './ui/field.ts';
import type { Gallery } from './ui/gallery.ts';
import type { Target } from './ui/layer.ts';
import { navigate } from './ui/navigation.ts';

const ROWS_PER_NOTCH = 3;
const CELL_CENTRE = 0.5;

/** Sends each input where it belongs: to a field being typed in, the cabinet, a control, or the game. */
export class Dispatcher {
  /** The control that the mouse went down on, until it comes up. */
  private grabbed: Target | undefined;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly compositor: Compositor,
    private readonly gallery: Gallery,
  ) {}

  dispatch(input: PlayerInput): void {
    const { layer } = this.compositor;
    if (input.kind === 'key') this.key(input);
    else if (input.kind === 'mouse') this.mouse(input);
    else if (input.kind === 'wheel') layer.scrollBy(input.rows * ROWS_PER_NOTCH);
    else if (input.kind === 'paste') layer.focused?.type?.(input.text);
    else if (!input.isFocused) this.cabinet.pause();
  }

  private key(input: KeyInput): void {
    const { cabinet } = this;
    if (input.phase === 'release') {
      cabinet.keyUp(input.key);
      return;
    }
    if (!cabinet.isCapturingKey && this.typeInField(input)) return;
    if (input.key === UNKNOWN_KEY || cabinet.keyDown(input.key, input.phase === 'repeat')) return;
    const { screen, dialog } = cabinet.display();
    if (dialog || screen.kind !== 'play') navigate(this.compositor.layer, input);
    else if (input.key === 'Tab') screen.file.press();
  }

  private typeInField(input: KeyInput): boolean {
    const field = this.compositor.layer.focused;
    if (!field?.type) return false;
    if (input.text !== '') field.type(input.text);
    else if (isEditingKey(input.key)) field.key?.(input);
    else return false;
    return true;
  }

  private mouse(input: MouseInput): void {
    const { layer } = this.compositor;
    const target = layer.targetAt(input);
    const { grabbed } = this;
    if (input.phase === 'move') layer.hover(target);
    if (input.phase === 'down') {
      this.grabbed = target;
      layer.moveFocus(target?.id);
    }
    if (input.phase === 'down' || input.phase === 'drag') this.drag(input);
    if (input.phase === 'up') {
      this.grabbed = undefined;
      // A click counts only where it began, so that a player can think better of it.
      if (target && target.id === grabbed?.id && !target.point) target.press?.();
    }
    if (!target && !grabbed) this.pointAtField(input, this.cabinet.display());
  }

  private drag({ x, y }: MouseInput): void {
    const { grabbed } = this;
    grabbed?.point?.({ x: x - grabbed.box.x, y: y - grabbed.box.y });
  }

  /** The mouse steers from outside the field too, so that overshooting an edge loses nothing. */
  private pointAtField(input: MouseInput, { screen, dialog }: Display): void {
    const { field } = this.compositor;
    if (screen.kind !== 'play' || dialog || !field) return;
    if (input.phase === 'down' && !contains(field, input)) return;
    const cell = { x: input.x - field.x + CELL_CENTRE, y: input.y - field.y + CELL_CENTRE };
    const place = this.gallery.locate(screen.stage, cell);
    const phase = input.phase === 'drag' ? 'move' : input.phase;
    if (place) this.cabinet.point({ ...place, phase });
  }
}
