import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, type NetworkInterfaceInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { describe, expect, it, onTestFinished } from 'vitest';
import { banner } from '../../server/serve/banner.ts';
import { parseDefaultRoutes } from '../../server/serve/default-route.ts';
import { lanUrls, localUrl } from '../../server/serve/lan.ts';
import { loadConfig, SETTING_NAMES } from '../../server/settings/config.ts';
import { settingsFiles, withSettings } from '../../server/settings/sources.ts';
import { tempDir } from '../support/server.ts';

function saved(content: string | Buffer, name = '.env') {
  const folder = tempDir();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const fromFile = (content: string | Buffer, env = {}) => loadConfig(env, [saved(content)]);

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
    ['ADMIN_TOKEN', '1'],
    ['ADMIN_TOKEN', 'true'],
    ['ADMIN_TOKEN', '12345678'],
    ['ADMIN_TOKEN', '$(openssl-rand)'],
    ['DATA_DIR', '~ada/data'],
    ['DATA_DIR', '$XDG_DATA_HOME/wingmates'],
    ['EXEMPT_ADDRESSES', '1'],
    ['EXEMPT_ADDRESSES', 'the school'],
    ['REDIS_URL', 'localhost:6379'],
    ['DATABASE_URL', 'mysql://user:secret@localhost/game'],
    ['PUBLIC_ADDRESS', 'example.com:port'],
    ['PUBLIC_URL', 'example.com'],
    ['LOG_LEVEL', 'loud'],
  ])('name %s when it is "%s"', (name, value) => {
    expect(() => loadConfig({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*secret)`));
  });

  it('exempt addresses and subnets, and none by default', () => {
    const { isExempt } = loadConfig({ EXEMPT_ADDRESSES: '203.0.113.0/24, Loopback' });
    expect(['203.0.113.9', '::ffff:203.0.113.9', '::1', '10.0.0.1'].map(isExempt)).toEqual([true, true, true, false]);
    expect(loadConfig({}).isExempt('127.0.0.1')).toBe(false);
  });

  it('lose the quotes around a value, and expand the home folder', () => {
    expect(loadConfig({ PORT: '"80"', CREATE_PASSWORD: "'a b'", DATA_DIR: '"~/data"' })).toMatchObject({
      port: 80,
      createPassword: 'a b',
      dataDir: join(homedir(), 'data'),
    });
  });

  it.each(['create_password', 'Create_Password', 'CREATE_PASSWORD '])('take "%s" for CREATE_PASSWORD', (name) => {
    expect(loadConfig({ CREATE_PASSWORD: '', [name]: 'sesame' }).createPassword).toBe('sesame');
  });

  it.each([
    'CREATE_PASWORD',
    'CRAETE_PASSWORD',
    'createPassword',
    'CREATE-PASSWORD',
    'CREATE_PASS',
    'ROOM_PASSWORD',
    'WINGMATES_CREATE_PASSWORD',
    'npm_config_create_password',
  ])('stop at %s, in the environment or in a file', (name) => {
    const message = new RegExp(`^${name} \\(.*\\) is not a setting. Did you mean CREATE_PASSWORD\\?$`);
    expect(() => loadConfig({ [name]: 'sesame' })).toThrow(message);
    expect(() => fromFile(`${name}=sesame`)).toThrow(message);
  });

  it("leave other programs' variables alone", () => {
    const others = [
      'host',
      'CLIENT_ID',
      'DATABASE_URI',
      'PASSWORD',
      'PGPASSWORD',
      'WINGMATES_PORT',
      'VAULT_ADMIN_TOKEN',
    ];
    expect(loadConfig(Object.fromEntries(others.map((name) => [name, 'other'])))).toMatchObject({
      host: undefined,
      warnings: ['host in the environment is ignored. The setting is HOST.'],
    });
  });

  it.each([
    ['docs/hosting.md', (name: string) => `\`${name}\``],
    ['.env.example', (name: string) => `\n#${name}=`],
    ['compose.yaml', (name: string) => ` ${name}:`],
  ])('are all in %s', (file, form) => {
    const text = readFileSync(file, 'utf8');
    expect(SETTING_NAMES.filter((name) => !text.includes(form(name)))).toEqual([]);
  });
});

