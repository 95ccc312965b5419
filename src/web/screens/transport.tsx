import type { JSX } from 'preact';
import type { Transport } from '../../cabinet/screen.ts';
import type { Button } from '../../cartridge/dialog.ts';
import { useArcade } from '../context.ts';
import { PushButton } from '../parts/buttons.tsx';
import { IconGlyph } from '../parts/icon.tsx';

const PERCENT = 100;

export function KeysPressed({ transport: { keys, lastLandmark } }: { transport: Transport }): JSX.Element {
  return (
    <>
      <p class="landmark">{lastLandmark}</p>
      <ul class="pressed" aria-label="Keys pressed">
        {keys.map((key) => (
          <li key={key}>{key}</li>
        ))}
      </ul>
    </>
  );
}

export function TransportBar({ transport, pause }: { transport: Transport; pause: Button }): JSX.Element {
  const { stepBack, stepOn, slower, faster, speed, position, deeds } = transport;
  const square = (button: Button, face: JSX.Element | string, look = ''): JSX.Element => (
    <PushButton button={button} look={`chip square ${look}`} label={button.label}>
      {face}
    </PushButton>
  );
  return (
    <nav class="bar transport" aria-label="Replay">
      {square(stepBack, <IconGlyph name="step" />, 'mirrored')}
      {square(pause, <IconGlyph name={pause.icon ?? 'pause'} />, 'primary')}
      {square(stepOn, <IconGlyph name="step" />)}
      <Timeline transport={transport} />
      <span class="position">{position}</span>
      {square(slower, '−')}
      <span class="speed">{speed}</span>
      {square(faster, '+')}
      {deeds.map((deed) => (
        <PushButton key={deed.id} button={deed} look="chip deed" />
      ))}
    </nav>
  );
}

/** The cabinet gives it its keys, wherever the focus is. */
function Timeline({
  transport: { share, position, landmarks, seek },
}: {
  transport: Transport;
}): JSX.Element {
  const { refresh } = useArcade();
  const scrub = (event: JSX.TargetedPointerEvent<HTMLDivElement>): void => {
    const track = event.currentTarget;
    if (event.type === 'pointerdown') track.setPointerCapture(event.pointerId);
    if (!track.hasPointerCapture(event.pointerId)) return;
    const { left, width } = track.getBoundingClientRect();
    seek((event.clientX - left) / width);
    refresh();
  };
  return (
    <div
      class="timeline"
      role="slider"
      tabIndex={0}
      aria-label="Timeline"
      aria-valuenow={Math.round(share * PERCENT)}
      aria-valuetext={position}
      style={{ '--share': share }}
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      {landmarks.map((landmark) => (
        <span key={landmark.share} title={landmark.label} style={{ '--at': landmark.share }} />
      ))}
    </div>
  );
}
