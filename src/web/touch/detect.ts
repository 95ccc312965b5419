/** Returns the way to ask whether the screen was touched more lately than a key or the mouse was pressed. */
export function watchForTouch(): () => boolean {
  let isTouched = matchMedia('(pointer: coarse)').matches;
  // Ahead of everything else, so that whatever the event sets off already knows.
  const early = { capture: true };
  const notePointer = ({ pointerType }: PointerEvent): void => {
    isTouched = pointerType !== 'mouse';
  };
  const noteKey = ({ target }: KeyboardEvent): void => {
    // A name is typed on the screen's own keyboard.
    if (!(target instanceof HTMLInputElement)) isTouched = false;
  };
  window.addEventListener('pointerdown', notePointer, early);
  window.addEventListener('keydown', noteKey, early);
  return () => isTouched;
}
