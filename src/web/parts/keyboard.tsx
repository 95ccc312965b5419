import type { JSX } from 'preact';
import type { Keyboard, KeyCap } from '../../cartridge/dialog.ts';
import { PushButton } from './buttons.tsx';

export function KeyboardPicture({ keyboard }: { keyboard: Keyboard }): JSX.Element {
  return (
    <figure class="keyboard" aria-label="Keyboard">
      {keyboard.rows.map((row, index) => (
        <div key={index}>
          {row.map((cap, place) => (
            <span key={place} style={{ '--keys': cap.width }}>
              <Cap cap={cap} />
            </span>
          ))}
        </div>
      ))}
    </figure>
  );
}

/** The list under the picture says the same, so a screen reader is spared every key but the one that works. */
function Cap({ cap: { label, use, button } }: { cap: KeyCap }): JSX.Element | null {
  if (label === '') return null;
  const face = (
    <>
      <strong>{label}</strong> <small>{use}</small>
    </>
  );
  return button ? (
    <PushButton button={button} look="cap works" label={label}>
      {face}
    </PushButton>
  ) : (
    <span class={use ? 'cap lit' : 'cap'} aria-hidden="true">
      {face}
    </span>
  );
}
