import { homedir } from 'node:os';
import { resolve } from 'node:path';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';
import { PACKAGE_ROOT } from '../base/package.ts';
import { StartError } from '../base/start-error.ts';
import { wholeNumber } from '../base/whole-number.ts';
import { DEFAULT_KEPT_LIMITS, type KeptLimits } from '../store/kept-rooms.ts';
import { DEFAULT_RETENTION, type Retention } from '../store/retention.ts';
import { findComposePassword } from './compose.ts';
import { type Environment, type GatheredSettings, gatherSettings, settingsFiles } from './sources.ts';

/** Whether to believe the forwarded address that `address` reports. `hop` is 0 for the socket's own peer. */
export type ProxyTrust = (address: string, hop: number) => boolean;

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be a URL such as ${example}` });
}

const ADDRESS_LIST = 'a list of addresses, subnets, loopback and uniquelocal';

/** Returns a function that says whether an address is on the list, or undefined if the list is malformed. */
function compileAddresses(text: string): ((address: string) => boolean) | undefined {
  try {
    const isListed = proxyAddr.compile(text.toLowerCase().match(/[^\s,]+/g) ?? []);
    return (address) => isListed(address, 0);
  } catch {
    return undefined;
  }
}

const proxyTrust = z.string().transform((text, context): ProxyTrust => {
  const trust: ProxyTrust | undefined = /^\d+$/.test(text) ? (_, hop) => hop < Number(text) : compileAddresses(text);
  if (!trust) context.addIssue(`must be the number of proxies, or ${ADDRESS_LIST}`);
  return trust ?? z.NEVER;
});

const addressList = z.string().transform((text, context) => {
  // A bare number would pass for an IPv4 address.
  const isListed = /^\d+$/.test(text) ? undefined : compileAddresses(text);
  if (!isListed) context.addIssue(`must be ${ADDRESS_LIST}`);
  return isListed ?? z.NEVER;
});

/** The browser supplies the scheme, so one that was typed is dropped. */
const publicAddress = z
  .string()
  .transform((text) => text.replace(/^(http|ws)s?:\/\//i, '').replace(/\/+$/, ''))
  .refine(
    (text) => /^[\w.:[\]-]+(\/[\w.~-]+)*$/.test(text) && URL.canParse(`http://${text}`),
    'must be a host, with a port and path if needed, such as games.example.com/arcade/game1',
  );

