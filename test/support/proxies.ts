import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startDaemon } from './daemon.ts';
import { findProgram } from './programs.ts';
import { tempDir } from './server.ts';

export interface RunningProxy {
  close(): Promise<void>;
}

/** A shipped configuration, with only what a host would edit changed. */
export function edited(file: string, changes: Record<string, string>): string {
  let text = readFileSync(file, 'utf8');
  for (const [from, to] of Object.entries(changes)) {
    if (!text.includes(from)) throw new Error(`${file} no longer has "${from}"`);
    text = text.replaceAll(from, to);
  }
  return text;
}

async function runIn(folder: string, ...command: Parameters<typeof startDaemon>): Promise<RunningProxy> {
  const daemon = await startDaemon(...command);
  return {
    async close() {
      await daemon.stop();
      rmSync(folder, { recursive: true });
    },
  };
}

/** `site` goes in nginx's `http` block. It can use a self-signed `fullchain.pem` and `privkey.pem`. */
export function startNginx(site: string): Promise<RunningProxy> {
  const folder = tempDir();
  const request = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=test -keyout privkey.pem -out fullchain.pem';
  execFileSync(findProgram('openssl') as string, request.split(' '), { cwd: folder, stdio: 'ignore' });
  const tempPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr notice; events {}
     http { access_log off; proxy_max_temp_file_size 0; ${tempPaths.join(' ')}\n${site}\n}`,
  );
  const flags = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  return runIn(folder, findProgram('nginx') as string, flags, /start worker process/);
}

/** Certificates come from Caddy's own authority, which is kept in a temporary folder and trusted by nothing. */
export function startCaddy(sites: string): Promise<RunningProxy> {
  const folder = tempDir();
  const globals = ['admin off', 'local_certs', 'skip_install_trust', 'auto_https disable_redirects'];
  globals.push('default_bind 127.0.0.1', 'grace_period 1ms', `storage file_system ${folder}`);
  writeFileSync(join(folder, 'Caddyfile'), `{\n${globals.join('\n')}\n}\n${sites}`);
  const ready = /^http:\/\//m.test(sites) ? /serving initial configuration/ : /certificate obtained successfully/;
  const options = { cwd: folder, env: { HOME: folder } };
  return runIn(folder, findProgram('caddy') as string, ['run', '--config', 'Caddyfile'], ready, options);
}
