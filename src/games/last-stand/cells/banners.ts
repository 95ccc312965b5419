// What the field itself tells the player. It lies behind the actors, so it hides nothing.
import { isBlinkOn } from '../../../draw/cells/animation.ts';
import { drawHeadline, HEADLINE_ROWS } from '../../../draw/cells/headline.ts';
import { centredText } from '../../../draw/cells/widgets.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, INK, TEXT } from '../../../draw/palette.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import { STAGES, stageAt } from '../rules/stages.ts';
import type { LastStandState } from '../rules/state.ts';
import type { Scene } from './scene.ts';

/** Under the boss's health bar. */
const RIBBON_ROW = 1;
/** How far down the field a banner begins. */
const BANNER_DEPTH = 0.15;

interface Banner {
  readonly title: string;
  readonly caption: string;
  readonly colour: Colour;
}

export function drawBanner({ surface }: Scene, { title, caption, colour }: Banner): void {
  const row = Math.round(surface.height * BANNER_DEPTH);
  drawHeadline(surface, row, title, colour);
  centredText(surface, row + HEADLINE_ROWS, `»  ${caption}  «`, TEXT);
}

/** One line, for news that comes in the thick of a fight. */
export function drawRibbon({ surface }: Scene, text: string, colour: Colour): void {
  centredText(surface, RIBBON_ROW, `  ${text}  `, INK, colour);
}

function clearedBanner(level: number, bonus: number | undefined): Banner {
  const reward = bonus === undefined ? '' : `  ·  Bonus +${bonus}`;
  if (level === STAGES.length) {
    return { title: 'Victory!', caption: `The robots are beaten${reward}`, colour: AMBER };
  }
  return { title: 'Cleared!', caption: `${stageAt(level).name}${reward}`, colour: GREEN };
}

/** The banner of a lull in Onslaught, if this is one. */
export function drawPhaseBanner(scene: Scene, { phase, level }: LastStandState, bonus?: number): void {
  if (phase === 'waves' || phase === 'boss') return;
  const { name, boss } = stageAt(level);
  const banners = {
    intro: { title: `Stage ${level}`, caption: name, colour: CYAN },
    alarm: { title: 'Warning!', caption: BOSSES[boss].name, colour: isBlinkOn(scene) ? CORAL : AMBER },
    cleared: clearedBanner(level, bonus),
  };
  drawBanner(scene, banners[phase]);
}
