import js from '@eslint/js';
import * as imports from 'eslint-plugin-import';
import obsidianmd from 'eslint-plugin-obsidianmd';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';

const source = ['main.ts', 'src/**/*.{ts,tsx}'];

/** Each may import only those before it. */
const layers = [
  'src/text',
  'src/dice',
  ...['rolling', 'model', 'narration', 'engine', 'forecast'].map((folder) => `src/voyage/${folder}`),
  'src/rules',
  'src/note',
  'src/campaign',
  'src/review',
  'src/ui',
  'src/obsidian',
  'main.ts',
];

const ruleSets = readdirSync(new URL('src/rules', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => `src/rules/${entry.name}`);

const zones = [
  ...layers.slice(0, -1).map((layer, index) => ({
    target: layer,
    from: layers.slice(index + 1),
    message: `Imports run one way: ${layers.join(' < ')}.`,
  })),
  ...ruleSets.flatMap((ruleSet) =>
    [...ruleSets.filter((other) => other !== ruleSet), 'src/rules/index.ts'].map((from) => ({
      target: ruleSet,
      from,
      message: 'A rule set never imports another. What they share belongs in src/voyage.',
    })),
  ),
  {
    target: layers.filter((layer) => layer !== 'src/rules'),
    from: 'src/rules',
    except: ['./index.ts'],
    message: 'Reach the rule sets through src/rules/index.ts.',
  },
];

export default defineConfig(
  globalIgnores(['main.js', 'dist', '.cache', 'demo-vault']),
  {
    files: source,
    extends: [obsidianmd.configs.recommended],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { import: imports },
    settings: {
      'import/extensions': ['.ts', '.tsx'],
      'import/resolver': { node: { extensions: ['.ts', '.tsx', '.js'] } },
    },
    rules: {
      // The compiler knows the globals; this rule mistakes the DOM's types for missing ones.
      'no-undef': 'off',
      // "Voyage" is also the plain noun for what a command acts on, as in "Insert voyage".
      'obsidianmd/commands/no-plugin-name-in-command-name': 'off',
      'import/no-cycle': ['error', { ignoreExternal: true }],
      'import/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
    },
  },
  {
    files: source,
    ignores: ['main.ts', 'src/obsidian/**'],
    rules: {
      'no-restricted-imports': ['error', { name: 'obsidian', message: 'Only src/obsidian and main.ts may import it.' }],
      // These ask for Obsidian's additions to the DOM, which code outside the app does not have.
      'obsidianmd/prefer-create-el': 'off',
      'obsidianmd/prefer-instanceof': 'off',
    },
  },
  {
    files: ['manifest.json'],
    plugins: { obsidianmd },
    languageOptions: { parser: tseslint.parser, parserOptions: { extraFileExtensions: ['.json'] } },
    rules: { 'obsidianmd/validate-manifest': 'error' },
  },
  {
    files: ['{tests,scripts}/**/*.{ts,tsx,js,mjs}', '*.config.{ts,js}'],
    extends: [js.configs.recommended, tseslint.configs.recommended],
    rules: { 'no-undef': 'off' },
  },
);
