import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusable, focusScope } from './devices/focus.ts';

interface Stop {
  readonly scope: string;
  /** The control that had the focus when another dialog opened over this one. */
  control?: string | undefined;
}

/** Puts the focus into each new screen or dialog, and back where it was when one closes. */
export function useFocusTrail(screen: string, dialog: string | undefined): void {
  const trail = useRef<Stop[]>([]);
  // Read while rendering, because by the time effects run the focused element may be gone.
  const focused = document.activeElement?.closest<HTMLElement>('[data-control]')?.dataset.control;

  useLayoutEffect(() => {
    const stops = trail.current[0]?.scope === screen ? trail.current : [{ scope: screen }];
    const index = stops.findIndex(({ scope }) => scope === (dialog ?? screen));
    const last = stops.at(-1);
    if (index < 0 && last) last.control = focused;
    trail.current = index < 0 ? [...stops, { scope: dialog ?? screen }] : stops.slice(0, index + 1);

    const controls = focusable();
    const remembered = trail.current.at(-1)?.control;
    const field = focusScope()?.querySelector<HTMLElement>('[data-field]');
    const target =
      field ??
      controls.find((control) => remembered !== undefined && control.dataset.control === remembered) ??
      controls.find((control) => control.dataset.first === 'true') ??
      controls[0];
    target?.focus({ preventScroll: dialog === undefined });
  }, [screen, dialog]);
}
