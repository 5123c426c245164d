import { readdirSync, readFileSync } from 'node:fs';

const FENCE = /^ *```(\w*)\n(.*?)^ *```/gms;
const INLINE_COMMAND = /^(\w+=\S+ )*(npm|npx|node|tsx|vitest|wingmates|docker|bash|git|curl|openssl) /;

/** The commands in the README and the docs. A shell block gives a list of them, and inline code a list of one. */
export function documentedCommands(): { page: string; commands: string[] }[] {
  const docs = readdirSync('docs', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'));
  const seen = new Set<string>();
  return ['README.md', ...docs.sort().map((name) => `docs/${name}`)]
    .flatMap((page) => commandsOf(readFileSync(page, 'utf8')).map((commands) => ({ page, commands })))
    .filter(({ commands }) => !seen.has(String(commands)) && seen.add(String(commands)));
}

function commandsOf(markdown: string): string[][] {
  const blocks = [...markdown.matchAll(FENCE)]
    .filter(([, language]) => /^(sh|bash|shell)$/.test(String(language)))
    .map(([, , text]) =>
      String(text)
        .replaceAll('\\\n', '')
        .split('\n')
        .map((line) => line.replace(/(^|\s)# .*/, '').trim())
        .filter(Boolean),
    );
  const inline = [...markdown.replace(FENCE, '').matchAll(/`([^`]+)`/g)]
    .map(([, code]) => String(code).replace(/\s+/g, ' '))
    .filter((code) => INLINE_COMMAND.test(code));
  return [...blocks, ...inline.map((command) => [command])];
}
