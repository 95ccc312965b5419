// Runs in the browser: shows moments of a replay through the cabinet, frame by frame, to the flash meter.
import { Cabinet } from '../../src/cabinet/cabinet.ts';
import type { Host } from '../../src/cabinet/host.ts';
import { Projector } from '../../src/cabinet/projector.ts';
import type { PlayScreen } from '../../src/cabinet/screen.ts';
import { FASTEST_SMOOTH_SPEED } from '../../src/cabinet/shutter.ts';
import type { CanvasSurface } from '../../src/cartridge/art.ts';
import { lerp, type Point } from '../../src/engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../src/engine/time.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { type Flashing, FlashMeter, SCREEN } from '../flashes/meter.ts';
import type { Moment } from '../flashes/moments.ts';

const MS_A_FRAME = 1000 / TICKS_PER_SECOND;
/** The control swells and fades, which is harder to catch than a hard strobe. */
const STROBE_HERTZ = 5;
const STROBE_RGBA = [255, 0, 0, 255];

declare global {
  interface Window {
    watchForFlashes(file: number[], moments: readonly Moment[]): Promise<Flashing[]>;
  }
}

const HOST: Host = {
  storage: {
    list: async () => [],
    read: async () => undefined,
    write: async () => undefined,
    remove: async () => undefined,
  },
  audio: 'speakers',
  files: { kind: 'picker', pick: async () => [] },
  prefersReducedMotion: false,
  reportsKeyReleases: () => true,
  saveFile: async () => '',
  pageAddress: '',
  copy: async () => '',
  changed: () => undefined,
};

function surfaceOf(width: number, height: number): CanvasSurface {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas');
  return { context, width: canvas.width, height: canvas.height };
}

/** On a copy of the frame, since a view need not paint again what it has not changed. */
function strobe({ data }: ImageData, seconds: number): void {
  const opacity = Math.sin(Math.PI * STROBE_HERTZ * seconds) ** 2;
  for (let at = 0; at < data.length; at++) {
    data[at] = lerp(data[at] ?? 0, STROBE_RGBA[at % STROBE_RGBA.length] ?? 0, opacity);
  }
}

/** How far the ground has moved under the screen, in pixels. */
function scrollOf(projector: Projector<CanvasSurface>): Point | undefined {
  const corner = projector.locate({ x: 0, y: 0 });
  const far = projector.locate({ x: SCREEN.width, y: SCREEN.height });
  if (!corner || !far) return undefined;
  return {
    x: Math.round((corner.x * SCREEN.width) / (far.x - corner.x)),
    y: Math.round((corner.y * SCREEN.height) / (far.y - corner.y)),
  };
}

function screenOf(cabinet: Cabinet): PlayScreen {
  const { screen } = cabinet.display();
  if (screen.kind !== 'play' || !screen.transport) throw new Error('No replay is on show');
  return screen;
}

async function watch(file: Uint8Array, moment: Moment): Promise<Flashing> {
  const cabinet = await Cabinet.open(HOST, CATALOGUE);
  await cabinet.watch(file);
  const { transport, stage, listing } = screenOf(cabinet);
  transport?.seek(moment.share);
  for (let speed = 1; speed < moment.speed; speed *= 2) transport?.faster.press();
  const art = await listing.canvas();

  // The field fills as much of the screen as its shape allows.
  const aspect = art.aspect?.(stage.state) ?? SCREEN.width / SCREEN.height;
  const width = Math.min(SCREEN.width, SCREEN.height * aspect);
  const field = surfaceOf(width, width / aspect);
  const projector = new Projector(() => art.createView());
  const meter = new FlashMeter();
  for (let frame = 0; frame < moment.seconds * TICKS_PER_SECOND; frame++) {
    cabinet.advance(frame * MS_A_FRAME);
    field.context.save();
    projector.draw(field, stage, false);
    field.context.restore();
    const picture = field.context.getImageData(0, 0, field.width, field.height);
    if (moment.hasStrobe) strobe(picture, frame / TICKS_PER_SECOND);
    // No eye follows the ground from one still picture to the next.
    const scroll = moment.speed <= FASTEST_SMOOTH_SPEED ? scrollOf(projector) : undefined;
    meter.see(picture, scroll);
  }
  if (stage.seconds < (moment.seconds * moment.speed) / 2) throw new Error('The replay did not play');
  return meter.worst;
}

window.watchForFlashes = async (bytes, moments) => {
  const found: Flashing[] = [];
  for (const moment of moments) found.push(await watch(Uint8Array.from(bytes), moment));
  return found;
};
