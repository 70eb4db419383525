import type * as Api from 'obsidian';
import { parse, stringify } from 'yaml';

export type Properties = Record<string, unknown>;

export function getFrontMatterInfo(text: string): Api.FrontMatterInfo {
  const from = /^---\r?\n/.exec(text)?.[0].length;
  const closing = /\n---(\r?\n|$)/g;
  closing.lastIndex = (from ?? 1) - 1;
  const end = from && closing.exec(text);
  if (!end) return { exists: false, frontmatter: '', from: 0, to: 0, contentStart: 0 };
  const to = end.index + 1;
  return { exists: true, frontmatter: text.slice(from, to), from, to, contentStart: closing.lastIndex };
}

export const parseYaml = (yaml: string): unknown => parse(yaml, { logLevel: 'error' });

export const stringifyYaml = (value: unknown): string =>
  stringify(value, null, { nullStr: '', lineWidth: 0, aliasDuplicateObjects: false });

/** Throws on invalid YAML. */
export function readProperties(text: string): Properties | undefined {
  const value = parseYaml(getFrontMatterInfo(text).frontmatter);
  return value && typeof value === 'object' && !Array.isArray(value) ? (value as Properties) : undefined;
}

/** Replaces the whole block as the app does, so comments, flow style and the spelling of numbers are lost. */
export function rewriteProperties(text: string, change: (properties: Properties) => void): string {
  const properties = readProperties(text) ?? {};
  change(properties);
  const body = text.slice(getFrontMatterInfo(text).contentStart);
  return Object.keys(properties).length > 0 ? `---\n${stringifyYaml(properties)}---\n${body}` : body;
}
