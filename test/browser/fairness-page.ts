// Runs in a browser. It plays over a bad link on a virtual clock, so a slow machine changes nothing, and draws on a real canvas.
import { games } from '../../client/games/registry.ts';
import { GameCanvas } from '../../client/render/game-canvas.ts';
import { NEAR_TICKS } from '../../shared/net/hit-audit.ts';
import { EventType } from '../../shared/sim/events.ts';
import { HURTING_OPTIONS, STALL, VirtualNet, watchSteps } from '../support/virtual-net.ts';

const HERTZ = 30;
const PIXELS_PER_UNIT = 0.5;
const MIN_PIXELS = 6;
/** In any one channel, of 255. A faint glow or a shadow is less. */
const MIN_CONTRAST = 64;

let created: Promise<GameCanvas>;

/** It wanders into danger, and holds no button. */
function wander({ rules: { field } }, _seat, _body, tick) {
  return {
    x: field.width * (0.5 + 0.4 * Math.sin(tick / 70)),
    y: field.height * (0.5 + 0.2 * Math.sin(tick / 45)),
    buttons: 0,
  };
}

/** The same arguments give the same match, frame for frame. */
function play(rules, { seconds, ...setup }, onFrame) {
  const link = { lagMs: 300, jitterMs: 20, stall: STALL, hertz: HERTZ, controller: wander };
  // A versus game's bullets come from a rival.
  const rivals = rules.minPlayers > 1 ? [{ skill: 'ace' }] : [];
  const net = new VirtualNet(rules, [link, ...rivals], { options: HURTING_OPTIONS[rules.id], ...setup });
  // In a game that one touch ends, the touches on the ticks after it would not be new hits.
  for (const seat of net.match.view.seats) if (seat.hp > 1) seat.hp = 50;
  net.players[0].onFrame = (frame) => onFrame(frame, net.nowMs);
  return net.run(seconds);
}

const idOf = (hazard) => hazard.id ?? hazard.state.id;

function viewWith(view, isKept) {
  return Object.assign(Object.create(view), {
    actors: view.actors.filter(isKept),
    volleys: view.volleys.filter(isKept),
  });
}

/** Each hit's tick, with where the server had the ship and what it found touching it. */
function findHits(rules, run) {
  const touches = new Map();
  const watched = watchSteps(rules, (seat, from, to, tick, view) => {
    if (seat.index > 0 || !rules.isTouched(view, seat, from, to, tick)) return;
    const touchesAlone = (hazard) =>
      rules.isTouched(
        viewWith(view, (other) => other === hazard),
        seat,
        from,
        to,
        tick,
      );
    const culprits = [...view.actors, ...view.volleys].filter(touchesAlone).map(idOf);
    const isEnemy = view.actors.some(({ id }) => culprits.includes(id));
    touches.set(tick, { tick, ship: { ...to }, culprits, isEnemy, isDrawn: false });
  });
  const hits = [];
  play(watched, run, ({ events }) => {
    for (const { type, tick, seat } of events) if (type === EventType.hit && seat === 0) hits.push(touches.get(tick));
  });
  return hits;
}

/** The pixels within `reach` of the ship's centre on each axis. */
function readAround(gameCanvas, ship, reach) {
  const { canvas } = gameCanvas;
  // The field may be only a part of the picture.
  const { left, top, right } = canvas.getBoundingClientRect();
  const corner = gameCanvas.toField(left, top);
  const scale = canvas.width / (gameCanvas.toField(right, top).x - corner.x);
  const [x, y] = [ship.x - corner.x, ship.y - corner.y];
  const [width, height] = reach.map((half) => Math.ceil(2 * half * scale));
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  copy.drawImage(canvas, -Math.round((x - reach[0]) * scale), -Math.round((y - reach[1]) * scale));
  return copy.getImageData(0, 0, width, height).data;
}

/** Counts the pixels that change when the hazard is left out, and that stay the same when it is not. */
function countOwed(drawn, redrawn, without) {
  const gap = (other, at) =>
    Math.max(...[0, 1, 2].map((channel) => Math.abs(drawn[at + channel] - other[at + channel])));
  let count = 0;
  for (let at = 0; at < drawn.length; at += 4) if (gap(redrawn, at) < 8 && gap(without, at) >= MIN_CONTRAST) count++;
  return count;
}

/**
 * Plays twice: to learn what hit the ship, and then to look for it in the frames near each hit.
 * `hazardDelayTicks` draws everything but the ships that far in the past, as most networked games do.
 */
export async function lookForHits(gameId, { reach, enemyReach = reach, hazardDelayTicks = 0, ...run }) {
  const game = games.find(({ rules }) => rules.id === gameId);
  const { field } = game.rules;
  const hits = findHits(game.rules, run);

  created ??= GameCanvas.create();
  const gameCanvas = await created;
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = `position: fixed; width: ${field.width * PIXELS_PER_UNIT}px; height: ${field.height * PIXELS_PER_UNIT * (game.pictureFor ? 1.5 : 1)}px`;
  gameCanvas.mount(host);
  gameCanvas.show(game, await game.loadRenderer(), { silent: true, hideHud: true });

  const net = play(game.rules, run, (trueFrame, nowMs) => {
    const frame = { ...trueFrame, tick: trueFrame.tick - hazardDelayTicks };
    gameCanvas.compose(frame, nowMs);
    const still = { ...frame, events: [], ships: frame.ships.map((ship) => ({ ...ship, steps: [] })) };
    still.ownShips = still.ships.slice(0, 1);
    for (const hit of hits) {
      if (hit.isDrawn || trueFrame.tick <= hit.tick - 1 || trueFrame.tick > hit.tick + NEAR_TICKS) continue;
      const read = (instead) => {
        if (instead) gameCanvas.compose(instead, nowMs);
        gameCanvas.paint();
        return readAround(gameCanvas, hit.ship, hit.isEnemy ? enemyReach : reach);
      };
      const drawn = read();
      const without = read({
        ...still,
        view: viewWith(frame.view, (hazard) => !hit.culprits.includes(idOf(hazard))),
      });
      hit.isDrawn = countOwed(drawn, read(still), without) >= MIN_PIXELS;
    }
  });
  return {
    hits: hits.length,
    undrawnHits: hits.filter(({ isDrawn }) => !isDrawn).length,
    counted: net.predictionStats,
  };
}
