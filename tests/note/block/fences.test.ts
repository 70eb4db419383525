import { describe, expect, it } from 'vitest';
import { findBlocks, replaceBlock } from '../../../src/note/block';

describe('finding blocks', () => {
  it.each([
    ['backticks', '# Trip\n```voyage\na\n  b\n```\n', 3],
    ['tildes', '~~~voyage\na\n  b\n~~~', 2],
    ['a longer closing fence', '``` voyage extra\na\n  b\n`````  \nafter', 2],
    ['a byte order mark', '\uFEFF```voyage\na\n  b\n```', 2],
    ['Windows line ends', '---\r\nx: 1\r\n---\r\n```voyage\r\na\r\n  b\r\n```\r\n', 5],
    ['empty frontmatter', '---\n---\n```voyage\na\n  b\n```', 4],
    ['a callout', '> [!note]\n> ```voyage\n> a\n>   b\n> ```', 3],
    ['nested quotes', '> > ```voyage\n>> a\n> >   b\n> > ```', 2],
    ['a list item', '- ```voyage\n  a\n    b\n  ```', 2],
    ['a tab under a list item', '1. Sail\n\t```voyage\n\ta\n\t  b\n\t```', 3],
    ['a list in a quote', '> - Sail\n>   ```voyage\n>   a\n>     b\n>   ```', 3],
    ['comments around it', '%% one %%\n<!-- two -->\n```voyage\na\n  b\n```\n%% three %%<!-- four -->', 4],
    ['a copy in a comment', '%%\n```voyage\nc\n```\n%%\n```voyage\na\n  b\n```', 7],
    ['half a fence in a comment', '<!--\n```\n%%\n-->\n```voyage\na\n  b\n```\n%%', 6],
    ['comment marks in inline code', 'Type `%%`\n```voyage\na\n  b\n```\nand `%%`', 3],
    ['comment marks in code', '```mermaid\n%% a\n```\n```voyage\na\n  b\n```\n%%', 5],
    ['a comment that never ends', 'Sure, 100%%\n```voyage\na\n  b\n```', 3],
    ['an arrow on each side', 'West <!--\n```voyage\na\n  b\n```\n--> east', 3],
    ['no closing fence', '```voyage\na\n  b\n', 2],
    ['a quote that ends first', '> ```voyage\n> a\n>   b\nafter', 2],
  ])('reads one with %s', (_, note, line) => {
    expect(findBlocks(note)).toEqual([{ source: 'a\n  b', line }]);
  });

  it.each([
    ['frontmatter', '---\nx: |\n  ```voyage\n  a\n  ```\n---\n'],
    ['a longer fence', '````md\n```voyage\na\n```\n````'],
    ['a tilde fence', '~~~\n```voyage\na\n```\n~~~'],
    ['indented code', 'Text\n\n    ```voyage\n    a\n    ```'],
    ['inline code', '```voyage``` is the name'],
    ['a comment', '%%\n```voyage\na\n```\n%%'],
    ['a comment that starts after text', 'Old plan: %% kept\n\n```voyage\na\n```\nfor now %% and on'],
    ['a comment in a callout', '> %%\n> ```voyage\n> a\n> ```\n> %%'],
    ['a second comment', '%% one %% %% two\n```voyage\na\n```\n%%'],
    ['an HTML comment', '<!-- old\n\n```voyage\na\n```\n-->'],
    ['another language', '```voyager\na\n```'],
  ])('finds none in %s', (_, note) => {
    expect(findBlocks(note)).toEqual([]);
  });

  it('counts the lines of a long log, and finds every block after it', () => {
    const note = `---\n${'day: 1\n'.repeat(30_000)}---\n\`\`\`voyage\n\`\`\`\n\`\`\`voyage\n\ta\n\`\`\``;
    expect(findBlocks(note)).toEqual([
      { source: '', line: 30_004 },
      { source: '\ta', line: 30_006 },
    ]);
  });
});

describe('replacing a block', () => {
  const replaced = (note: string, source: string): string => replaceBlock(note, findBlocks(note)[0]!, source);

  it('keeps prefixes, line ends and the rest of the note', () => {
    expect(replaced('\uFEFFx\n> ```voyage\r\n>a\n> b\r\n> ```\r\ny', 'a\n\nc')).toBe(
      '\uFEFFx\n> ```voyage\r\n>a\n>\r\n> c\r\n> ```\r\ny',
    );
  });

  it('fills an empty block in a list', () => {
    expect(replaced('- ```voyage\n  ```\n', 'a\n  b')).toBe('- ```voyage\n  a\n    b\n  ```\n');
  });

  it('adds no line end to a note that ends inside the block', () => {
    expect(replaced('```voyage\na', 'a\nb')).toBe('```voyage\na\nb');
  });

  it('refuses a block that has changed', () => {
    expect(() => replaceBlock('```voyage\nb\n```', { source: 'a', line: 2 }, 'c')).toThrow(/changed/);
  });
});
