// Runs in a browser. It puts Expedition on a real canvas, with chosen builds.
import { expeditionGame } from '../../client/games/expedition/index.ts';
import * as expeditionRenderer from '../../client/games/expedition/renderer.ts';
import { ICON_SIZE, iconOf } from '../../client/games/expedition/upgrades/icons.ts';
import { UpgradeLayer } from '../../client/games/expedition/upgrades/layer.ts';
import { stamp } from '../../client/render/art.ts';
import { GameCanvas } from '../../client/render/game-canvas.ts';
import { Backdrop } from '../../client/shooter/fight/backdrop.ts';
import { PlayerShips } from '../../client/shooter/fight/player-ships.ts';
import { LocalFrameSource } from '../../shared/net/local-frame-source.ts';
import { TICK_MS } from '../../shared/protocol/timing.ts';
import { shipState } from '../../shared/shooter/fight/state.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { idle } from '../support/match.ts';
import { withBuilds } from '../upgrades/late-builds.ts';
import { luminances, mean } from './luminance.ts';

export { buildOf } from '../../shared/games/expedition/upgrades/index.ts';
export { measureDimmestBullet } from './campaign-page.ts';

let created: Promise<GameCanvas>;

/** Plays a match of bots up to a tick, and draws its last `drawnTicks`. The first seat is the page's own. */
export async function show(
  builds,
  { tick, options, seed = 1, height = 640, drawnTicks = 120, createRenderer, prepare },
) {
  created ??= GameCanvas.create();
  const gameCanvas = await created;
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = `position: fixed; width: ${0.75 * height}px; height: ${height}px`;
  gameCanvas.mount(host);
  gameCanvas.show(expeditionGame, createRenderer ? { createRenderer } : expeditionRenderer, {
    silent: true,
    hideHud: !!createRenderer,
  });
  const match = HeadlessMatch.ofBots(withBuilds(builds), builds.length, { seed, options }, 'average');
  match.world.hurt = () => {};
  prepare?.(match);
  match.runTo(tick - drawnTicks);
  const frames = new LocalFrameSource(match.view, () => {
    match.step();
    return true;
  });
  const shown = {
    gameCanvas,
    match,
    advance(ticks) {
      for (let left = ticks; left > 0; left -= 2) {
        shown.frame = frames.frameOn(match.state.tick + Math.min(2, left), 0);
        gameCanvas.compose(shown.frame, shown.frame.tick * TICK_MS);
      }
      gameCanvas.paint();
      return shown;
    },
  };
  return shown.advance(drawnTicks);
}

/** The two icons that look most alike at 24 px and without colour, and the mean difference of their lightness. */
export function closestIcons(ids) {
  const size = 24;
  const pictures = ids.map((id) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const brush = canvas.getContext('2d');
    brush.fillRect(0, 0, size, size);
    stamp(brush, iconOf(id), size / 2, size / 2, size / ICON_SIZE);
    return luminances(canvas).map(Math.sqrt);
  });
  const pairs = ids.flatMap((id, first) =>
    ids.slice(0, first).map((other, second) => ({
      ids: [id, other],
      difference: mean(pictures[first].map((value, pixel) => Math.abs(value - pictures[second][pixel]))),
    })),
  );
  return pairs.sort((a, b) => a.difference - b.difference)[0];
}

/** How many pixels each upgrade's part changes in the picture of one ship, whose hull may cover some of it. */
export async function partPixels(ids, ship) {
  const pictureWith = async (build) => {
    const { gameCanvas } = await show([build], {
      tick: 4,
      drawnTicks: 2,
      height: 320,
      prepare(match) {
        shipState.of(match.view.seats[0]).ship = ship;
        match.bots.assign(match.view.seats[0], idle);
      },
      createRenderer(ctx) {
        const ships = new PlayerShips(ctx, new UpgradeLayer(ctx));
        ctx.fx.emit = () => {};
        return {
          draw(frame) {
            ships.draw(frame);
            ctx.layers.shots.count = 0;
          },
        };
      },
    });
    return luminances(gameCanvas.canvas, [100, 262, 40, 40]).map(Math.sqrt);
  };
  const bare = await pictureWith([]);
  const counts = {};
  for (const id of ids)
    counts[id] = (await pictureWith([id])).filter((value, at) => Math.abs(value - bare[at]) > 0.08).length;
  return counts;
}

/**
 * The scenery with every shot and effect of the upgrades on it, at several moments: the luminances that only a thousandth
 * and a twentieth of it exceed. And with the ships too: that of the page's own hull, and of the square around it.
 */
export async function measureGlare(builds, setup, moments) {
  let drawsShips = false;
  const shown = await show(builds, {
    ...setup,
    createRenderer(ctx) {
      const parts = [new Backdrop(ctx), new PlayerShips(ctx, new UpgradeLayer(ctx))];
      return {
        draw(frame) {
          for (const part of parts) part.draw(frame);
          if (!drawsShips) ctx.layers.ships.count = 0;
        },
      };
    },
  });
  const { canvas } = shown.gameCanvas;
  return Array.from({ length: moments }, () => {
    drawsShips = false;
    shown.advance(40);
    const sorted = luminances(canvas).sort();
    drawsShips = true;
    const [{ x, y }] = shown.advance(1).frame.ownShips;
    const around = (half) => mean(luminances(canvas, [x - half, y - half, 2 * half, 2 * half].map(Math.round)));
    return {
      brightest: sorted[Math.floor(0.999 * sorted.length)],
      bright: sorted[Math.floor(0.95 * sorted.length)],
      hull: around(8),
      around: around(48),
    };
  });
}
