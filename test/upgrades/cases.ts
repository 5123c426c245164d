import { expect } from 'vitest';
import { upgradeOf } from '../../shared/games/expedition/upgrades/index.ts';
import { InputButton } from '../../shared/protocol/input.ts';
import { SeatStatus } from '../../shared/protocol/match-state.ts';
import { seconds } from '../../shared/protocol/timing.ts';
import { pickups } from '../../shared/shooter/kinds.ts';
import { AHEAD, bombsOf, HOME, lossOf, STURDY } from './range.ts';

// The Kestrel fires only straight ahead, so whatever is hit elsewhere was hit by an upgrade.
const ASIDE = { x: 340, y: 200 };
const FAR_MATE = { x: 40, y: 560 };
export const CLOSE_MATE = { x: 160, y: 560 };
const withMate = (mate, more = {}) => ({ places: [HOME, mate], ...more });

const damage =
  (...places) =>
  (match) =>
    match.damageAt(places).at(-1);
const first = (measure) => (match) => {
  const target = match.target(ASIDE);
  measure(match);
  match.run(240);
  return lossOf(target);
};
export const kill = (match, at = AHEAD) => {
  const victim = match.target(at, 1);
  return match.runUntil(() => victim.isDestroyed);
};
const after = (action, ticks) => (match) => action(match).damageAt([AHEAD], ticks)[0];

/** Only the upgrade reaches it. */
const reaches = (measure, setup) => ({
  measure,
  setup,
  check: (has, lacks) => expect([has > 0, lacks]).toEqual([true, 0]),
});
const times = (factor, measure, setup) => ({
  measure,
  setup,
  check: (has, lacks) => expect(has / lacks).toBeCloseTo(factor, 1),
});
const exceeds = (factor, measure, setup) => ({
  measure,
  setup,
  check: (has, lacks) => expect(has).toBeGreaterThan(factor * lacks),
});
const gives = (withIt, withoutIt, measure, setup) => ({
  measure,
  setup,
  check: (has, lacks) => expect([has, lacks]).toEqual([withIt, withoutIt]),
});
/** A condition under which it must do nothing. */
const unchanged = (measure, setup) => ({
  measure,
  setup,
  isIdle: true,
  check: (has, lacks) => expect(has).toEqual(lacks),
});

export const weave = (match) =>
  match.fly((_view, _seat, _body, tick) => ({ x: 240, y: tick % 60 < 30 ? 400 : 600, buttons: 0 }));
const weakened = (share) => (match) => {
  const { state } = match.target(AHEAD);
  state.hp = share * STURDY;
  match.run(420);
  return share * STURDY - state.hp;
};
const clears = (at, action) => (match) => {
  const bullet = match.bullet(at);
  action(match.run(61) && match);
  return match.run(150).isGone(bullet);
};
const livesAfter =
  (action, seatIndex = 0) =>
  (match) =>
    action(match).view.seats[seatIndex].hp;

