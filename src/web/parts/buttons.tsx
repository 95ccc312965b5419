import type { ComponentChildren, JSX } from 'preact';
import type { Button } from '../../cartridge/dialog.ts';
import { useArcade } from '../context.ts';
import { IconGlyph } from './icon.tsx';

interface ButtonProps {
  readonly button: Button;
  /** Its shape, as a class of buttons.css. */
  readonly look: string;
  /** Whether it starts with the focus. */
  readonly isFirst?: boolean;
  /** For one whose face does not say enough. */
  readonly label?: string;
  /** In place of its icon, label, detail and key. */
  readonly children?: ComponentChildren;
}

export function PushButton({ button, look, isFirst, label, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={button.isPrimary ? `${look} primary` : look}
      data-control={button.id}
      data-first={isFirst}
      disabled={button.isDisabled}
      aria-pressed={button.isOn}
      aria-label={label ?? button.description}
      onClick={() => button.press()}
    >
      {children ?? <Face button={button} />}
    </button>
  );
}

function Face({ button }: { button: Button }): JSX.Element {
  const { cabinet } = useArcade();
  return (
    <>
      {button.icon && <IconGlyph name={button.icon} />}
      <span class="label">{button.label}</span>
      {button.detail && <span class="detail">{button.detail}</span>}
      {button.padLabel && <kbd>{button.padLabel}</kbd>}
      {button.key && <kbd>{cabinet.keyLabel(button.key)}</kbd>}
    </>
  );
}

export function MuteButton(): JSX.Element {
  const { cabinet } = useArcade();
  const { muted } = cabinet.settings;
  const button: Button = {
    kind: 'button',
    id: 'mute',
    label: 'Mute',
    isOn: muted,
    press: () => cabinet.toggleMute(),
  };
  return (
    <PushButton button={button} look="chip square" label="Mute">
      <IconGlyph name={muted ? 'muted' : 'sound'} />
    </PushButton>
  );
}

/** Stops the games that play themselves, or lets them go on. */
export function PreviewsButton(): JSX.Element {
  const { cabinet } = useArcade();
  const { previews } = cabinet.settings;
  const label = previews ? 'Pause previews' : 'Resume previews';
  const button: Button = { kind: 'button', id: 'previews', label, press: () => cabinet.togglePreviews() };
  return (
    <PushButton button={button} look="chip square" label={label}>
      <IconGlyph name={previews ? 'pause' : 'play'} />
    </PushButton>
  );
}
