import type { PointerReport } from '../../cabinet/control-panel.ts';

const MAIN_BUTTON = 0;
const MAIN_BUTTON_BIT = 1;

/** While another button is held, the main one's press and release both come as moves that name it. */
export function phaseOfMouse({ type, button, buttons }: PointerEvent): PointerReport['phase'] {
  if (type === 'pointercancel') return 'cancel';
  if (button !== MAIN_BUTTON) return 'move';
  return buttons & MAIN_BUTTON_BIT ? 'down' : 'up';
}

/** Unlike a finger, a mouse is not followed out of an element by itself, and its release there would go unheard. */
export function followMouse({ currentTarget, target, pointerId }: PointerEvent): void {
  // A button's click would go to whatever has captured the mouse.
  const isOnButton = target instanceof Element && target.closest('button') !== null;
  if (!isOnButton && currentTarget instanceof Element) currentTarget.setPointerCapture(pointerId);
}
