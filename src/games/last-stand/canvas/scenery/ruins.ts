// Sunset Ruins: a broken city, behind a fallen overpass.
import { glow } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { oval, svg } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import { type Random, randomBetween } from '../../../../engine/random.ts';
import {
  every,
  FOOT,
  paintAir,
  paintGround,
  paintStars,
  paintUnderground,
  silhouette,
  swell,
} from './brushes.ts';
import { hazeSprite, speckSprite, swarm, together, wisps } from './life.ts';
import type { Life, Place } from './place.ts';
import { skyline } from './skyline.ts';

export const SUN: Point = { x: 640, y: 575 };

const CONCRETE = { body: 0x1b1535, rim: 0x8a4466 };
const RUBBLE = { body: 0x0c0b1d, rim: 0x54305c };
const LAMP = 0xffb066;
const DECK = 790;
const FIRES = [420, 1090, 1730];
const FLAME_POSES = 12;
const FLAME_POSES_PER_SECOND = 12;

function paintSky(painter: Painter, view: Box): void {
  paintAir(painter, view, 800, [0x11132f, 0x211a49, 0x43245f, 0x80375f, 0xc4664f]);
  paintStars(painter, view, 300);
  glow(painter, SUN, 600, 0xff8a50, 0.26);
  const fire = painter.linear(0, SUN.y - 115, 0, SUN.y + 100, [0xdfa47c, 0xcb6552]);
  painter.fill(oval(SUN.x, SUN.y, 115), fire);
  paintUnderground(painter, view, RUBBLE.body);
}

function paintOverpass(painter: Painter, _random: Random, length: number): void {
  const { body } = CONCRETE;
  const isStanding = (x: number): boolean => x < 720 || x > 1130;
  painter.at({ y: DECK }, () => {
    for (const x of every(275, length).filter(isStanding)) {
      painter.fill(svg(`M${x + 50} 20h80l-24 28v80h-32v-80z`), body);
    }
    const spans = `M1110 0H${length + 750}l-14 10l20 6l-23 13H1122l-17-11l17-6z`;
    silhouette(painter, svg(`${spans}M790 12l216 89l-12 26l-218-89z`), CONCRETE);
    const rails = `M0-15H706l32-11M${length} -15H1150l-29 9M750 9q23-6 35 9M1110 12q-26 0-35 20`;
    const posts = every(25, length)
      .filter(isStanding)
      .map((x) => `M${x}-15v15`);
    painter.stroke(svg(rails + posts.join('')), body, 3);
    for (const x of [190, 560, 1270, 1640, 2010]) {
      const turn = x % 20 === 0 ? 0.3 : 0;
      painter.at({ x, turn }, () => painter.stroke(svg('M0 0v-78q0-17 32-17h12'), body, 5));
    }
    painter.fill(svg('M282 0v-18l20-4l14-16h40l18 16l20 6v16zM321-33h14v11h-24zM341-33h13l11 11h-24z'), body);
    const windows = every(27, 160).map((x) => `M${1386 + x}-46h20v16h-20z`);
    painter.fill(svg(`M1374 0v-48q0-8 8-8h166q10 0 12 12l4 44z${windows.join('')}`), body);
  });
}

function paintRubble(painter: Painter, random: Random, length: number): void {
  const heightAt = (x: number): number =>
    874 + 11 * swell(x, length, 4) + 7 * swell(x, length, 9) + randomBetween(random, -7, 7);
  const ridge = every(30, length).map((x) => ({ x, y: heightAt(x) }));
  paintGround(painter, ridge, length, RUBBLE);
  const wreck = 'M60 890l37-80M80 896l37-80M97 810l12 28l-24 3l12 28M1350 890l-20-49l12-17M1374 890l6-43';
  painter.stroke(svg(wreck), RUBBLE.body, 6);
}

function flameSprite(pose: number): Sprite {
  const lick = (tongue: number): number => 7 * swell(pose + tongue * 4, FLAME_POSES, 1);
  const outline = `M-26 0Q-38-36 ${lick(0) - 18}-58Q-17-42-9-41Q-14-70 ${lick(1) + 4} ${lick(2) - 90}
    Q4-60 20-47Q26-52 ${lick(2) / 2 + 26} ${lick(0) - 62}Q43-34 29 0z`;
  return {
    key: `flame ${pose}`,
    bounds: { x: -40, y: -100, width: 80, height: 100 },
    paint(painter) {
      painter.fill(svg(outline), painter.linear(0, -86, 0, -10, [0x8a3348, 0xbf673f]));
      painter.at({ scale: 0.55 }, () => painter.fill(svg(outline), 0xcf8a4c));
    },
  };
}

const FLAMES = every(1, FLAME_POSES).map(flameSprite);
const FIRELIGHT = hazeSprite(0xe06a3c, 68, 0.3);

const burn: Life = (sheet, { seconds }) => {
  for (const x of FIRES) {
    const flame = FLAMES[Math.floor(seconds * FLAME_POSES_PER_SECOND + x) % FLAME_POSES];
    sheet.stamp(FIRELIGHT, { x, y: 836 });
    if (flame) sheet.stamp(flame, { x, y: 898 });
  }
};

function embersOver(x: number): Life {
  return swarm({
    sprite: speckSprite(LAMP),
    count: 10,
    source: { x: x - 20, y: 840, width: 40, height: 20 },
    travel: { x: 60, y: -230 },
    spread: 120,
    lifeSeconds: 4,
  });
}

export const RUINS: Place = {
  paintSky,
  layers: [
    wisps(0xb0507a),
    {
      length: 1700,
      speed: 16,
      strip: skyline({
        body: 0x5f3063,
        rim: 0x854269,
        mist: 0xc4605a,
        street: FOOT,
        tallest: 430,
        towerWidth: 68,
        spacing: 58,
        ruin: 0.7,
      }),
    },
    {
      length: 1900,
      speed: 34,
      strip: skyline({
        body: 0x402455,
        rim: 0x88426a,
        mist: 0x934063,
        street: FOOT,
        tallest: 480,
        towerWidth: 100,
        spacing: 158,
        ruin: 0.7,
        windows: { pitch: 16, lamp: LAMP, litShare: 0.04 },
      }),
    },
    {
      length: 2300,
      speed: 66,
      strip: skyline({
        body: 0x281b45,
        rim: 0x753b64,
        mist: 0x4d2857,
        street: FOOT,
        tallest: 380,
        towerWidth: 146,
        spacing: 256,
        ruin: 0.75,
        windows: { pitch: 23, lamp: LAMP, litShare: 0.05 },
      }),
    },
    {
      length: 2200,
      speed: 120,
      strip: { top: DECK - 102, bottom: FOOT, coats: [paintOverpass] },
      life: together(burn, ...FIRES.map(embersOver)),
    },
    { length: 1800, speed: 180, strip: { top: 804, bottom: FOOT, coats: [paintRubble] } },
  ],
};
