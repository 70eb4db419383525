import { build } from 'esbuild';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** File contents by path, with `/` between folders. */
export type Files = Record<string, Uint8Array>;

export const projectRoot = join(import.meta.dirname, '..');
export const pluginFolderInVault = '.obsidian/plugins/voyage';

/** Bundles a plugin as Obsidian loads one: CommonJS, with the app's own modules left for it to supply. */
export async function bundlePlugin(entry = 'main.ts'): Promise<Uint8Array> {
  const { outputFiles } = await build({
    absWorkingDir: projectRoot,
    entryPoints: [entry],
    external: ['obsidian', '@codemirror/*'],
    bundle: true,
    minify: true,
    format: 'cjs',
    target: 'es2022',
    write: false,
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

/** Each component's styles lie beside it; Obsidian takes one sheet. */
export async function bundleStyles(): Promise<Uint8Array> {
  const folder = join(projectRoot, 'src/ui');
  const paths = (await readdir(folder, { recursive: true })).filter((path) => path.endsWith('.css')).sort();
  const sheets = await Promise.all(paths.map((path) => readFile(join(folder, path), 'utf8')));
  return Buffer.from(['/* Built from the .css files in src/ui by `npm run build`. */\n', ...sheets].join('\n'));
}

/** The three files that make up a release, freshly built. */
export async function pluginFiles(): Promise<Files> {
  return {
    'main.js': await bundlePlugin(),
    'manifest.json': await readFile(join(projectRoot, 'manifest.json')),
    'styles.css': await bundleStyles(),
  };
}

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), contents);
  }
}
