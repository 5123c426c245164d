import { inflateSync } from 'fflate';
import type { Input, Intent } from '../protocol/input.ts';
import { MAX_SEATS_PER_MATCH } from '../sim/scene.ts';
import { damaged } from './problem.ts';

// The tape lists what was done to a match, in order, one byte for each operation. An input's fields go into columns
// of their own, with the target as a change from the seat's last one, so that deflate finds like next to like.
// A segment is: the number of operations (2 bytes), the operations, the input columns, and the hashes (4 bytes each).

/** The high half of an operation's byte. The low half is the seat. */
export const Op = { input: 0x00, step: 0x10, check: 0x20, join: 0x30, leave: 0x40, stop: 0x50 } as const;
const SEAT_MASK = 0x0f;

const Column = { lag: 0, buttons: 1, highBits: 2, lowX: 3, lowY: 4 } as const;
const COLUMN_COUNT = 5;
const COUNT_BYTES = 2;
const HASH_BYTES = 4;
const OPS_PER_SEGMENT = 8192;
const MAX_SEGMENT_BYTES = COUNT_BYTES + OPS_PER_SEGMENT * (1 + COLUMN_COUNT);
/** A target has 12 bits and starts here, as on the wire. */
const MIN_TARGET = -1024;

/** A change, wrapped to 12 bits and folded so that small ones of either sign are small numbers. */
function fold(change: number): number {
  const wrapped = (change << 20) >> 20;
  return (wrapped << 1) ^ (wrapped >> 31);
}

function unfold(from: number, folded: number): number {
  return ((from - MIN_TARGET + ((folded >> 1) ^ -(folded & 1))) & 0xfff) + MIN_TARGET;
}

/** Fills one fixed buffer, and hands over a copy whenever it is full. Writing an input allocates nothing. */
export class TapeWriter {
  private readonly ops = new Uint8Array(OPS_PER_SEGMENT);
  private readonly columns = new Uint8Array(OPS_PER_SEGMENT * COLUMN_COUNT);
  private readonly lastX = new Int16Array(MAX_SEATS_PER_MATCH);
  private readonly lastY = new Int16Array(MAX_SEATS_PER_MATCH);
  private hashes: number[] = [];
  private opCount = 0;
  private inputCount = 0;

  constructor(private readonly onSegment: (segment: Uint8Array) => void) {}

  write(op: number, seatIndex = 0): void {
    this.ops[this.opCount++] = op | seatIndex;
    if (this.opCount === OPS_PER_SEGMENT) this.flush();
  }

  writeInput(worldTick: number, seatIndex: number, { tick, x, y, buttons }: Input): void {
    const { columns, lastX, lastY } = this;
    const changeX = fold(x - (lastX[seatIndex] as number));
    const changeY = fold(y - (lastY[seatIndex] as number));
    lastX[seatIndex] = x;
    lastY[seatIndex] = y;
    const row = this.inputCount++;
    columns[Column.lag * OPS_PER_SEGMENT + row] = worldTick - tick;
    columns[Column.buttons * OPS_PER_SEGMENT + row] = buttons;
    columns[Column.highBits * OPS_PER_SEGMENT + row] = ((changeX >> 8) << 4) | (changeY >> 8);
    columns[Column.lowX * OPS_PER_SEGMENT + row] = changeX;
    columns[Column.lowY * OPS_PER_SEGMENT + row] = changeY;
    this.write(Op.input, seatIndex);
  }

  writeCheck(hash: number): void {
    this.hashes.push(hash);
    this.write(Op.check);
  }

