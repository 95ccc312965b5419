import type { JSX } from 'preact';
import { button } from '../../cabinet/button.ts';
import { useArcade } from '../context.ts';
import { PushButton } from '../parts/buttons.tsx';

/** Four corners that point outwards, and inwards. */
const ENTER = 'M-8-3V-8H-3M3-8H8V-3M8 3V8H3M-3 8H-8V3';
const LEAVE = 'M-8-3H-3V-8M3-8V-3H8M8 3H3V8M-3 8V3H-8';

/** An iPhone has no full screen for a page, nor does a frame that was not allowed one. */
export function FullScreenButton(): JSX.Element | null {
  const { cabinet, refresh } = useArcade();
  if (!document.fullscreenEnabled) return null;
  const isOn = document.fullscreenElement !== null;
  const toggle = (): void => {
    const change = isOn ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.then(refresh, () => cabinet.notify('The browser would not go to full screen.', 'warning'));
  };
  return (
    <PushButton button={button('Full screen', toggle, { isOn })} look="chip square" label="Full screen">
      <svg class="icon" viewBox="-11 -11 22 22" aria-hidden="true">
        <path d={isOn ? LEAVE : ENTER} fill="none" stroke="currentColor" stroke-width="2.6" />
      </svg>
    </PushButton>
  );
}
