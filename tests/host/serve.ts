import { build } from 'esbuild';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { basename, extname } from 'node:path';
import type { Files } from '../../scripts/plugin-files';
import type { LaunchConfig } from './launch';

const contentTypes: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** The host's page, scripts and styles, freshly built. */
export async function hostFiles(): Promise<Files> {
  const { outputFiles } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: ['index.html', 'start.ts', 'index-worker.ts', 'styles/host.css'],
    entryNames: '[name]',
    loader: { '.html': 'copy' },
    bundle: true,
    format: 'esm',
    outdir: 'built',
    write: false,
  });
  return Object.fromEntries(outputFiles.map((file) => [basename(file.path), file.contents]));
}

export interface ServeOptions extends Omit<LaunchConfig, 'files'> {
  /** The host's files and the plugin's. */
  program: Files;
  vault: Record<string, string | Uint8Array>;
}

/** Serves from memory, on loopback only. Port 0 takes any that is free. */
export async function serveHost(
  { program, vault, ...rest }: ServeOptions,
  port = 0,
): Promise<{ server: Server; url: string }> {
  const files = Object.entries(vault).map(([path, contents]) => {
    if (typeof contents === 'string') return [path, contents];
    const bytes = Buffer.from(contents);
    return [path, path.endsWith('.md') ? bytes.toString() : { base64: bytes.toString('base64') }];
  });
  const launch: LaunchConfig = { ...rest, files: Object.fromEntries(files) };
  const served = new Map(
    Object.entries({ 'theme.css': Buffer.from(''), ...program, 'launch.json': JSON.stringify(launch) }),
  );

  const server = createServer((request, response) => {
    const name = request.url?.slice(1).split('?')[0] || 'index.html';
    const body = served.get(name);
    const type = contentTypes[extname(name)] ?? 'text/plain';
    response.writeHead(body ? 200 : 404, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' });
    response.end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${(server.address() as { port: number }).port}/` };
}
