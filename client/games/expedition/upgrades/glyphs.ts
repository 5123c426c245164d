import type { UpgradeId } from '../../../../shared/games/expedition/upgrades/index.ts';
import type { Brush } from '../../../render/art.ts';
import { INK, WHITE } from '../../../render/colours.ts';
import { fill, glow, hull, line, oval, radially, roundedRect, star } from '../../../render/paint.ts';
import {
  at,
  blade,
  bolt,
  bomb,
  burst,
  chevrons,
  dagger,
  disc,
  flame,
  heart,
  paintSaw,
  rocket,
  round,
  shield,
  ship,
  skull,
  spark,
  tip,
  wasp,
} from './glyph-shapes.ts';

/** Paints an icon's picture, within about 22 units of the centre. */
export type Glyph = (brush: Brush, colour: number) => void;

export const GLYPHS: Readonly<Record<UpgradeId, Glyph>> = {
  pierce(b, c) {
    line(b, 'M-18-1H-7M7-1H18M-18 11H-7M7 11H18', WHITE, 5);
    line(b, 'M0 20V-10', c, 5);
    tip(b, c, 0, -14, 1.4);
  },
  splinter(b, c) {
    line(b, 'M0 20V3', WHITE, 6);
    line(b, 'M0 3L12-10', c, 5, { mirror: true });
    tip(b, c, 14, -13, 1.2, 42);
    tip(b, c, -14, -13, 1.2, -42);
  },
  seeker(b, c) {
    line(b, 'M-17 19Q-19-8-5-8', WHITE, 4.5);
    line(b, oval(9, -8, 10), c, 4);
    fill(b, oval(9, -8, 4), c);
  },
  ricochet(b, c) {
    line(b, 'M19-19V19', WHITE, 5);
    line(b, 'M-15 18L13 2L-8-11', c, 5);
    tip(b, c, -12, -13, 1.3, -58);
  },
  arc(b, c) {
    line(b, 'M-15 14L-13 0L-3 2L-2-14L6-3L12-8L16 10', c, 4, { glow: 4 });
    for (const [x, y] of [
      [-15, 14],
      [-2, -14],
      [16, 10],
    ])
      disc(b, WHITE, x, y, 0.55);
  },
  warhead(b, c) {
    burst(b, c, 0, -4, 0.9);
    round(b, WHITE, 0, 9, 1.15);
  },
  snowball(b, c) {
    disc(b, WHITE, -16, 16, 0.35);
    disc(b, WHITE, -8, 8, 0.6);
    disc(b, c, 7, -7, 1.35);
  },
  'point-blank'(b, c) {
    burst(b, c, 0, -9, 0.68);
    ship(b, WHITE, 0, 10, 1.2);
    line(b, 'M17-14Q23-4 17 6', c, 3, { mirror: true });
  },
  lucky(b, c) {
    hull(b, 'M-14-18H15V-11Q4 2 2 20H-9Q-6 3 4-9H-14Z', c);
    spark(b, WHITE, 14, 10, 0.8);
  },
  ignite(b, c) {
    flame(b, c);
    flame(b, 0xffe9a8, 0, 9, 0.45);
  },
  heavy(b, c) {
    hull(b, 'M0-21Q13-12 13 2V12H-13V2Q-13-12 0-21Z', c);
    hull(b, roundedRect(0, 16, 30, 8, 2), WHITE);
  },
  rapid(b, c) {
    round(b, c, -14, 7);
    round(b, WHITE, 0, 0);
    round(b, c, 14, -7);
  },
  'glass-cannon'(b, c) {
    hull(b, 'M-11-16H11L21-4L0 21L-21-4Z', c);
    line(b, 'M3-16L-4-6L5 0L-2 8L0 19', INK, 3);
  },
  finisher: (b, c) => skull(b, c, 0, 1.1),
  anchor(b, c) {
    line(b, `${oval(0, -15, 4.5)}M0-10V19M-9-4H9`, WHITE, 4);
    line(b, 'M-17 6Q-14 19 0 19Q14 19 17 6', c, 5.5);
  },
  helix(b, c) {
    line(b, 'M-9 20Q-9 14 0 9Q20 0 0-9Q-9-14-9-20', WHITE, 5);
    line(b, 'M9 20Q9 14 0 9Q-20 0 0-9Q9-14 9-20', c, 5);
  },
  'tail-gun'(b, c) {
    line(b, 'M-9 0V7A11.5 11.5 0 0 0 14 7V-8', c, 4.5);
    tip(b, c, 14, -12, 1.1);
    ship(b, WHITE, -9, -9, 1.1);
  },
  'wing-guns'(b, c) {
    round(b, c, -13, -9, 0.95, -32);
    round(b, c, 13, -9, 0.95, 32);
    ship(b, WHITE, 0, 11, 1.1);
  },
  missiles(b, c) {
    line(b, 'M-14 12L-17 19M7 16L5 21', 0xffcf4a, 4);
    rocket(b, WHITE, -9, -4, 1.05, 18);
    rocket(b, c, 11, 1, 1.05, 18);
  },
  sentries(b, c) {
    line(b, 'M12 6L8-16', WHITE, 5, { mirror: true });
    for (const x of [-12, 12]) disc(b, c, x, 8, 0.95);
    fill(b, oval(12, 8, 3.5), INK, { mirror: true });
  },
  saws: (b, c) => paintSaw(b, c),
  mines(b, c) {
    radially(b, 6, () => line(b, 'M0-12V-19', WHITE, 5));
    disc(b, c, 0, 0, 1.35);
    fill(b, oval(0, 0, 4.5), INK);
  },
  railgun: (b, c) =>
    at(b, 0, 0, 1, 45, () => {
      hull(b, 'M6-8L11-2V20H6Z', WHITE, { mirror: true });
      line(b, 'M0 20V-25', c, 5, { glow: 6 });
    }),
  tesla(b, c) {
    line(b, 'M-8 3H8M-10 11H10M-13 19H13M0 0V19', WHITE, 4);
    line(b, 'M8-12L14-16L15-8L21-12', c, 3, { mirror: true });
    disc(b, c, 0, -11, 0.85);
  },
  boomerang: (b, c) => blade(b, c, 1, -1, 1.1, 35),
  starburst(b, c) {
    radially(b, 8, () => fill(b, oval(0, -18, 3.2), WHITE));
    hull(b, star(5, 13, 6), c);
  },
  flamer(b, c) {
    hull(b, 'M-9 7Q-9-8-2-20L3-12L12-21L12-11L21-10L14-3L20 3Q8 10-6 10Z', c);
    line(b, 'M-17 17L-7 7', WHITE, 9);
  },
  echo(b, c) {
    at(b, -7, 7, 1.3, 0, () => line(b, 'M0-11L10 9L0 4L-10 9Z', c, 2.6));
    ship(b, WHITE, 7, -6, 1.3);
  },
  afterburner(b, c) {
    flame(b, c, -8, 8, 0.72, 225);
    ship(b, WHITE, 8, -8, 1.25, 45);
  },
  'chain-reaction'(b, c) {
    burst(b, WHITE, -13, 13, 0.42);
    burst(b, WHITE, 14, 13, 0.36);
    burst(b, c, 1, -6, 0.76);
  },
  swarm(b, c) {
    wasp(b, c, -9, 8, 0.9, -20);
    wasp(b, c, 9, -8, 0.9, 25);
  },
  frenzy(b, c) {
    for (const x of [-12, 0, 12])
      at(b, x, 0, x ? 0.85 : 1.05, 18, () => hull(b, 'M0-21Q8-3 0 21Q-3 0 0-21Z', x ? c : WHITE));
  },
  salvage(b, c) {
    radially(b, 3, () => {
      line(b, 'M-12-13Q-4-20 5-17', c, 4);
      tip(b, c, 9, -15, 0.8, 120);
    });
    bomb(b, WHITE, 0, -1, 0.6);
  },
  magnet(b, c) {
    hull(b, 'M-18-10H-7V3Q-7 9 0 9Q7 9 7 3V-10H18V3Q18 20 0 20Q-18 20-18 3Z', c);
    hull(b, 'M7-19H18V-10H7Z', WHITE, { mirror: true });
  },
  shield(b, c) {
    shield(b, c);
    spark(b, WHITE, 0, -1, 1.1);
  },
  riposte(b, c) {
    dagger(b, WHITE, 0, 0, 1.15, -42);
    dagger(b, c, 0, 0, 1.15, 42);
  },
  repulsor(b, c) {
    line(b, oval(0, 0, 9), WHITE, 4);
    radially(b, 4, () => line(b, 'M-7-14L0-20L7-14', c, 4.5));
  },
  'black-hole'(b, c) {
    radially(b, 4, () => fill(b, 'M-8-6Q-4-24 16-16Q2-16 5-6Z', c));
    fill(b, oval(0, 0, 10), 0x000000);
    line(b, oval(0, 0, 10), WHITE, 2);
  },
  fireworks(b, c) {
    line(b, 'M-12 21Q-4 14-1 4', WHITE, 3);
    at(b, 2, -5, 1, 0, () => radially(b, 9, (index) => line(b, 'M0-6V-15', index % 3 ? c : WHITE, 3.6)));
  },
  overdrive(b, c) {
    line(b, 'M-16 13A19 19 0 1 1 16 13', c, 5.5);
    line(b, 'M0 4L12-7', WHITE, 4.5);
    disc(b, WHITE, 0, 4, 0.5);
  },
  'spare-hull'(b, c) {
    heart(b, c, 0, 1, 1.08);
    line(b, 'M-7-1H7M0-8V6', WHITE, 4.5);
  },
  revenge(b, c) {
    burst(b, c, 0, 0, 1.1);
    skull(b, WHITE, 0, 0.55);
  },
  'last-stand'(b, c) {
    line(b, 'M-13-20V20', WHITE, 4);
    hull(b, 'M-10-18H19L11-11L17-7L9-3L19 4H-10Z', c);
  },
  tether(b, c) {
    line(b, 'M-12 11L12-11', c, 6, { glow: 6 });
    ship(b, WHITE, -12, 10, 0.85);
    ship(b, WHITE, 12, -12, 0.85);
  },
  lens(b, c) {
    line(b, 'M0 21V8', WHITE, 3);
    hull(b, 'M-3 2L-11-19H11L3 2Z', WHITE);
    hull(b, 'M-21 5Q0-7 21 5Q0 17-21 5Z', c);
  },
  aura(b, c) {
    hull(b, 'M-21 10A21 24 0 0 1 21 10Z', c, { alpha: 0.85 });
    for (const x of [-9, 9]) ship(b, WHITE, x, 8, 0.8);
  },
  lifeline(b, c) {
    line(b, oval(0, 0, 15), WHITE, 10);
    radially(b, 4, () => fill(b, 'M-6-19.5Q0-21.5 6-19.5L3.5-9.5H-3.5Z', c));
  },
  formation(b, c) {
    ship(b, WHITE, 0, -10, 1.05);
    for (const x of [-12, 12]) ship(b, c, x, 8, 0.9);
  },
  crossfire(b, c) {
    line(b, 'M15 18L-9-19', c, 4, { mirror: true });
    line(b, oval(0, -5, 10), WHITE, 3.5);
  },
  turret(b, c) {
    line(b, 'M0 2L16-15', WHITE, 7);
    hull(b, 'M-15 10A14 15 0 0 1 13 10Z', c);
    hull(b, roundedRect(-1, 14, 36, 7, 2), WHITE);
  },
  rally(b, c) {
    line(b, 'M15 8Q14-3 10-7', c, 3, { mirror: true });
    disc(b, c, 0, -12, 0.9);
    for (const x of [-13, 13]) ship(b, WHITE, x, 12, 0.75);
  },
  'high-five'(b, c) {
    line(b, 'M-9 4L-12-12M-3 2L-4-18M4 2L5-17M9 4L13-11M-8 12L-18 2', c, 5.5);
    hull(b, oval(0, 9, 12, 11), c, { outline: 0 });
  },
  relay(b, c) {
    line(b, 'M-2-11Q9-9 11 2M1-20Q18-17 20 1', c, 4);
    bomb(b, WHITE, -8, 6, 0.85);
  },
  avenger(b, c) {
    heart(b, WHITE, -7, 8, 0.68);
    line(b, 'M-7 1L-10 8L-5 11L-7 19', INK, 2.5);
    chevrons(b, c, 10, [-16, -7], 9);
  },
  'supply-line'(b, c) {
    line(b, 'M17-5L4 9', WHITE, 2, { mirror: true });
    hull(b, 'M-20-4Q-18-21 0-21Q18-21 20-4Q10-10 0-5Q-10-10-20-4Z', c);
    hull(b, roundedRect(0, 13, 17, 15, 2), WHITE);
  },
  thunderstorm(b, c) {
    hull(b, 'M-13 0Q-23-2-19-11Q-16-15-11-14Q-6-24 5-20Q10-18 11-14Q22-13 20-4Q18 0 13 0Z', WHITE);
    bolt(b, c, 0, 7, 0.78);
  },
  pinball(b, c) {
    line(b, 'M-17 17L14 7L-13-4L6-13', WHITE, 3.5);
    disc(b, c, 11, -14, 0.75);
    for (const [x, y] of [
      [17, 8],
      [-16, -5],
    ])
      disc(b, c, x, y, 0.42);
  },
  hive(b, c) {
    for (const [x, y] of [
      [0, -11],
      [-10.5, 7],
      [10.5, 7],
    ]) {
      at(b, x as number, y as number, 1, 0, () => hull(b, star(3, 11, 11), c));
      fill(b, oval(x as number, y as number, 4), INK);
    }
  },
  'sun-lance'(b, c) {
    glow(b, 0, 8, 20, c);
    burst(b, c, 0, 9, 0.66);
    hull(b, 'M0-25L5-12L3 12H-3L-5-12Z', WHITE);
  },
  sawstorm: (b, c) => radially(b, 3, (index) => paintSaw(b, index ? c : WHITE, 0, -12, 0.52)),
  wildfire(b, c) {
    for (const x of [-13, 13]) flame(b, 0xffe9a8, x, 7, 0.55);
    flame(b, c, 0, -1, 0.9);
  },
  prism(b, c) {
    line(b, 'M-22 6L-6 0', WHITE, 3.5);
    [0xff5d6c, 0xa5e84a, 0x4aa8ff].forEach((colour, index) => {
      line(b, `M4 0L21 ${9 * index - 11}`, colour, 4.5);
    });
    hull(b, 'M-2-17L13 13H-17Z', c);
  },
};
