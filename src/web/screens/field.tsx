import type { ComponentChildren, JSX } from 'preact';
import type { PointerReport } from '../../cabinet/control-panel.ts';
import type { PlayScreen } from '../../cabinet/screen.ts';
import type { Point } from '../../engine/geometry.ts';
import { useArcade } from '../context.ts';
import { followMouse, phaseOfMouse } from '../devices/mouse.ts';
import { useProjection } from '../parts/canvas.tsx';
import { DeckOnDemand } from '../touch/on-demand.tsx';

interface FieldProps {
  readonly screen: PlayScreen;
  /** Without one, the field fills the window. */
  readonly aspect: number | undefined;
  /** The panels beside it. */
  readonly children: ComponentChildren;
}

/** A field no wider than high leaves room for wider panels, and for the logo. */
function shapeOf(aspect: number | undefined): string {
  if (aspect === undefined) return 'full';
  return aspect <= 1 ? 'framed roomy' : 'framed';
}

/** The pointer steers from anywhere around the field too, so that a hand that overshoots is not lost. */
export function PlayField({ screen, aspect, children }: FieldProps): JSX.Element {
  const { cabinet } = useArcade();
  const { ref, projector } = useProjection(screen.stage);

  const report = (phase: PointerReport['phase'], { x, y }: Point, finger?: Point): void => {
    const canvas = ref.current;
    if (!canvas) return;
    const box = canvas.getBoundingClientRect();
    const place = projector?.locate({
      x: ((x - box.left) / box.width) * canvas.width,
      y: ((y - box.top) / box.height) * canvas.height,
    });
    if (place) cabinet.point({ ...place, phase, finger });
  };
  const reportMouse = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') return;
    const phase = phaseOfMouse(event);
    if (phase === 'down') followMouse(event);
    report(phase, { x: event.clientX, y: event.clientY });
  };

  return (
    <div
      class={`hall ${shapeOf(aspect)}`}
      style={{ '--aspect': aspect }}
      onPointerMove={reportMouse}
      onPointerDown={reportMouse}
      onPointerUp={reportMouse}
      onPointerCancel={reportMouse}
    >
      {/* The role tells a screen reader to leave the arrow keys to the game. */}
      <div class="field" role="application" aria-label={screen.listing.name}>
        <canvas
          ref={ref}
          class="live"
          data-ready={projector !== undefined}
          data-field
          tabIndex={0}
          aria-label="Field"
        />
        <p class="prompt" role="status">
          {screen.prompt}
        </p>
      </div>
      {children}
      {screen.deck && projector && (
        <DeckOnDemand deck={screen.deck} report={(phase, place) => report(phase, place, place)} />
      )}
    </div>
  );
}
