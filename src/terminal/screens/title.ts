import type { TitleScreen } from '../../cabinet/screen.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { centredText, outline, rightText } from '../../draw/cells/widgets.ts';
import { mix } from '../../draw/colour.ts';
import { AMBER, GREEN, INK, LINE, MUTED, PANEL } from '../../draw/palette.ts';
import type { Size } from '../../engine/geometry.ts';
import { drawMenuButton } from '../ui/buttons.ts';
import { drawField } from '../ui/field.ts';
import type { Kit } from '../ui/kit.ts';
import { drawLogo, LOGO_SIZE } from '../ui/lettering.ts';
import { centred, columns, inset, rows, whole } from '../ui/regions.ts';
import { drawSpans } from '../ui/spans.ts';
import { drawHintBar, hint } from './hint-bar.ts';

const MAX_PAGE: Size = { width: 132, height: 32 };
const TAGLINE_ROW = LOGO_SIZE.height + 1;
const NAME_ROW = TAGLINE_ROW + 2;
const MENU_ROW = NAME_ROW + 2;
/** Menu lines that touch take turns between two shades, which parts them without spending a row. */
const OTHER_SHADE = mix(LINE, PANEL, 0.4);

export function drawTitle(surface: CellSurface, title: TitleScreen, kit: Kit): void {
  const page = centred(inset(rows(surface, 0, surface.height - 1), 1, 1), MAX_PAGE);
  const side = columns(page, 0, LOGO_SIZE.width);
  drawLogo(rows(side, 0, LOGO_SIZE.height), title.listing.id, kit);
  centredText(side, TAGLINE_ROW, title.tagline, MUTED);
  const form = inset(side, 1, 0);
  drawField(rows(form, NAME_ROW), title.name, kit);
  drawMenu(rows(form, MENU_ROW, form.height - MENU_ROW), title, kit);
  drawPreview(columns(page, LOGO_SIZE.width + 1), title, kit);
  drawHintBar(
    surface,
    [hint('▲ ▼', 'Choose'), hint('Enter', 'Select')],
    [{ ...title.back, key: 'Escape' }],
    kit,
  );
}

function drawMenu(surface: CellSurface, { menu }: TitleScreen, kit: Kit): void {
  const pitch = surface.height >= 2 * menu.length - 1 ? 2 : 1;
  menu.forEach((button, index) => {
    const ground = pitch === 1 && index % 2 === 1 ? OTHER_SHADE : LINE;
    drawMenuButton(rows(surface, index * pitch), button, kit, ground);
  });
}

function drawPreview(surface: CellSurface, { preview, previewResult }: TitleScreen, kit: Kit): void {
  outline(surface, whole(surface), mix(INK, kit.accent, 0.6));
  if (!preview) return;
  kit.gallery.project(inset(surface, 1, 1), preview, kit.reducedMotion);
  const foot = surface.height - 1;
  drawSpans(surface, 2, foot, [
    [' ● ', GREEN],
    ['Auto-play ', MUTED],
  ]);
  rightText(surface, surface.width - 2, foot, ` ${previewResult} `, AMBER);
}
