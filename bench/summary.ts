import { sum } from './scenarios.ts';

export interface Sample {
  readonly cpuMsPerRoomSecond: number;
  /** For each player. */
  readonly downBytesPerSecond: number;
  readonly upBytesPerSecond: number;
  readonly rssMb: number;
}

/** The means of the windows. A median would leave out the garbage collections that fall in only some of them. */
export interface ServerCost extends Sample {
  /** The CPU time of every window, in order. */
  readonly cpuWindows: readonly number[];
  /** Before any room. */
  readonly idleRssMb: number;
}

export function summarise(samples: readonly Sample[], idleRssMb: number): ServerCost {
  const all = (key: keyof Sample): number[] => samples.map((one) => one[key]);
  const cpu = all('cpuMsPerRoomSecond');
  return {
    cpuMsPerRoomSecond: hundredths(mean(cpu)),
    downBytesPerSecond: Math.round(mean(all('downBytesPerSecond'))),
    upBytesPerSecond: Math.round(mean(all('upBytesPerSecond'))),
    rssMb: Math.round(mean(all('rssMb'))),
    cpuWindows: cpu.map(hundredths),
    idleRssMb: Math.round(idleRssMb),
  };
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

function hundredths(value: number): number {
  return Number(value.toFixed(2));
}
