import { strFromU8, unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../manifest.json';
import { dependencies, version } from '../package.json';
import { bundleStyles, pluginFiles, projectRoot } from '../scripts/plugin-files';
import versions from '../versions.json';
import { temporaryFolder } from './disk';

const releaseFiles = ['main.js', 'manifest.json', 'styles.css'];

const npmRun = (cwd: string, script: string, ...args: string[]) =>
  spawnSync('npm', ['run', '--silent', '--prefix', projectRoot, script, '--', ...args], { cwd, encoding: 'utf8' });

test('the package, the manifest and versions.json name one version', () => {
  expect(manifest.version).toBe(version);
  expect(versions).toMatchObject({ [version]: manifest.minAppVersion });
});

test("version copies the package's version to the manifest, and adds it to versions.json", () => {
  const folder = temporaryFolder({
    'package.json': '{ "type": "module", "version": "2.1.0" }',
    'manifest.json': '{ "id": "voyage", "version": "2.0.0", "minAppVersion": "1.9.0" }',
    'versions.json': '{ "2.0.0": "1.8.0" }',
  });
  cpSync(join(projectRoot, 'scripts/version.ts'), join(folder, 'scripts/version.ts'));
  const tsx = join(projectRoot, 'node_modules/.bin/tsx');
  expect(spawnSync(tsx, ['scripts/version.ts'], { cwd: folder }).status).toBe(0);
  const written = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  expect(written('manifest.json')).toEqual({ id: 'voyage', version: '2.1.0', minAppVersion: '1.9.0' });
  expect(written('versions.json')).toEqual({ '2.0.0': '1.8.0', '2.1.0': '1.9.0' });
});

test('install-vault finds the vault from where it was run, and refuses any other folder', () => {
  const home = temporaryFolder();
  mkdirSync(join(home, 'My campaign/.obsidian'), { recursive: true });
  expect(npmRun(home, 'install-vault', 'My campaign').status).toBe(0);
  expect(readdirSync(join(home, 'My campaign/.obsidian/plugins/voyage')).sort()).toEqual(releaseFiles);

  const refusal = (words: string) => ({ status: 1, stderr: expect.stringContaining(words) });
  expect(npmRun(home, 'install-vault', '.')).toMatchObject(refusal('has no .obsidian folder'));
  expect(npmRun(home, 'install-vault', 'Elsewhere')).toMatchObject(refusal('There is no folder'));
  expect(readdirSync(home)).toEqual(['My campaign']);
});

test('package writes the release files where it was run, and a demo vault with the plugin turned on', () => {
  const home = temporaryFolder();
  expect(npmRun(home, 'package', 'release').status).toBe(0);
  const folder = join(home, 'release');
  expect(readdirSync(folder).sort()).toEqual([...releaseFiles, 'voyage-demo-vault.zip']);

  const zip = unzipSync(readFileSync(join(folder, 'voyage-demo-vault.zip')));
  const zipped = (path: string) => strFromU8(zip[`Voyage demo/${path}`]!);
  expect(zipped('Gull Rock run.md')).toContain('```voyage');
  expect(zipped('.obsidian/plugins/voyage/main.js')).toBe(readFileSync(join(folder, 'main.js'), 'utf8'));
  expect(JSON.parse(zipped('.obsidian/community-plugins.json'))).toEqual(['voyage']);
});

test('styles.css is what the build makes of its sources; `npm run build` renews it', async () => {
  expect(readFileSync('styles.css', 'utf8')).toBe(String(await bundleStyles()));
});

test("main.js opens with each library's copyright, over one copy of its terms", async () => {
  const code = String((await pluginFiles())['main.js']);
  const [heading, mit, isc, ...others] = code.slice(0, code.indexOf('\n*/')).split('\n\n');
  expect([heading, others]).toEqual(['/*! Bundled libraries', []]);
  expect(mit.split('\n')).toEqual([
    '@preact/signals: Copyright (c) 2022-present Preact Team',
    '@preact/signals-core: Copyright (c) 2022-present Preact Team',
    'fastest-levenshtein: Copyright (c) 2020 Kasper Unn Weihe',
    'imurmurhash: Copyright (c) 2013 Gary Court, Jens Taylor',
    expect.stringMatching(/^node-diff3: Copyright \(c\) 2006, 2008 Tony Garnock-Jones .* Bryan Housel/),
    'preact: Copyright (c) 2015-present Jason Miller',
    'pure-rand: Copyright (c) 2018 Nicolas DUBIEN',
    'valibot: Copyright (c) Fabian Hiller',
    expect.stringMatching(/^Permission is hereby granted, .* OTHER DEALINGS IN THE SOFTWARE\.$/),
  ]);
  expect(isc.split('\n')).toEqual([
    'yaml: Copyright Eemeli Aro <eemeli@gmail.com>',
    expect.stringMatching(/^Permission to use, .* PERFORMANCE OF THIS SOFTWARE\.$/),
  ]);
  for (const library of Object.keys(dependencies)) expect(code).toContain(`\n${library}: Copyright`);
});
