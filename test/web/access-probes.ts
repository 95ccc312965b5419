// These run in the page, and each lists what is wrong with the dialog or screen on show.

/** Controls that look the same with the focus as without. The focus goes back to where it was. */
export function controlsWithoutRing() {
  const scope = document.querySelector('[data-scope="true"]');
  const start = document.activeElement;
  const rings = (control: Element) => {
    const holders = [control, ...['label', '.well', '.card'].map((row) => control.closest(row))];
    const styles = [...holders, scope.querySelector('header')]
      .filter((holder) => holder !== null)
      .flatMap((holder) => [getComputedStyle(holder), getComputedStyle(holder, '::after')]);
    return styles.map(({ outlineStyle, outlineWidth, outline }) =>
      outlineStyle !== 'none' && Number.parseFloat(outlineWidth) >= 2 ? outline : '',
    );
  };
  const controls = [...scope.querySelectorAll<HTMLElement>('button:enabled, input, select, [tabindex="0"]')];
  const unmarked = controls.filter((control) => {
    if (!control.checkVisibility()) return false;
    control.blur();
    const before = rings(control);
    control.focus({ preventScroll: true, focusVisible: true });
    return !rings(control).some((ring, index) => ring !== '' && ring !== before[index]);
  });
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
  return unmarked.map((control) => control.outerHTML);
}

/** Words that are smaller than so many pixels, or that reach past a side of the window where nothing scrolls. */
export function illegibleWords(leastPixels: number) {
  const scope = document.querySelector('[data-scope="true"]');
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const faults: string[] = [];
  while (walker.nextNode()) {
    const { parentElement: parent, textContent: words } = walker.currentNode;
    // The picture of a keyboard says nothing that the list under it does not.
    if (!words.trim() || !parent.checkVisibility() || parent.closest('.unseen, .keyboard')) continue;
    const { left, right } = parent.getBoundingClientRect();
    if (Number.parseFloat(getComputedStyle(parent).fontSize) < leastPixels) faults.push(`small: ${words}`);
    if ((left < 0 || right > innerWidth) && !parent.closest('.tabs')) faults.push(`outside: ${words}`);
  }
  return faults;
}

/** The parts that would move by themselves. */
export function animatedParts() {
  return [...document.querySelectorAll('.arcade *')]
    .filter((part) =>
      [null, '::before', '::after'].some((pseudo) => {
        const { animationName, transitionDuration } = getComputedStyle(part, pseudo);
        return animationName !== 'none' || transitionDuration !== '0s';
      }),
    )
    .map((part) => part.className);
}
