/** A Markdown file as text. Vitest goes by the `?raw`, and the build by the `.md`. */
declare module '*.md?raw' {
  const text: string;
  export default text;
}
