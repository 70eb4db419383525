// A store, an action and a choice whose names mean something in HTML, YAML or Markdown.
import { grid } from './tables';

export const STORE = '_fresh_water_';
export const ACTION = '<img src=x> & "go": #now, *all* [a] {c}';
export const CHOICE = "</title><b>yes</b>; a=b, 'c' ==d== $e$";

export const ODD_KEYS = `stores: { ${STORE}: 9 jars }
actions: [[Sea#Actions]]
events: [{ day: 1, table: [[Sea#Ask]] }]`;

export const ODD_TABLES = `## Actions
${grid('Choice | What', `${ACTION} | \`dice: [[#Ask]]\``)}

## Ask
${grid('Choice | What', `${CHOICE} | \`${STORE}: -1d1\``)}`;
