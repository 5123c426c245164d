// Runs in a browser. It puts the Campaign, or one layer of it, on a real canvas.
import { campaignGame } from '../../client/games/campaign/index.ts';
import * as campaignRenderer from '../../client/games/campaign/renderer.ts';
import { stamp } from '../../client/render/art.ts';
import { GameCanvas } from '../../client/render/game-canvas.ts';
import { BULLET_LOOKS } from '../../client/shooter/bullet-looks.ts';
import { STAGE_THEMES } from '../../client/shooter/stage-themes.ts';
import { LocalFrameSource } from '../../shared/net/local-frame-source.ts';
import { teamState } from '../../shared/shooter/fight/state.ts';
import { BULLET_RADII } from '../../shared/shooter/looks.ts';
import { HeadlessMatch } from '../../shared/sim/headless.ts';
import { luminances, mean } from './luminance.ts';

let created: Promise<GameCanvas>;

async function show(createRenderer, heightPixels, options = {}) {
  created ??= GameCanvas.create();
  const gameCanvas = await created;
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = `position: fixed; width: 480px; height: ${heightPixels}px`;
  gameCanvas.mount(host);
  gameCanvas.show(campaignGame, { createRenderer }, { silent: true, ...options });
  return gameCanvas;
}

/** The scenery's luminance on each tick: its mean, and what only a thousandth of it exceeds. */
export async function measureScenery(stageId, ticks, heightPixels) {
  const createRenderer = (ctx) => {
    const draw = STAGE_THEMES[stageId].scenery.create(ctx);
    return { draw: ({ tick }) => draw(tick) };
  };
  const gameCanvas = await show(createRenderer, heightPixels, { hideHud: true });
  return ticks.map((tick) => {
    gameCanvas.draw({ tick, ships: [], ownShips: [] }, 0);
    const sorted = luminances(gameCanvas.canvas).sort();
    return { mean: mean(sorted), brightest: sorted[Math.floor(0.999 * sorted.length)] };
  });
}

/** The mean luminance of the part that hurts, for the dimmest bullet. */
export function measureDimmestBullet() {
  const size = 8;
  const means = Object.entries(BULLET_LOOKS).map(([look, { art }]) => {
    const shape = look.split('-')[0];
    const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
    // The square that fits in the hit circle, or across a beam's bright middle.
    const half = shape === 'beam' ? art.width / 2 : BULLET_RADII[shape] / Math.SQRT2;
    stamp(canvas.getContext('2d'), art, size / 2, size / 2, size / 2 / half);
    return mean(luminances(canvas));
  });
  return Math.min(...means);
}

/** The banners shown for a match that was won with this score. */
export async function bannersOnWinning(score) {
  const match = HeadlessMatch.ofBots(campaignGame.rules, 1, { seed: 1 }).runTo(60);
  match.view.seats[0].score = score;
  match.state.outcome = 'won';
  const banners = [];
  const gameCanvas = await show((ctx) => {
    ctx.fx.banner = (title) => banners.push(title);
    return { draw() {} };
  }, 160);
  gameCanvas.draw(new LocalFrameSource(match.view, () => false).frameOn(match.state.tick));
  return banners;
}

/** What a renderer writes when it is made in the middle of a phase, and has seen none of its events. */
export async function wordsOnJoining(phases, { players, options, isImmortal, ownSeatIndex }) {
  const match = HeadlessMatch.ofBots(campaignGame.rules, players, { seed: 1, options });
  for (const seat of match.view.seats) match.bots.assign(seat, () => ({ x: 240, y: 420, buttons: 0 }));
  if (isImmortal) match.world.hurt = () => {};
  const written = {};
  for (const phase of phases) {
    while (teamState.of(match.state).phase !== phase && !match.isOver) match.step();
    match.runTo(match.state.tick + 100);
    const words = [];
    const gameCanvas = await show((ctx) => {
      const write = ctx.write.bind(ctx);
      ctx.write = (text, ...rest) => words.push(text) && write(text, ...rest);
      return campaignRenderer.createRenderer(ctx);
    }, 160);
    gameCanvas.draw(new LocalFrameSource(match.view, () => false).frameOn(match.state.tick, ownSeatIndex));
    written[phase] = words;
  }
  return written;
}
