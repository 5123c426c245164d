import { connect, type Socket } from 'node:net';
import { Protocol } from '@colyseus/core';
import fc from 'fast-check';
import { WebSocket } from 'ws';
import { encodeCouchInputs, encodeInputs } from '../../shared/protocol/input.ts';
import { Channel } from '../../shared/protocol/messages.ts';
import { ADMIN, ADMIN_TOKEN, type TestServer } from '../support/server.ts';
import { enter, joinOptions, matchmake, startClassic, takeSeat, times } from './support.ts';

type Case =
  | { kind: 'request'; bytes: Buffer }
  /** A well-formed WebSocket message, or bytes written under the WebSocket's own framing. */
  | { kind: 'message' | 'wire'; bytes: Buffer; asHost: boolean };

const SENDERS = 4;
const BATCH = 500;

const noise = (maxLength: number) => fc.uint8Array({ minLength: 1, maxLength, size: 'max' }).map(Buffer.from);
const oddText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('', '__proto__', 'constructor', '%', '..%2f', '[', 'https, http', '-1', '1e999', 'x'.repeat(3000)),
);
const oddValue = fc.oneof(oddText, fc.jsonValue({ maxDepth: 3 }), fc.boolean(), fc.integer({ min: -2, max: 9 }));

/** Half are left whole, so that the wrong values in them get past the parsers. */
function damaged(whole: fc.Arbitrary<Buffer>): fc.Arbitrary<Buffer> {
  const damage = fc.tuple(whole, fc.nat(), noise(4), fc.boolean()).map(([bytes, place, junk, isCut]) => {
    const at = place % bytes.length;
    return Buffer.concat([bytes.subarray(0, at), junk, bytes.subarray(isCut ? bytes.length : at + 1)]);
  });
  return fc.oneof(whole, damage);
}

const words = (text: string) => fc.constantFrom(...text.split(' '));
const fields = (names: string) => fc.dictionary(words(names), oddValue, { maxKeys: 3 });

const anyCommand = fc
  .tuple(
    words(
      'ready assist pickGame colour rename emote select option cupPicks start retry lobby pause addBot remove makeHost lock addPlayer unplugged leave',
    ),
    fields(
      'type ready assist game colour name emote selection key value games paused skill memberId locked from player insteadOf unplugged',
    ),
  )
  .map(([type, rest]) => ({ type, ...rest }));
const memberId = fc.integer({ min: 1, max: 12 }).map((number) => `m${number}`);
/** Well formed, so that couches really grow and shrink. Most of the ids are somebody else's. */
const couchCommand = fc.record(
  {
    type: words('addPlayer addPlayer unplugged leave rename'),
    player: fc.nat(6),
    name: oddText,
    unplugged: fc.boolean(),
    from: memberId,
    insteadOf: memberId,
  },
  { requiredKeys: ['type', 'player', 'name', 'unplugged'] },
);
const command = fc
  .oneof(anyCommand, anyCommand, couchCommand)
  .map((sent) =>
    Buffer.concat([Buffer.of(Protocol.ROOM_DATA_BYTES, Channel.command), Buffer.from(JSON.stringify(sent))]),
  );
const input = fc.record({ tick: fc.nat(70_000), x: fc.integer(), y: fc.integer(), buttons: fc.nat(255) });
const inputs = fc
  .tuple(fc.nat(3), fc.array(input, { maxLength: 70, size: 'max' }))
  .map(([serial, list]) => Buffer.of(Protocol.ROOM_DATA_BYTES, Channel.input, ...encodeInputs(serial, list)));
const couchInputs = fc
  .tuple(fc.nat(3), fc.array(fc.record({ seat: fc.nat(9), inputs: fc.array(input) }), { maxLength: 5 }))
  .map(([serial, parts]) =>
    Buffer.of(Protocol.ROOM_DATA_BYTES, Channel.couchInput, ...encodeCouchInputs(serial, parts)),
  );
const anyOpcode = fc.tuple(fc.nat(31), noise(24)).map(([opcode, rest]) => Buffer.of(opcode, ...rest));
const oversized = fc.integer({ min: 4000, max: 70_000 }).map((length) => Buffer.alloc(length, length));
const message = fc.oneof(
  damaged(command),
  damaged(command),
  damaged(inputs),
  damaged(couchInputs),
  anyOpcode,
  fc.oneof(noise(64), oversized),
);

