/** A note's title: its path without the folders and `.md`. */
export const noteName = (path: string): string => path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/, '');
