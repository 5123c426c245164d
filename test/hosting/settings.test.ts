import { readFileSync } from 'node:fs';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { describe, expect, it } from 'vitest';
import { banner } from '../../server/banner.ts';
import { loadConfig, SETTING_NAMES } from '../../server/config.ts';
import { lanUrls, localUrl } from '../../server/lan.ts';

describe('settings', () => {
  it('need none, and take an empty one as unset', () => {
    const config = loadConfig(Object.fromEntries(SETTING_NAMES.map((name) => [name, ' '])));
    expect(config).toMatchObject({ port: 2567, host: undefined, adminToken: undefined, createPassword: undefined });
    expect(config.trustProxy('127.0.0.1', 0)).toBe(false);
  });

  it('forgive case, spaces, Windows line ends and a typed scheme', () => {
    const config = loadConfig({
      PORT: ' 8080\r',
      LOG_LEVEL: 'WARN',
      TRUST_PROXY: 'Loopback , 10.0.0.0/8,',
      PUBLIC_ADDRESS: 'HTTPS://games.example.com/arcade/game1/',
      PUBLIC_URL: 'HTTPS://Games.Example.com/arcade',
    });
    expect(config).toMatchObject({
      port: 8080,
      logLevel: 'warn',
      publicAddress: 'games.example.com/arcade/game1',
      publicUrl: 'https://games.example.com/arcade/',
    });
    expect(['::1', '10.1.2.3', '11.0.0.1'].map((address) => config.trustProxy(address, 0))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it.each([
    ['PORT', 'eighty'],
    ['PORT', '65536'],
    ['PORT', '1e3'],
    ['HOST', 'http://example.com'],
    ['MAX_ROOMS', '0'],
    ['MAX_ROOMS', '1.5'],
    ['TRUST_PROXY', 'true'],
    ['ADMIN_TOKEN', 'two words'],
    ['REDIS_URL', 'localhost:6379'],
    ['DATABASE_URL', 'mysql://user:secret@localhost/game'],
    ['PUBLIC_ADDRESS', 'example.com:port'],
    ['PUBLIC_URL', 'example.com'],
    ['LOG_LEVEL', 'loud'],
  ])('name %s when it is "%s"', (name, value) => {
    expect(() => loadConfig({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*secret)`));
  });

  it('are all in the manual', () => {
    const manual = readFileSync('docs/hosting.md', 'utf8');
    expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  });
});

describe('the addresses in the terminal', () => {
  const card = (address: string, internal = false) => [{ address, internal, family: 'IPv4' } as NetworkInterfaceInfo];
  const interfaces = {
    lo: card('127.0.0.1', true),
    docker0: card('192.168.99.1'),
    tun0: card('10.8.0.2'),
    eth0: card('169.254.3.4'),
    wlan0: card('192.168.1.20'),
  };
  const bound = (address: string) => ({ address, port: 2567, family: '' });

  it('put the home network first, and leave out what no friend can reach', () => {
    expect(localUrl(bound('::'))).toBe('http://localhost:2567/');
    expect(lanUrls(bound('::'), interfaces)).toEqual(['http://192.168.1.20:2567/', 'http://10.8.0.2:2567/']);
  });

  it('follow HOST', () => {
    expect(localUrl(bound('::1'))).toBe('http://[::1]:2567/');
    expect(lanUrls(bound('127.0.0.1'), interfaces)).toEqual([]);
    expect(lanUrls(bound('10.8.0.2'), interfaces)).toEqual(['http://10.8.0.2:2567/']);
  });

  it('come with a QR code of the first', () => {
    const text = banner('http://localhost:2567/', lanUrls(bound('::'), interfaces));
    expect(text).toContain('http://192.168.1.20:2567/');
    for (const row of renderUnicodeCompact('http://192.168.1.20:2567/', { border: 2 }).split('\n')) {
      expect(text).toContain(row);
    }
  });
});
