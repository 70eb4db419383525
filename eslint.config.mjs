import js from '@eslint/js';
import obsidianmd from 'eslint-plugin-obsidianmd';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import tseslint from 'typescript-eslint';

const source = ['main.ts', 'src/**/*.{ts,tsx}'];
const development = ['{tests,scripts}/**/*.{ts,tsx,js,mjs}', '*.config.{mts,mjs}'];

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
  // As in Obsidian's own review, which passes over tests and scripts.
  { ignores: development, extends: [obsidianmd.configs.recommended] },
  {
    files: source,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    settings: {
      'import/extensions': ['.ts', '.tsx'],
      'import/resolver': { node: { extensions: ['.ts', '.tsx', '.js'] } },
    },
    rules: {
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
    },
  },
  {
    files: ['manifest.json'],
    plugins: { obsidianmd },
    languageOptions: { parser: tseslint.parser, parserOptions: { extraFileExtensions: ['.json'] } },
    rules: { 'obsidianmd/validate-manifest': 'error' },
  },
  {
    files: development,
    extends: [js.configs.recommended, tseslint.configs.recommended],
    rules: { 'no-undef': 'off' },
  },
);
