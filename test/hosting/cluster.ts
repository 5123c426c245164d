import { Redis } from 'ioredis';
import { type Daemon, freePort, startDaemon } from '../support/daemon.ts';
import { startPostgres } from '../support/postgres.ts';
import { findProgram } from '../support/programs.ts';
import { edited, startCaddy } from '../support/proxies.ts';
import { type ServerProcess, spawnTestServer } from '../support/server.ts';

export const CLUSTER_PROGRAMS = ['redis', 'postgres', 'caddy'] as const;
export const GAMES = ['game1', 'game2'] as const;
export type GameName = (typeof GAMES)[number];
export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** The layout of deploy/cluster/compose.yaml, in real processes on loopback, behind the Caddyfile that it ships with. */
export async function startCluster() {
  const [proxyPort, redisPort] = [await freePort(), await freePort()];
  const ports = { game1: await freePort(), game2: await freePort() };
  const site = `127.0.0.1:${proxyPort}`;
  const redisUrl = `redis://127.0.0.1:${redisPort}`;
  const redisFlags = ['--bind', '127.0.0.1', '--port', String(redisPort), '--save', ''];
  const runRedis = (): Promise<Daemon> => startDaemon(findProgram('redis') as string, redisFlags, /Ready to accept/);
  const [redis, postgres] = await Promise.all([runRedis(), startPostgres()]);

  const runGame = (name: GameName): Promise<ServerProcess> =>
    spawnTestServer({
      PORT: String(ports[name]),
      PUBLIC_ADDRESS: `${site}/${name}`,
      REDIS_URL: redisUrl,
      DATABASE_URL: postgres.url,
      TRUST_PROXY: '1',
    });
  const [game1, game2] = await Promise.all([runGame('game1'), runGame('game2')]);
  const proxy = await startCaddy(
    edited('deploy/cluster/Caddyfile', {
      '{$SITE_HOST}': `http://${site}`,
      'game1:2567': `127.0.0.1:${ports.game1}`,
      'game2:2567': `127.0.0.1:${ports.game2}`,
    }),
  );

  const cluster = {
    url: `http://${site}/`,
    redisUrl,
    redis,
    game1,
    game2,
    async restartGame(name: GameName) {
      await cluster[name].close();
      cluster[name] = await runGame(name);
    },
    /** It comes back empty. */
    async restartRedis() {
      await cluster.redis.stop('SIGKILL');
      cluster.redis = await runRedis();
    },
    /** The codes that are claimed, and those that are listed. */
    async codesInRedis() {
      const client = new Redis(redisUrl);
      const hashes = await Promise.all([client.hkeys('wingmates:codes'), client.hkeys('roomcaches')]);
      client.disconnect();
      return hashes.map((codes) => codes.sort());
    },
    async close() {
      await Promise.all([cluster.game1.close(), cluster.game2.close(), proxy.close()]);
      await Promise.all([cluster.redis.stop('SIGKILL'), postgres.close()]);
    },
  };
  return cluster;
}
