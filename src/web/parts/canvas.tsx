import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Projector } from '../../cabinet/projector.ts';
import type { CanvasArt, CanvasSurface } from '../../cartridge/art.ts';
import type { Listing } from '../../cartridge/cartridge.ts';
import type { Stage } from '../../cartridge/stage.ts';
import { useArcade } from '../context.ts';

/**
 * Calls `paint` every frame with a surface of exactly as many pixels as the canvas covers on the display.
 * `isFresh` says that the canvas has just been sized, and so is blank. One that is scrolled out of sight rests.
 */
export function usePainter(
  isOpaque: boolean,
  paint: (surface: CanvasSurface, isFresh: boolean) => void,
): RefObject<HTMLCanvasElement> {
  const arcade = useArcade();
  const ref = useRef<HTMLCanvasElement>(null);
  const latestPaint = useRef(paint);
  latestPaint.current = paint;

  useLayoutEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext('2d', { alpha: !isOpaque });
    if (!canvas || !context) return undefined;
    let box = new DOMRectReadOnly();
    let isInSight = true;

    const painter = (): void => {
      const width = Math.round(box.width * devicePixelRatio);
      const height = Math.round(box.height * devicePixelRatio);
      if (width === 0 || height === 0) return;
      const isFresh = canvas.width !== width || canvas.height !== height;
      if (isFresh) Object.assign(canvas, { width, height });
      else if (!isInSight) return;
      context.save();
      latestPaint.current({ context, width, height }, isFresh);
      context.restore();
    };
    const observer = new ResizeObserver(([entry]) => {
      box = entry?.contentRect ?? box;
      painter();
    });
    const lookout = new IntersectionObserver((entries) => {
      const wasInSight = isInSight;
      isInSight = entries.at(-1)?.isIntersecting ?? true;
      if (isInSight && !wasInSight) painter();
    });
    observer.observe(canvas);
    lookout.observe(canvas);
    arcade.painters.add(painter);
    return () => {
      observer.disconnect();
      lookout.disconnect();
      arcade.painters.delete(painter);
    };
  }, [arcade, isOpaque]);
  return ref;
}

interface DrawingProps {
  readonly gameId: string;
  /** It is drawn again only when this changes. */
  readonly subject: unknown;
  readonly class: string;
  /** Without one, the drawing is decoration. */
  readonly label?: string;
  draw(art: CanvasArt, surface: CanvasSurface): void;
}

/** A picture from a game's art that stands still. */
export function Drawing({ gameId, subject, label, draw, class: className }: DrawingProps): JSX.Element {
  const art = useArcade().art.of(gameId);
  const drawn = useRef<unknown>(undefined);
  const ref = usePainter(false, (surface, isFresh) => {
    if (!art || (!isFresh && drawn.current === subject)) return;
    drawn.current = subject;
    surface.context.clearRect(0, 0, surface.width, surface.height);
    draw(art, surface);
  });
  return <canvas ref={ref} class={className} role="img" aria-label={label} aria-hidden={!label} />;
}

interface FigureProps {
  /** Outside a game there are no figures. */
  readonly gameId: string | undefined;
  readonly figure: string;
}

export function FigureDrawing({ gameId, figure }: FigureProps): JSX.Element | null {
  if (gameId === undefined) return null;
  return (
    <Drawing
      class="figure"
      gameId={gameId}
      subject={figure}
      draw={(art, surface) => art.drawFigure(surface, figure)}
    />
  );
}

export function Logo({ listing: { id, name } }: { listing: Listing }): JSX.Element {
  return (
    <Drawing
      class="logo"
      gameId={id}
      subject={id}
      label={name}
      draw={(art, surface) => art.drawLogo(surface)}
    />
  );
}

export function Backdrop({ gameId }: { gameId: string }): JSX.Element {
  return (
    <Drawing
      class="backdrop"
      gameId={gameId}
      subject={gameId}
      draw={(art, surface) => art.drawBackdrop(surface)}
    />
  );
}

interface Projection {
  readonly ref: RefObject<HTMLCanvasElement>;
  readonly projector: Projector<CanvasSurface> | undefined;
}

/** Shows a stage, live, on the canvas that is given `ref`. */
export function useProjection(stage: Stage): Projection {
  const { art: arts, cabinet } = useArcade();
  const art = arts.of(stage.gameId);
  const projector = useMemo(() => art && new Projector(() => art.createView()), [art]);
  useLayoutEffect(() => () => projector?.close(), [projector]);
  const ref = usePainter(true, (surface) => projector?.draw(surface, stage, cabinet.settings.reducedMotion));
  useLayoutEffect(() => {
    // A restored canvas is blank, and a view may believe that its last frame is still there.
    const canvas = ref.current;
    const startAfresh = (): void => projector?.close();
    canvas?.addEventListener('contextrestored', startAfresh);
    return () => canvas?.removeEventListener('contextrestored', startAfresh);
  }, [ref, projector]);
  return { ref, projector };
}

export function PreviewCanvas({ stage }: { stage: Stage }): JSX.Element {
  const { ref, projector } = useProjection(stage);
  return (
    <canvas
      ref={ref}
      class="live"
      data-ready={projector !== undefined}
      role="img"
      aria-label="The game, playing itself"
    />
  );
}