const pageUrl = url(/^https?$/, 'https://games.example.com/arcade/').transform((text) => {
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/*$/, '/');
});

/** `~` and `$HOME` arrive unexpanded from a `.env` file or from inside quotes. */
const folder = z
  .string()
  .transform((text) => text.replace(/^(~|\$HOME|\$\{HOME\}|%USERPROFILE%)(?=$|[\\/])/i, homedir))
  .refine((text) => !/^~|(^|[\\/])(\$[{A-Z]|%\w+%)/i.test(text), 'must be a path with no variable or ~user in it');

const secret = z.string().refine((text) => !/^\$(\{\w+\}|\(.+\))$/.test(text), {
  error: 'must be written out, since variables and commands are not expanded',
  abort: true,
});

const adminToken = secret
  .regex(/^[!-~]+$/, { error: 'must be printable ASCII with no spaces', abort: true })
  .refine(
    (text) => text.length >= 8 && !/^((.)\2*|\d{8,11}|password|changeme|disabled|<?admin.?token>?)$/i.test(text),
    'must be hard to guess, with at least 8 characters. "openssl rand -hex 16" makes one',
  );

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** docs/hosting.md says what each one means. */
const settings = z.object({
  PORT: wholeNumber(0, 65_535).default(2567),
  HOST: z.union([z.ipv4(), z.ipv6(), z.hostname()], 'must be an IP address or a host name').optional(),
  DATA_DIR: folder.default('data'),
  CLIENT_DIR: folder.default(resolve(PACKAGE_ROOT, 'dist/client')),
  ADMIN_TOKEN: adminToken.optional(),
  CREATE_PASSWORD: secret.max(128, 'must be at most 128 characters').optional(),
  TRUST_PROXY: proxyTrust.optional(),
  PUBLIC_URL: pageUrl.optional(),
  MAX_ROOMS: wholeNumber(1, 100_000).default(300),
  MAX_PLAYERS_PER_ADDRESS: wholeNumber(1, 1_000_000).default(128),
  EXEMPT_ADDRESSES: addressList.optional(),
  MAX_LOAD_PERCENT: wholeNumber(1, 100).default(85),
  HOLD_SECONDS: wholeNumber(1, 3600).default(90),
  IDLE_SECONDS: wholeNumber(1, 86_400).default(1800),
  DRAIN_SECONDS: wholeNumber(0, 86_400).default(0),
  REPLAY_DAYS: wholeNumber(1, 36_500).optional(),
  REPLAY_MEGABYTES: wholeNumber(1, 10_000_000).default(DEFAULT_RETENTION.megabytes),
  MAX_KEPT_ROOMS: wholeNumber(0, 1_000_000).default(DEFAULT_KEPT_LIMITS.rooms),
  KEPT_MEGABYTES: wholeNumber(1, 10_000_000).default(DEFAULT_KEPT_LIMITS.megabytes),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  REDIS_URL: url(/^rediss?$/, 'redis://localhost:6379').optional(),
  DATABASE_URL: url(/^postgres(ql)?$/, 'postgres://user:password@localhost/wingmates').optional(),
  PUBLIC_ADDRESS: publicAddress.optional(),
});

export const SETTING_NAMES: readonly string[] = Object.keys(settings.shape);

export interface Config {
  readonly port: number;
  readonly host: string | undefined;
  readonly dataDir: string;
  readonly clientDir: string;
  readonly adminToken: string | undefined;
  readonly createPassword: string | undefined;
  readonly trustProxy: ProxyTrust;
  /** Ends in a slash. */
  readonly publicUrl: string | undefined;
  readonly maxRooms: number;
  readonly maxPlayersPerAddress: number;
  /** Whether the limits on each address are lifted for this IP address. */
  readonly isExempt: (address: string) => boolean;
  readonly maxLoadPercent: number;
  readonly holdSeconds: number;
  readonly idleSeconds: number;
  readonly drainSeconds: number;
  readonly retention: Retention;
  readonly keptLimits: KeptLimits;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly redisUrl: string | undefined;
  readonly databaseUrl: string | undefined;
  readonly publicAddress: string | undefined;
  /** That address without its port and path. */
  readonly publicHostname: string | undefined;
  /** The `.env` files that were read. */
  readonly settingsFiles: readonly string[];
  /** One for each name that was ignored. */
  readonly warnings: readonly string[];
}

function gatherAll(env: Environment, files: readonly string[]): GatheredSettings {
  const own = gatherSettings(SETTING_NAMES, env, files);
  if (!env.COMPOSE_FOLDER || own.given.has('CREATE_PASSWORD')) return own;
  const compose = findComposePassword(env.COMPOSE_FOLDER);
  return { given: new Map([...own.given, ...compose.given]), warnings: [...own.warnings, ...compose.warnings] };
}

/**
 * Reads the settings from `env`, or without one from the process's environment and its `.env` files. Throws a
 * `StartError` that names every wrong setting. It never repeats a value, which may be a secret.
 */
export function loadConfig(env?: Environment, files = env ? [] : settingsFiles(process.env)): Config {
  const { given, warnings } = gatherAll(env ?? process.env, files);
  const parsed = settings.safeParse(Object.fromEntries([...given].map(([name, { text }]) => [name, text])));
  if (!parsed.success) {
    throw new StartError(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
  }
  const { data } = parsed;
  const pathOf = (name: 'DATA_DIR' | 'CLIENT_DIR'): string => resolve(given.get(name)?.folder ?? '', data[name]);
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: pathOf('DATA_DIR'),
    clientDir: pathOf('CLIENT_DIR'),
    adminToken: data.ADMIN_TOKEN,
    createPassword: data.CREATE_PASSWORD,
    trustProxy: data.TRUST_PROXY ?? ((): boolean => false),
    publicUrl: data.PUBLIC_URL,
    maxRooms: data.MAX_ROOMS,
    maxPlayersPerAddress: data.MAX_PLAYERS_PER_ADDRESS,
    isExempt: data.EXEMPT_ADDRESSES ?? ((): boolean => false),
    maxLoadPercent: data.MAX_LOAD_PERCENT,
    holdSeconds: data.HOLD_SECONDS,
    idleSeconds: data.IDLE_SECONDS,
    drainSeconds: data.DRAIN_SECONDS,
    retention: { days: data.REPLAY_DAYS, megabytes: data.REPLAY_MEGABYTES },
    keptLimits: { rooms: data.MAX_KEPT_ROOMS, megabytes: data.KEPT_MEGABYTES },
    logLevel: data.LOG_LEVEL,
    redisUrl: data.REDIS_URL,
    databaseUrl: data.DATABASE_URL,
    publicAddress: data.PUBLIC_ADDRESS,
    publicHostname: data.PUBLIC_ADDRESS && new URL(`http://${data.PUBLIC_ADDRESS}`).hostname,
    settingsFiles: files,
    warnings,
  };
}