  flush(): void {
    const { opCount, inputCount, hashes } = this;
    if (opCount === 0) return;
    const columnsAt = COUNT_BYTES + opCount;
    const hashesAt = columnsAt + inputCount * COLUMN_COUNT;
    const segment = new Uint8Array(hashesAt + hashes.length * HASH_BYTES);
    const view = new DataView(segment.buffer);
    view.setUint16(0, opCount);
    segment.set(this.ops.subarray(0, opCount), COUNT_BYTES);
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const start = column * OPS_PER_SEGMENT;
      segment.set(this.columns.subarray(start, start + inputCount), columnsAt + column * inputCount);
    }
    for (const [index, hash] of hashes.entries()) view.setUint32(hashesAt + index * HASH_BYTES, hash);
    this.opCount = 0;
    this.inputCount = 0;
    this.hashes = [];
    this.onSegment(segment);
  }
}

export type TapeItem =
  | { readonly op: typeof Op.input; readonly seatIndex: number; readonly lagTicks: number; readonly intent: Intent }
  | { readonly op: typeof Op.check; readonly hash: number }
  | { readonly op: typeof Op.step | typeof Op.join | typeof Op.leave | typeof Op.stop; readonly seatIndex: number };

/** Holds one inflated segment at a time. */
export function* readTape(segments: readonly Uint8Array[]): Generator<TapeItem, undefined> {
  const lastX = new Int16Array(MAX_SEATS_PER_MATCH);
  const lastY = new Int16Array(MAX_SEATS_PER_MATCH);
  for (const deflated of segments) {
    const { view, ops, inputCount, columnsAt, hashesAt } = openSegment(deflated);
    let row = 0;
    let hashCount = 0;
    const cell = (column: number): number => view.getUint8(columnsAt + column * inputCount + row);
    for (const byte of ops) {
      const op = byte & ~SEAT_MASK;
      const seatIndex = byte & SEAT_MASK;
      if (op === Op.input) {
        const highBits = cell(Column.highBits);
        const x = unfold(lastX[seatIndex] as number, ((highBits >> 4) << 8) | cell(Column.lowX));
        const y = unfold(lastY[seatIndex] as number, ((highBits & 15) << 8) | cell(Column.lowY));
        lastX[seatIndex] = x;
        lastY[seatIndex] = y;
        yield { op, seatIndex, lagTicks: cell(Column.lag), intent: { x, y, buttons: cell(Column.buttons) } };
        row++;
      } else if (op === Op.check) {
        yield { op, hash: view.getUint32(hashesAt + HASH_BYTES * hashCount++) };
      } else if (op === Op.step || op === Op.join || op === Op.leave || op === Op.stop) {
        yield { op, seatIndex };
      } else {
        throw damaged('it holds an unknown operation');
      }
    }
  }
}

interface Segment {
  readonly view: DataView;
  readonly ops: Uint8Array;
  readonly inputCount: number;
  readonly columnsAt: number;
  readonly hashesAt: number;
}

function openSegment(deflated: Uint8Array): Segment {
  const bytes = inflateSegment(deflated);
  if (bytes.length > MAX_SEGMENT_BYTES) throw damaged('a part of it unpacks to more than any match records');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const columnsAt = COUNT_BYTES + (bytes.length < COUNT_BYTES ? 0 : view.getUint16(0));
  const ops = bytes.subarray(COUNT_BYTES, columnsAt);
  const countOf = (op: number): number => ops.reduce((count, byte) => count + Number((byte & ~SEAT_MASK) === op), 0);
  const inputCount = countOf(Op.input);
  const hashesAt = columnsAt + inputCount * COLUMN_COUNT;
  if (ops.length > OPS_PER_SEGMENT || bytes.length !== hashesAt + countOf(Op.check) * HASH_BYTES) {
    throw damaged('a part of it has the wrong length');
  }
  return { view, ops, inputCount, columnsAt, hashesAt };
}

/** Given `out`, fflate never grows it. The spare byte tells a segment that fits from one that was cut off. */
function inflateSegment(deflated: Uint8Array): Uint8Array {
  try {
    return inflateSync(deflated, { out: new Uint8Array(MAX_SEGMENT_BYTES + 1) });
  } catch {
    throw damaged('a part of it cannot be unpacked');
  }
}
