// Runs in a browser. It plays what one player received through the page's netcode and canvas, so that nothing else
// allocates while they are measured.
import { Decoder } from '@colyseus/schema';
import { findGame } from '../../client/games/registry.ts';
import { GameCanvas } from '../../client/render/game-canvas.ts';
import { MatchClient } from '../../shared/net/match-client.ts';
import { MatchSchema } from '../../shared/protocol/match-schema.ts';
import { TICK_MS } from '../../shared/protocol/timing.ts';
import { LAG_MS, wander } from './allocation-player.ts';

/** Returns a function that plays so many more seconds, at 60 frames each. */
export async function prepare(recorded) {
  const patches = recorded.map(({ arrivalMs, bytes }) => ({ arrivalMs, bytes: Uint8Array.from(bytes) }));
  const game = findGame('campaign');
  const gameCanvas = await GameCanvas.create();
  document.body.innerHTML = '<div style="position: relative; width: 480px; height: 640px"></div>';
  gameCanvas.mount(document.querySelector('div'));
  gameCanvas.show(game, await game.loadRenderer(), { hasCards: true });
  const decoder = new Decoder(new MatchSchema());
  const seats = [0];
  let client: MatchClient;
  let next = 0;
  let frame = 0;
  return (seconds, isPainted) => {
    // Fewer pixels are quicker to draw in software, and take the same calls.
    Object.assign(gameCanvas.canvas, { width: 24, height: 32 });
    let bullets = 0;
    for (const end = frame + 60 * seconds; frame < end; frame++) {
      // Like a real screen's, the frames fall between ticks.
      const nowMs = (frame + 0.37) * TICK_MS;
      for (; patches[next].arrivalMs <= nowMs; next++) {
        decoder.decode(patches[next].bytes);
        client ??= new MatchClient(game.rules, decoder.state, { roundTripMs: () => LAG_MS, sendInputs() {} });
        client.onPatch(nowMs, seats);
      }
      if (!client) continue;
      client.advance(nowMs, wander);
      if (isPainted) gameCanvas.draw(client.frame(nowMs), nowMs);
      else gameCanvas.compose(client.frame(nowMs), nowMs);
      if (frame % 60 === 0) bullets += client.view.countBullets(client.state.tick);
    }
    return { ...client.predictionStats, meanBullets: bullets / seconds };
  };
}
