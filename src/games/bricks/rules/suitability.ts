// What each mode can make of a player's files. Nothing that it would have to ignore is let through.
import { Refusal } from '../../../engine/refusal.ts';
import { paddleRow } from './board.ts';
import { type Config, DEFAULT_CONFIG } from './config.ts';
import { type Content, checkFit, needAtLeast } from './content.ts';
import { EMPTY_CELL, MAX_LAYOUT_COLUMNS } from './layout.ts';

function refuseSet({ set }: Content, mode: string): void {
  if (set) throw new Refusal(`an LBreakout set is played in the campaign mode, not in ${mode}`);
}

function refuseLayouts({ levels, arena }: Content, mode: string): void {
  if (levels || arena) throw new Refusal(`brick layouts are played in the classic mode, not in ${mode}`);
}

/** The designed levels and bosses need the room of the default board. A larger one will do. */
function checkRoom(config: Config, mode: string): void {
  const purpose = `the ${mode} mode`;
  needAtLeast(config, 'width', DEFAULT_CONFIG.width, purpose);
  needAtLeast(config, 'height', paddleRow(DEFAULT_CONFIG) + config.paddle_bottom_padding, purpose);
  checkFit(config, purpose, [EMPTY_CELL.repeat(MAX_LAYOUT_COLUMNS)]);
}

export function checkForClassic(content: Content): void {
  refuseSet(content, 'classic');
}

export function checkForCampaign(content: Content): void {
  refuseLayouts(content, 'campaign');
  if (!content.set) checkRoom(content.config, 'campaign');
}

export function checkForEndless(content: Content): void {
  refuseSet(content, 'endless');
  refuseLayouts(content, 'endless');
  checkRoom(content.config, 'endless');
}
