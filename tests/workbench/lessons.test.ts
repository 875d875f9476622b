import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Chapter } from '../../workbench/course/chapter';
import { projectAt } from '../../workbench/lessons/project';
import { type Review, reviewChapter } from '../../workbench/lessons/review';

// `npm run lessons -- --check` reviews the real lessons, in CI. A learner may write notes in them.
describe('the review of a chapter', () => {
  const chapter: Chapter = {
    id: '03-refcounting',
    title: 'Tea',
    tasks: [{ title: 'Boil', file: 'boil.ts', points: 1 }],
  };
  const FOLDER = 'chapters/03-refcounting';
  const LESSON = `${FOLDER}/README.md`;
  const HINTS = `${FOLDER}/hints.md`;
  const figures = new Map(['a', 'b', 'c'].map((name) => [`${name}.svg`, `<svg>${name}</svg>\n`]));
  const lesson = [
    '# 3. Tea',
    '![A](figures/a.svg) ![B](figures/b.svg) ![C](figures/c.svg)',
    '## Invariants\n## Predict\n## Task 1: Boil\n## Checkpoint',
    '## What the model leaves out\n## Questions\n',
  ].join('\n\n');
  const hints = ['A question', 'The invariant', 'Pseudocode']
    .map((summary) => `<details>\n<summary>${summary}</summary>\n\nText.\n\n</details>\n`)
    .join('\n');
  const sound: Record<string, string> = {
    [LESSON]: lesson,
    [HINTS]: `## Task 1: Boil\n\n${hints}`,
    'solutions/03-refcounting/boil.ts': '',
    'tea.py': '# python: 3.14\nprint(1)\n',
    'pot.ts':
      'const a = 1;\n\n/** A pot. */\nclass Pot {\n  /** Pours. */\n  pour() {\n    go();\n  }\n}\n',
    ...Object.fromEntries([...figures].map(([name, svg]) => [`${FOLDER}/figures/${name}`, svg])),
  };

  function review(changes: Record<string, string>, lineEnd = '\n'): Review {
    const root = mkdtempSync(join(tmpdir(), 'heap-kata-lessons-'));
    try {
      for (const [path, text] of Object.entries({ ...sound, ...changes })) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text.replaceAll('\n', lineEnd));
      }
      return reviewChapter(chapter, figures, projectAt(root));
    } finally {
      rmSync(root, { recursive: true });
    }
  }
  const adding = (text: string) => ({ [LESSON]: `${lesson}\n${text}\n` });
  const block = (source: string, content: string) =>
    `<!-- file: ${source} -->\n\`\`\`x\n${content}\`\`\``;

  test.each(['\n', '\r\n'])('passes a sound chapter whose lines end in %j', (lineEnd) => {
    const links = '[a](hints.md#task-1-boil) [b](#predict) [c](boil.ts) [d](https://example.org)';
    const text = `${block('tea.py', 'print(1)\n')}\n\n\`\`\`sh\nls\n\`\`\`\n\n${links}`;
    expect(review(adding(text), lineEnd)).toEqual({ faults: [], updates: new Map() });
  });

  test.each([
    ['tea.py', 'print(1)\n'],
    ['pot.ts#a', 'const a = 1;\n'],
    ['pot.ts#Pot', '/** A pot. */\nclass Pot {\n  /** Pours. */\n  pour() {\n    go();\n  }\n}\n'],
    ['pot.ts#Pot.pour', '/** Pours. */\npour() {\n  go();\n}\n'],
  ])('fills a block from %s', (source, content) => {
    const { updates } = review(adding(`${block(source, 'stale\n')}\n\n${block(source, '')}`));
    const filled = adding(`${block(source, content)}\n\n${block(source, content)}`);
    expect(Object.fromEntries(updates)).toEqual(filled);
  });

  test('keeps a block inside its list item, and outgrows a fence in the file', () => {
    const item = (lines: string) => `1. See:\n\n   <!-- file: ticks.txt -->\n${lines}`;
    const { updates } = review({ ...adding(item('   ```\n   ```')), 'ticks.txt': 'a\n\n```\n' });
    expect(Object.fromEntries(updates)).toEqual(adding(item('   ````\n   a\n\n   ```\n   ````')));
  });

  test('redraws a figure that has drifted, and deletes one that is no longer drawn', () => {
    const [drifted, stray] = [`${FOLDER}/figures/a.svg`, `${FOLDER}/figures/old.svg`];
    const { updates } = review({ [drifted]: '<svg/>', [stray]: '<svg/>' });
    expect(Object.fromEntries(updates)).toEqual({ [drifted]: '<svg>a</svg>\n', [stray]: null });
  });

  test.each([
    ['README.md:13: This block comes from no file', adding('```python\nx\n```')],
    ['This block comes from no file', adding('    indented')],
    ['No fenced block follows', adding('<!-- file: tea.py -->\n\nProse.')],
    ['no closing fence', adding('<!-- file: tea.py -->\n```\nThe rest of the lesson.')],
    ['Leave a blank line', adding('<details>\n```\nx\n```\n</details>')],
    ['gone.py does not exist', adding(block('gone.py', ''))],
    ['does not declare Pot.lid', adding(block('pot.ts#Pot.lid', ''))],
    ["is the learner's", { ...adding(block(`${FOLDER}/boil.ts`, '')), [`${FOLDER}/boil.ts`]: '' }],
    ['The link to gone.md is broken', adding('| a |\n| - |\n| [x](gone.md) |')],
    ['names no heading', adding('[x](hints.md#task-2)')],
    ['names no heading', adding('[x](#predict-1)')],
    ['has no alternative text', adding('![](figures/a.svg)')],
    ['needs 3 figures, and this has 2', { [LESSON]: lesson.replace('![C]', '[C]') }],
    [
      'c.svg is drawn but never shown',
      { [LESSON]: lesson.replace('figures/c.svg', '../../tea.py') },
    ],
    ['"## Predict" is missing', { [LESSON]: lesson.replace('## Predict', '## Guess') }],
    ['"## Task 1: Boil" is missing', { [LESSON]: lesson.replace('Boil', 'Brew') }],
    ['comes too early', { [LESSON]: `## Questions\n\n${lesson}` }],
    ['needs three hints', { [HINTS]: sound[HINTS].replace('Pseudocode', 'More') }],
  ])('reports "%s"', (message, changes) => {
    expect(review(changes).faults).toEqual([expect.stringContaining(message)]);
  });
});
