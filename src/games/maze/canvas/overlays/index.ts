// All that a player reads and a preview leaves out.
import { Announcer } from '../../../../draw/canvas/announcer.ts';
import type { Camera } from '../../../../draw/canvas/camera.ts';
import type { Surface } from '../../../../draw/canvas/sprite.ts';
import type { Box } from '../../../../engine/geometry.ts';
import type { MazeEvent } from '../../rules/events.ts';
import type { MazeState } from '../../rules/state.ts';
import { Minimap } from '../minimap.ts';
import { SIDE } from '../school/survey.ts';
import type { Stage } from '../stage.ts';
import { farewellBanner, floorBanner } from './banners.ts';
import { pointToExit } from './exit-marker.ts';
import { drawLabels } from './labels.ts';
import { drawLecture } from './lecture.ts';
import { pointToPursuers } from './pursuers.ts';
import { drawReportCard } from './report-card.ts';

/** A banner stands this share of the way down the glass, away from the student, and fits a glass so wide. */
const BANNER = { high: 0.2, low: 0.68, studentAbove: 0.42, scale: 0.7, width: 560 };
const FAREWELL_SECONDS = 4;

function scaled({ x, y, width, height }: Box, scale: number): Box {
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

/** One floor's. */
export class Overlays {
  private readonly announcer = new Announcer();
  private readonly minimap = new Minimap();
  /** Chosen as a banner appears, so that it does not jump when the student sets off. */
  private bannerHeight: number | undefined;

  constructor(state: MazeState) {
    const report = state.reports.at(-1);
    if (state.phase === 'waiting') this.announcer.resume(floorBanner(state));
    if (state.phase === 'finished' && report) this.announcer.resume(farewellBanner(report), FAREWELL_SECONDS);
  }

  react(event: MazeEvent): void {
    if (event.type === 'clock-started') this.announcer.dismiss();
    if (event.type !== 'floor-finished' || !event.isLast) return;
    this.announcer.announce(farewellBanner(event.report), FAREWELL_SECONDS);
    this.bannerHeight = undefined;
  }

  draw(surface: Surface, camera: Camera, stage: Stage): void {
    const { frame, glass, glassSize, shown } = stage;
    const { phase, reports, student, floor } = frame.state;
    const isAllShown = (floor.columns - 1) * SIDE <= shown.width && (floor.rows - 1) * SIDE <= shown.height;
    const map = isAllShown ? undefined : this.minimap.draw(surface, camera, floor, student);
    pointToExit(stage, map && scaled(map, glassSize.width / surface.width));
    if (phase === 'racing') pointToPursuers(stage);
    drawLabels(stage);
    drawLecture(stage);
    const report = reports.at(-1);
    if (phase === 'report' && report) drawReportCard(stage, report);

    const isStudentHigh = stage.toGlass(stage.placeOf(student)).y < glassSize.height * BANNER.studentAbove;
    this.bannerHeight ??= isStudentHigh ? BANNER.low : BANNER.high;
    const place = { x: glassSize.width / 2, y: glassSize.height * this.bannerHeight };
    this.announcer.advance(frame.elapsed);
    this.announcer.draw(glass, place, Math.min(BANNER.scale, glassSize.width / BANNER.width), frame);
  }
}
