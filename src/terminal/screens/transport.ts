// The bottom row of a replay, and the keys that work it.
import type { PlayScreen, Transport } from '../../cabinet/screen.ts';
import type { Button } from '../../cartridge/dialog.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { meter, truncate } from '../../draw/cells/widgets.ts';
import { AMBER, INK, LINE, MUTED, PANEL, STEEL, TEXT } from '../../draw/palette.ts';
import type { Kit } from '../ui/kit.ts';
import { columns, rows } from '../ui/regions.ts';
import { centreSpans, drawSpans, type Span, spread } from '../ui/spans.ts';
import { hint } from './hint-bar.ts';
import { drawBarButton, pauseLabel } from './play-parts.ts';

const BUTTON_WIDTH = 3;
/** Room for "0.25x". */
const SPEED_WIDTH = 5;
const KEYS_WIDTH = 18;
/** The hints cover a row of the field, so they soon go. The menu has them too. */
const HINT_SECONDS = 5;

const HINTS = [
  hint('Space', 'Pause'),
  hint('◄►', 'Skip'),
  hint('▲▼', 'Speed'),
  hint(', .', 'Step'),
  hint('[ ]', 'Event'),
  hint('Esc', 'Race, share, more'),
];

export function drawTransport(screen: CellSurface, play: PlayScreen, transport: Transport, kit: Kit): void {
  const bar = rows(screen, screen.height - 1);
  bar.clear(PANEL);
  let x = 0;
  const press = (button: Button, label: string): void => {
    drawBarButton(columns(bar, x, BUTTON_WIDTH), button, label, LINE, kit);
    x += BUTTON_WIDTH;
  };
  press(transport.stepBack, '‹');
  press({ ...play.pause, id: 'transport' }, pauseLabel(play));
  press(transport.stepOn, '›');
  x += 1;
  press(transport.slower, '-');
  x = bar.text(x, 0, transport.speed.padStart(SPEED_WIDTH - 1).padEnd(SPEED_WIDTH));
  press(transport.faster, '+');

  const keysStart = bar.width - KEYS_WIDTH;
  const [, length = ''] = transport.position.split('/');
  const position = ` ${transport.position.padStart(2 * length.length + 1)} `;
  const trackEnd = keysStart - position.length;
  drawTimeline(columns(bar, x + 1, trackEnd - x - 1), transport, kit);
  bar.text(trackEnd, 0, position, MUTED);
  const keys = transport.keys.flatMap((key): Span[] => [
    [` ${key} `, INK, kit.accent],
    [' ', TEXT],
  ]);
  drawSpans(bar, keysStart, 0, keys);

  const { isPlaying, lastLandmark } = transport;
  if (isPlaying && play.stage.seconds < HINT_SECONDS) drawHints(rows(screen, screen.height - 2));
  if (!isPlaying && lastLandmark)
    screen.text(0, 1, ` ${truncate(lastLandmark, screen.width / 2)} `, AMBER, PANEL);
}

function drawTimeline(track: CellSurface, { share, landmarks, seek }: Transport, kit: Kit): void {
  const last = track.width - 1;
  kit.layer.add(track, { id: 'timeline', point: ({ x }) => seek(x / last) });
  meter(track, { x: 0, y: 0, width: track.width }, share, kit.accent);
  for (const { share: at } of landmarks)
    track.put(Math.round(at * last), 0, '◆', at <= share ? kit.accent : STEEL);
  track.put(Math.round(share * last), 0, '●', TEXT);
}

function drawHints(row: CellSurface): void {
  row.clear(PANEL);
  centreSpans(row, 0, spread(HINTS, row.width));
}
