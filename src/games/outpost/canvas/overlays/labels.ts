// The words that belong to things on the map.

import { tagSprite } from '../../../../draw/canvas/cards.ts';
import { shifted, stampInSight } from '../../../../draw/canvas/layers.ts';
import { AMBER, CYAN, GREEN } from '../../../../draw/palette.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { timerOf } from '../../../../engine/power-ups.ts';
import { TICKS_PER_SECOND } from '../../../../engine/time.ts';
import type { Speech } from '../../scene.ts';
import { crownOf } from '../actors/alien.ts';
import { doorstepOf } from '../actors/fixtures.ts';
import type { Stage } from '../stage.ts';
import { speechSprite } from './cards.ts';

/** How far above a thing's foot its tag points, in the pixels of the world. */
const TAG_HEIGHT = { laboratory: 52, ship: 50, companion: 22 };
/** On the glass: clear of the page's belt. */
const SPEECH_RISE = 128;

export function drawLabels(stage: Stage): void {
  const { glass, frame } = stage;
  const tag = (text: string, colour: number, place: Point, height: number): void =>
    glass.stamp(tagSprite(text, colour), stage.toGlass(shifted(place, 0, -height)));
  // The laboratory's tag hangs just where a boss behind it would be.
  const isBossNear = stage.nearby.some(({ boss }) => boss);
  for (const entity of stage.nearby) {
    const action = entity.interactable?.action;
    const turning = timerOf(entity, 'double-cross');
    if (action === 'laboratory' && !isBossNear)
      tag('Laboratory', GREEN, doorstepOf(entity), TAG_HEIGHT.laboratory);
    if (action === 'ship' && frame.state.phase === 'cleared')
      tag('Ready to leave', AMBER, doorstepOf(entity), TAG_HEIGHT.ship);
    if (entity.companion?.pilotTicks) tag('P2', CYAN, stage.placeOf(entity), TAG_HEIGHT.companion);
    if (entity.enemy && turning) {
      tag(
        `ALLY ${Math.ceil(turning.ticksLeft / TICKS_PER_SECOND)}s`,
        GREEN,
        crownOf(stage, entity, entity.enemy),
        5,
      );
    }
  }
  if (frame.scene?.speech) drawSpeech(stage, frame.scene.speech);
}

/** It keeps still, since words that fly about with the speaker cannot be read in a fight. */
function drawSpeech(stage: Stage, speech: Speech): void {
  const { width, height } = stage.glassSize;
  stampInSight(stage, speechSprite(speech), { x: width / 2, y: height - SPEECH_RISE });
}