describe('a .env file', () => {
  const text = '# Für Gäste\r\n\r\nCREATE_PASSWORD=süß\r\nPORT=80\r\n';

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('is read in %s', (_encoding, bytes) => {
    expect(fromFile(bytes)).toMatchObject({ createPassword: 'süß', port: 80, warnings: [] });
  });

  it.each([
    ['export CREATE_PASSWORD=sesame', 'sesame'],
    ['  create_password = open sesame  ', 'open sesame'],
    ['CREATE_PASSWORD: sesame', 'sesame'],
    ['CREATE_PASSWORD=sesame # for #1 fans', 'sesame'],
    ['CREATE_PASSWORD="my #1 word" # note', 'my #1 word'],
    ['CREATE_PASSWORD=“sesame”', 'sesame'],
    ['CREATE_PASSWORD=pa#ss$word=', 'pa#ss$word='],
    ['CREATE_PASSWORD=#1', '#1'],
    ["CREATE_PASSWORD=it's", "it's"],
    ['CREATE_PASSWORD="a\\nb"', 'a\\nb'],
    ['CREATE_PASSWORD=old\nCREATE_PASSWORD=new\nCREATE_PASSWORD=', 'new'],
  ])('reads %j', (line, password) => {
    expect(fromFile(line).createPassword).toBe(password);
  });

  it.each([
    ['CREATE_PASSWORD sesame', 'NAME=value'],
    ['CREATE PASSWORD=sesame', 'NAME=value'],
    ["$env:CREATE_PASSWORD = 'sesame'", 'NAME=value'],
    ['CREATE_PASSWORD="sesame', 'quote'],
    ['CREATE_PASSWORD = #sesame', 'single quotes'],
    ['CREATE_PASSWORD=my #1 sesame', 'single quotes'],
    ['PUBLIC_URL=http://games.test CREATE_PASSWORD=sesame', 'a line of its own'],
    [Buffer.from('CREATE_PASSWORD=sesamé', 'latin1'), 'UTF-8'],
    [Buffer.from('CREATE_PASSWORD=sesame', 'utf16le'), 'UTF-8'],
  ])('is refused at the line "%s"', (line, advice) => {
    expect(() => fromFile(Buffer.concat([Buffer.from('PORT=80\n'), Buffer.from(line)]))).toThrow(
      new RegExp(`^(?!.*sesam).*\\.env, line 2 cannot be read\\..*${advice}`),
    );
  });

  it('yields to the environment, unless that is empty', () => {
    const config = fromFile('PORT=80\nCREATE_PASSWORD=sesame', { PORT: '81', CREATE_PASSWORD: '' });
    expect(config).toMatchObject({ port: 81, createPassword: 'sesame' });
  });

  it('stops at a bare PASSWORD, and names any other line that it ignores', () => {
    expect(() => fromFile('PASSWORD=sesame')).toThrow('Did you mean CREATE_PASSWORD?');
    expect(fromFile('COLOUR=red\nCOMPOSE_PROJECT_NAME=game').warnings).toEqual([
      expect.stringMatching(/^COLOUR \(.*line 1\) is not a setting/),
    ]);
  });

  it('is found as .env.txt and in the clone, and its paths start from its own folder', () => {
    const [file, elsewhere] = [saved('DATA_DIR=scores', '.env.txt'), dirname(saved('', 'other'))];
    mkdirSync(join(elsewhere, '.env'));
    const files = settingsFiles({}, [elsewhere, dirname(file)]);
    expect(loadConfig({}, files).dataDir).toBe(join(dirname(file), 'scores'));
  });

  it('must exist if SETTINGS_FILE names it', () => {
    expect(() => loadConfig({}, settingsFiles({ SETTINGS_FILE: 'absent.env' }))).toThrow(/absent\.env cannot be read/);
  });

  it("never reaches the load test's own server, nor does the host's database", () => {
    const env = withSettings({ database_url: 'postgres://db/real' }, { DATABASE_URL: '' });
    expect(settingsFiles(env, [dirname(saved('PORT=80'))])).toEqual([]);
    expect(loadConfig(env).databaseUrl).toBeUndefined();
  });

  it('can be the example, as it is or with every line in use', () => {
    const example = readFileSync('.env.example', 'utf8');
    expect(fromFile(example)).toMatchObject({ host: undefined, warnings: [] });
    expect(fromFile(example.replace(/^#(?=\w)/gm, ''))).toMatchObject({ host: '127.0.0.1', warnings: [] });
  });
});

describe('under Docker Compose', () => {
  const beside = (content: string, env = {}) => loadConfig({ COMPOSE_FOLDER: dirname(saved(content)), ...env });

  it('a password in any case is read from .env, and no other setting is', () => {
    const config = beside('CREATE_password=sesame\nHOST=127.0.0.1\nPOSTGRES_PASSWORD=other');
    expect(config).toMatchObject({ createPassword: 'sesame', host: undefined, warnings: [] });
  });

  it.each(['CREATE_PASWORD', 'PASSWORD'])('%s in .env stops the start', (name) => {
    expect(() => beside(`${name}=sesame`)).toThrow('Did you mean CREATE_PASSWORD?');
  });

  it('a password that Compose passed on wins', () => {
    expect(beside('CREATE_PASSWORD=$SECRET', { CREATE_PASSWORD: 'sesame' }).createPassword).toBe('sesame');
  });

  it('no .env is needed', () => {
    const config = loadConfig({ COMPOSE_FOLDER: dirname(saved('', 'other')) });
    expect(config).toMatchObject({ createPassword: undefined, warnings: [] });
  });

  it.each(['compose.yaml', 'deploy/cluster/compose.yaml'])('%s mounts its folder where the server looks', (file) => {
    expect(readFileSync(file, 'utf8')).toMatch(/COMPOSE_FOLDER: (\S+)\n.*- \.:\1:ro\n/s);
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
    expect(lanUrls(bound('::'), interfaces, [])).toEqual(['http://192.168.1.20:2567/', 'http://10.8.0.2:2567/']);
  });

  const linux = [
    'Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT',
    'eth1\t00000000\t0138A8C0\t0003\t0\t0\t700\t00000000\t0\t0\t0',
    'tun0\t00000000\t00000000\t0001\t0\t0\t50\t00000000\t0\t0\t0',
    'en0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0',
    'eth1\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0',
  ];
  const windows = [
    'Network Destination        Netmask          Gateway       Interface  Metric',
    '          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.7     35\r',
    '     192.168.56.0    255.255.255.0         On-link      192.168.56.1     1\r',
  ];
  const macOs = [
    'Destination        Gateway            Flags               Netif Expire',
    'default            10.0.0.1           UGScg                 en0       ',
    'default            link#20            UCSIg                eth1      !',
  ];

  it.each(Object.entries({ linux, windows, macOs }))("put the default route's first on %s", (_system, rows) => {
    const adapters = { eth1: card('192.168.56.1'), tun0: card('10.8.0.2'), en0: card('10.0.0.7') };
    expect(lanUrls(bound('::'), adapters, parseDefaultRoutes(rows.join('\n')))[0]).toBe('http://10.0.0.7:2567/');
  });

  it.each([[[]], [['http://localhost:8080/']]])('give advice and no QR code with %j for friends', (urls) => {
    const text = banner('http://localhost:2567/', urls, loadConfig({}));
    expect(text).toContain('no address is known');
    expect(text).not.toContain('█');
  });

  it('follow HOST', () => {
    expect(localUrl(bound('::1'))).toBe('http://[::1]:2567/');
    expect(lanUrls(bound('127.0.0.1'), interfaces, [])).toEqual([]);
    expect(lanUrls(bound('10.8.0.2'), interfaces, [])).toEqual(['http://10.8.0.2:2567/']);
  });

  it('come with a QR code of the first', () => {
    const text = banner('http://localhost:2567/', lanUrls(bound('::'), interfaces, []), loadConfig({}));
    expect(text).toContain('http://192.168.1.20:2567/');
    for (const row of renderUnicodeCompact('http://192.168.1.20:2567/', { border: 2 }).split('\n')) {
      expect(text).toContain(row);
    }
  });
});
