import { expect, test } from 'vitest';
import { TWISTS } from '../../shared/games/expedition/ids.ts';
import { expedition } from '../../shared/games/expedition/index.ts';
import { VirtualNet } from '../support/virtual-net.ts';

/** What a WebSocket and Colyseus add to each of the 20 patches in a second. */
const FRAMING_BYTES_PER_SECOND = 20 * 5;
const SECONDS = 50;

test.each([...TWISTS, 'boss'])(
  'each of eight players with late builds downloads under 3 kB a second in %s',
  (practice) => {
    const links = Array(8).fill({ lagMs: 50, jitterMs: 10, hertz: 30 });
    const net = new VirtualNet(expedition, links, { options: { practice, sector: '12' } }).run(2);
    const before = net.players[0].downBytes;
    net.run(SECONDS);
    const rate = Math.round((net.players[0].downBytes - before) / SECONDS) + FRAMING_BYTES_PER_SECOND;
    console.log(`${practice}: ${rate} bytes a second`);
    expect(net.match.state.outcome).toBe('');
    expect(rate).toBeLessThanOrEqual(3000);
  },
);
