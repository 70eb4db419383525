import { strFromU8, unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../manifest.json';
import { version } from '../package.json';
import { bundleStyles, projectRoot } from '../scripts/plugin-files';
import versions from '../versions.json';

const releaseFiles = ['main.js', 'manifest.json', 'styles.css'];

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'voyage-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const npmRun = (cwd: string, script: string, ...args: string[]) =>
  spawnSync('npm', ['run', '--silent', '--prefix', projectRoot, script, '--', ...args], { cwd, encoding: 'utf8' });

test('the package, the manifest and versions.json name one version', () => {
  expect(manifest.version).toBe(version);
  expect(versions).toMatchObject({ [version]: manifest.minAppVersion });
});

test('install-vault finds the vault from where it was run, and refuses any other folder', () => {
  const home = emptyFolder();
  mkdirSync(join(home, 'My campaign/.obsidian'), { recursive: true });
  expect(npmRun(home, 'install-vault', 'My campaign').status).toBe(0);
  expect(readdirSync(join(home, 'My campaign/.obsidian/plugins/voyage')).sort()).toEqual(releaseFiles);

  const refusal = (words: string) => ({ status: 1, stderr: expect.stringContaining(words) });
  expect(npmRun(home, 'install-vault', '.')).toMatchObject(refusal('has no .obsidian folder'));
  expect(npmRun(home, 'install-vault', 'Elsewhere')).toMatchObject(refusal('There is no folder'));
  expect(readdirSync(home)).toEqual(['My campaign']);
});

test('package writes the release files, and a demo vault with the plugin turned on', () => {
  const folder = emptyFolder();
  expect(npmRun(folder, 'package', folder).status).toBe(0);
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
