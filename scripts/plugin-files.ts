import { build } from 'esbuild';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { dependencies } from '../package.json';

/** File contents by path, with `/` between folders. */
export type Files = Record<string, Uint8Array>;

export const projectRoot = join(import.meta.dirname, '..');
export const pluginFolderInVault = '.obsidian/plugins/voyage';

/** A library's copyright lines, and the terms that follow them. One with no licence file ends its README with them. */
async function licenceOf(library: string): Promise<{ copyright: string; terms: string }> {
  const folder = join(projectRoot, 'node_modules', library);
  const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name)) ?? 'README.md';
  const [, copyright, terms] =
    /^((?:Copyright .*\s+)+)(\S[^]*)/m.exec(await readFile(join(folder, file), 'utf8')) ?? [];
  if (!copyright || !terms) throw new Error(`The ${file} of ${library} has no copyright line followed by terms.`);
  const oneLine = (text: string) => text.trim().replace(/\s+/g, ' ');
  return { copyright: oneLine(copyright), terms: oneLine(terms) };
}

/** The notices that must travel with the bundled libraries. Those with the same terms share one copy of them. */
async function licenceBanner(): Promise<string> {
  const holdersByTerms = new Map<string, string>();
  for (const library of Object.keys(dependencies)) {
    const { copyright, terms } = await licenceOf(library);
    holdersByTerms.set(terms, `${holdersByTerms.get(terms) ?? ''}${library}: ${copyright}\n`);
  }
  const notices = [...holdersByTerms].map(([terms, holders]) => holders + terms);
  return `/*! Bundled libraries\n\n${notices.join('\n\n')}\n*/`;
}

/** Bundles a plugin as Obsidian loads one: CommonJS, with the app's own modules left for it to supply. */
export async function bundlePlugin(entry = 'main.ts'): Promise<Uint8Array> {
  const { outputFiles } = await build({
    absWorkingDir: projectRoot,
    entryPoints: [entry],
    external: ['obsidian', '@codemirror/*'],
    banner: { js: await licenceBanner() },
    loader: { '.md': 'text' },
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