/** Each is measured with the upgrade and without it. An evolution is compared with its two halves. */
export const CASES = {
  pierce: [
    gives([true, true, true, false], [true, false, false, false], (match) =>
      match.damageAt([400, 300, 200, 100].map((y) => ({ x: 240, y }))).map((loss) => loss > 0),
    ),
  ],
  splinter: [reaches(damage(AHEAD, { x: 340, y: 175 }))],
  seeker: [reaches(damage(ASIDE))],
  ricochet: [reaches(damage({ x: 290, y: 250 }))],
  arc: [reaches(damage(AHEAD, ASIDE, { x: 440, y: 300 }))],
  warhead: [reaches(damage(AHEAD, { x: 285, y: 210 }))],
  snowball: [exceeds(1.3, damage({ x: 240, y: 40 }))],
  'point-blank': [times(1.7, damage({ x: 240, y: 460 })), unchanged(damage({ x: 240, y: 150 }))],
  lucky: [times(1.21, damage(AHEAD))],
  ignite: [
    reaches((match) => {
      const target = match.target(AHEAD);
      match.run(30).fly(FAR_MATE).run(50);
      const before = lossOf(target);
      return match.run(60) && lossOf(target) - before;
    }),
  ],
  heavy: [times(1.15, damage(AHEAD)), reaches(damage({ x: 272, y: 200 }))],
  rapid: [times(1.2, damage(AHEAD))],
  'glass-cannon': [
    times(1.6, damage(AHEAD)),
    {
      ...gives(
        1,
        2,
        livesAfter((match) => match.strike()),
      ),
      isIdle: true,
    },
    unchanged(
      livesAfter((match) => match.strike()),
      { lives: 2 },
    ),
  ],
  finisher: [times(2, weakened(0.3)), unchanged(weakened(0.4))],
  anchor: [times(1.5, damage(AHEAD)), unchanged((match) => damage(AHEAD)(weave(match).run(90) && match) > 1100)],

  helix: [exceeds(1.15, damage(AHEAD))],
  'tail-gun': [reaches(damage({ x: 255, y: 595 })), reaches(damage({ x: 362, y: 200 }))],
  'wing-guns': [reaches(damage({ x: 346, y: 200 })), reaches(damage({ x: 50, y: 260 }))],
  missiles: [reaches(damage(ASIDE))],
  sentries: [reaches(damage({ x: 30, y: 620 }))],
  saws: [reaches(damage({ x: 316, y: 405 })), reaches(damage({ x: 240, y: 612 }))],
  mines: [reaches(damage(AHEAD, { x: 305, y: 220 }))],
  railgun: [reaches(damage({ x: 240, y: 400 }, { x: 240, y: 300 }, AHEAD, { x: 240, y: 30 }))],
  tesla: [reaches(damage(ASIDE)), unchanged(damage({ x: 340, y: 100 }))],
  boomerang: [reaches(damage({ x: 300, y: 215 }))],
  starburst: [reaches(damage({ x: 40, y: 560 }))],
  flamer: [reaches(damage({ x: 240, y: 480 }, { x: 240, y: 400 })), unchanged(damage({ x: 240, y: 150 }))],
  echo: [
    reaches((match) => {
      match.fly(FAR_MATE).run(20);
      return match.run(4).damageAt([{ x: 240, y: 480 }], 20, 0)[0];
    }),
  ],
  afterburner: [
    { ...times(1.25, (match) => HOME.x - match.fly(FAR_MATE).run(20).seat.x), isIdle: true },
    unchanged((match) => match.fly({ ...FAR_MATE, buttons: InputButton.focus }).run(20).seat.x),
    reaches((match) => damage(ASIDE)(weave(match))),
  ],

  'chain-reaction': [
    gives(true, false, (match) => {
      const row = [300, 360, 420].map((x) => match.target({ x, y: 200 }, 10));
      return kill(match).run(10) && row.every(({ isDestroyed }) => isDestroyed);
    }),
  ],
  swarm: [reaches(first(kill))],
  frenzy: [times(1.45, after(kill, 96)), unchanged(after((match) => kill(match).run(170), 120))],
  salvage: [
    gives([0, 1], [0, 0], (match) => {
      for (let count = 0; count < 59; count++) kill(match);
      return [bombsOf(match.run(1).seat), bombsOf(kill(match).run(1).seat)];
    }),
  ],
  magnet: [
    reaches(first((match) => match.world.spawn(pickups.gem, { x: 100, y: 560 }, { startTick: match.state.tick }))),
  ],

  shield: [
    gives([3, 2], [2, 1], (match) => [
      match.graze(upgradeOf('shield').charge.full).strike().seat.hp,
      match.strike().seat.hp,
    ]),
    unchanged(livesAfter((match) => match.graze(10).strike())),
  ],
  riposte: [reaches(first((match) => match.graze(6)))],
  repulsor: [
    gives([true, false], [false, false], (match) =>
      [1, 2].map(() => clears({ x: 300, y: 560 }, () => match.graze(1))(match)),
    ),
  ],
  'black-hole': [
    gives(
      true,
      false,
      (match) => [match.target({ x: 310, y: 150 }), clears({ x: 240, y: 200 }, () => match.bomb())(match)][1],
      { bombs: 1 },
    ),
  ],
  fireworks: [
    reaches(
      first((match) => match.bomb()),
      { bombs: 1 },
    ),
  ],
  overdrive: [
    times(
      2,
      after((match) => match.bomb().run(10), 420),
      { bombs: 1 },
    ),
    unchanged(
      after((match) => match.bomb().run(seconds(9)), 120),
      { bombs: 1 },
    ),
  ],
  'spare-hull': [
    gives(
      4,
      3,
      livesAfter((match) => match.run(60)),
    ),
  ],
  revenge: [
    reaches(first((match) => match.strike())),
    {
      ...gives(
        true,
        false,
        clears({ x: 400, y: 560 }, (match) => match.strike()),
      ),
      isIdle: true,
    },
  ],
  'last-stand': [times(1.7, damage(AHEAD), { lives: 1 }), unchanged(damage(AHEAD), { lives: 2 })],

  // Where the wingmate's shots hit too, they do half of the damage.
  tether: [565, 150].map((y) => reaches(damage({ x: 140, y }), withMate(FAR_MATE))),
  lens: [times(1.25, damage(AHEAD), withMate({ x: 240, y: 420 })), unchanged(damage(AHEAD), withMate(FAR_MATE))],
  aura: [
    gives([3, 2], [2, 1], (match) => [1, 2].map(() => match.strike(1).view.seats[1].hp), withMate(CLOSE_MATE)),
    gives(
      3,
      2,
      livesAfter((match) => match.strike()),
      withMate(CLOSE_MATE),
    ),
    unchanged(
      (match) =>
        match
          .strike(0)
          .strike(1)
          .view.seats.map(({ hp }) => hp),
      withMate(FAR_MATE),
    ),
  ],
  lifeline: [
    gives(
      SeatStatus.playing,
      SeatStatus.down,
      (match) => match.strike(1).run(seconds(7)).view.seats[1].status,
      withMate(FAR_MATE, { lives: 1 }),
    ),
    unchanged((match) => match.strike(0).run(seconds(7)).seat.status, withMate(FAR_MATE, { lives: 1 })),
  ],
  formation: [times(1.3, damage(AHEAD), withMate(CLOSE_MATE)), unchanged(damage(AHEAD), withMate(FAR_MATE))],
  crossfire: [times(1.15, damage(AHEAD), withMate({ x: 240, y: 600 })), unchanged(damage(AHEAD), withMate(FAR_MATE))],
  turret: [times(1.275, damage({ x: 40, y: 200 }), withMate(FAR_MATE))],
  rally: [reaches(damage({ x: 140, y: 110 }), withMate(FAR_MATE))],
  'high-five': [reaches(damage(ASIDE), withMate({ x: 210, y: 560 })), unchanged(damage(ASIDE), withMate(CLOSE_MATE))],
  relay: [
    reaches(
      first((match) => match.bomb()),
      withMate({ x: 440, y: 100 }, { bombs: 1 }),
    ),
    {
      ...gives(
        true,
        false,
        clears({ x: 440, y: 180 }, (match) => match.bomb()),
        withMate({ x: 440, y: 100 }, { bombs: 1 }),
      ),
      isIdle: true,
    },
  ],
  avenger: [
    times(
      2,
      after((match) => match.strike(1).run(20), 420),
      withMate(FAR_MATE),
    ),
    unchanged(
      after((match) => match.strike(0), 120),
      withMate(FAR_MATE),
    ),
  ],
  'supply-line': [
    gives(
      [1, 1],
      [0, 0],
      (match) => match.run(upgradeOf('supply-line').charge.full).view.seats.map(bombsOf),
      withMate(CLOSE_MATE),
    ),
    unchanged((match) => match.run(upgradeOf('supply-line').charge.full).view.seats.map(bombsOf), withMate(FAR_MATE)),
  ],

  thunderstorm: [reaches(damage({ x: 20, y: 80 }))],
  pinball: [reaches(damage(AHEAD, { x: 420, y: 420 }))],
  hive: [exceeds(2, damage(ASIDE))],
  'sun-lance': [exceeds(1.3, damage(AHEAD))],
  sawstorm: [reaches(damage({ x: 30, y: 300 }))],
  wildfire: [reaches(damage(AHEAD, ASIDE, { x: 440, y: 200 }))],
  prism: [reaches(damage({ x: 110, y: 40 }), withMate(FAR_MATE))],
};

export const halvesOf = (id) => upgradeOf(id).evolvesFrom?.map((half) => half.id) ?? [];