function requests(code: string): fc.Arbitrary<Buffer> {
  const get = words(
    `/ /?room= /assets/ /healthz /api/info /api/replays/ /api/leaderboard/classic?players= /p/${code}?sessionId=`,
  );
  const line = fc.oneof(
    fc
      .tuple(words('GET GET HEAD OPTIONS CONNECT PUT'), get, oddText)
      .map(([verb, path, rest]) => `${verb} ${path}${rest}`),
    words(`create/game joinById/${code} joinById/% reconnect/${code}`).map((path) => `POST /matchmake/${path}`),
  );
  const headerName = words(
    'Host Origin Referer Range Accept-Encoding Content-Type Content-Encoding Transfer-Encoding Expect If-None-Match ' +
      'X-Forwarded-For X-Forwarded-Proto X-Forwarded-Host X-Forwarded-Prefix Sec-WebSocket-Key',
  );
  const upgrade = fc.constantFrom({}, {}, { Connection: 'Upgrade', Upgrade: 'websocket' });
  const body = fields('compatibility name key resume player screen password __proto__ toString').map((odd) =>
    joinOptions({ key: 'fuzzer', ...odd }),
  );
  const whole = fc.tuple(line, upgrade, fc.dictionary(headerName, oddText, { maxKeys: 2 }), body);
  return damaged(
    whole.map(([start, upgrading, odd, json]) => {
      const usual = { Host: 'localhost', Connection: 'close', 'Content-Type': 'application/json' };
      const headers = Object.entries({ ...usual, 'Content-Length': Buffer.byteLength(json), ...upgrading, ...odd });
      // With the token, the limits on one address do not hide what lies behind them.
      const lines = [`Authorization: Bearer ${ADMIN_TOKEN}`, ...headers.map((header) => header.join(': '))];
      return Buffer.from(`${start} HTTP/1.1\r\n${lines.join('\r\n')}\r\n\r\n${json}`);
    }),
  );
}

function closed(socket: Socket | WebSocket): Promise<void> {
  return new Promise((resolve) => socket.on('error', () => {}).once('close', () => resolve()));
}

/** Sends one case at a time, and waits until the server has dealt with it, so that none is lost on a closed socket. */
class Sender {
  /** One key for each sender, so that the places it drops do not fill the room. */
  private readonly options = joinOptions();
  private connection: { socket: WebSocket; wire: Socket } | undefined;

  constructor(
    private readonly server: TestServer,
    private readonly code: string,
  ) {}

  async send(next: Case): Promise<void> {
    if (next.kind === 'request') return closed(connect(this.server.port, '127.0.0.1').resume().end(next.bytes));
    if (this.connection?.socket.readyState !== WebSocket.OPEN) this.connection = await this.open(next.asHost);
    const { socket, wire } = this.connection;
    await new Promise((resolve) => {
      socket.removeAllListeners('pong').removeAllListeners('close').on('pong', resolve).on('close', resolve);
      if (next.kind === 'wire') wire.end(next.bytes);
      else socket.send(next.bytes, () => socket.ping());
    });
  }

  close(): void {
    this.connection?.socket.terminate();
  }

  private async open(asHost: boolean): Promise<{ socket: WebSocket; wire: Socket }> {
    const { url } = this.server;
    const reservation = await matchmake(url, asHost ? 'create/game' : `joinById/${this.code}`, ADMIN, this.options);
    return takeSeat(url, reservation, ADMIN);
  }
}

/** Settings for the server under test. Rooms that the fuzzer abandons close soon, and cannot fill it. */
export const FUZZED_SERVER = { TRUST_PROXY: 'loopback', HOLD_SECONDS: '1', MAX_ROOMS: '5000', LOG_LEVEL: 'warn' };

/** Sends `count` generated requests and frames to the test's own server: the same ones for the same seed. */
export async function fuzz(server: TestServer, count: number, seed: number): Promise<void> {
  const keeper = await enter(server.url, undefined, ADMIN);
  await startClassic(keeper);
  const name = keeper.you?.name;
  const asHost = fc.nat(3).map((roll) => roll === 0);
  const cases: fc.Arbitrary<Case> = fc.oneof(
    { weight: 4, arbitrary: fc.record({ kind: fc.constant('request'), bytes: requests(keeper.code) }) },
    { weight: 5, arbitrary: fc.record({ kind: fc.constant('message'), bytes: message, asHost }) },
    { weight: 1, arbitrary: fc.record({ kind: fc.constant('wire'), bytes: noise(32), asHost }) },
  );
  const senders = Array.from({ length: SENDERS }, () => new Sender(server, keeper.code));
  for (let sent = 0; sent < count; sent += BATCH) {
    if (keeper.state.phase !== 'match') keeper.send({ type: 'start' });
    const batch = fc.sample(cases, { seed: seed + sent, numRuns: Math.min(BATCH, count - sent) }).values();
    await times(SENDERS, async (index) => {
      for (const next of batch) await senders[index]?.send(next);
    });
  }
  for (const sender of senders) sender.close();
  if (keeper.you?.name !== name) throw new Error('Somebody else has renamed or removed a player in the fuzzed room');
  if (keeper.status !== 'online') throw new Error(`A player in the fuzzed room was dropped: ${keeper.problem}`);
  keeper.leave();
}
