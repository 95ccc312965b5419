// What the field itself tells the player.
import { isBlinkOn } from '../../../draw/cells/animation.ts';
import { drawPlatedHeadline, HEADLINE_ROWS } from '../../../draw/cells/headline.ts';
import { centredText } from '../../../draw/cells/widgets.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, INK, STEEL, TEXT } from '../../../draw/palette.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { Banner } from '../ending.ts';
import { BOSSES } from '../rules/aliens/boss-kinds.ts';
import type { With } from '../rules/entity.ts';
import { PLANET_IDS, PLANETS, planetNumber } from '../rules/planets.ts';
import { bossOf } from '../rules/schedule.ts';
import type { World } from '../rules/state.ts';
import type { Stage } from './stage.ts';

const ROWS = { bossBar: 0, ribbon: 1 };
/** In rows from the field's foot: above the speech, and clear of the laboratory as a planet begins. */
const BANNER_RISE = 6;
const BANNER_TICKS = ticksIn(2.4);
/** The share of the field's width that a boss's health takes. */
const BOSS_BAR_SHARE = 0.5;

/** One line, for news that comes in the thick of a fight. */
export function drawRibbon({ surface }: Stage, text: string, colour: Colour): void {
  centredText(surface, ROWS.ribbon, `  ${text}  `, INK, colour);
}

function bannerOf(stage: Stage, world: World): Banner | undefined {
  const { name } = PLANETS[world.planet];
  const isEndless = world.mode === 'survival';
  switch (world.phase) {
    case 'landing': {
      const caption = isEndless ? 'Hold out' : `Planet ${planetNumber(world.planet)} of ${PLANET_IDS.length}`;
      return { title: name, caption, colour: CYAN };
    }
    case 'wave':
      return { title: `Wave ${world.wave}`, caption: 'Here they come', colour: AMBER };
    case 'lull':
      return { title: 'Cleared!', caption: 'Time to craft at the laboratory', colour: GREEN };
    case 'boss': {
      const caption = `The ${BOSSES[bossOf(world)].name} is coming`;
      return { title: 'Warning!', caption, colour: isBlinkOn(stage) ? CORAL : AMBER };
    }
    case 'cleared':
      return { title: 'Planet safe!', caption: 'Board the ship when you are ready', colour: GREEN };
    default:
      return undefined;
  }
}

/** As each phase begins. */
export function drawPhaseBanner(stage: Stage, world: World): void {
  const banner = world.phaseTicks < BANNER_TICKS && !world.isLaboratoryOpen && bannerOf(stage, world);
  if (banner) drawBanner(stage, banner);
}

export function drawBanner(stage: Stage, banner: Banner): void {
  const row = stage.surface.height - BANNER_RISE;
  drawPlatedHeadline(stage.surface, row, banner.title, banner.colour);
  centredText(stage.surface, row + HEADLINE_ROWS, `  ${banner.caption}  `, TEXT, INK);
}

export function drawBossBar({ surface }: Stage, { boss, health }: With<'boss'>): void {
  if (!health) return;
  const label = ` ${boss.isEnraged ? 'ENRAGED ' : ''}${BOSSES[boss.kind].name.toUpperCase()} `;
  const width = Math.floor(surface.width * BOSS_BAR_SHARE);
  const full = Math.ceil((width * Math.max(0, health.current)) / health.max);
  let next = surface.text((surface.width - label.length - width) >> 1, ROWS.bossBar, label, TEXT, INK);
  next = surface.text(next, ROWS.bossBar, '■'.repeat(full), boss.isEnraged ? AMBER : CORAL, INK);
  surface.text(next, ROWS.bossBar, `${'·'.repeat(width - full)} `, STEEL, INK);
}
