import type { ShikiTransformer } from 'shiki' with { 'resolution-mode': 'import' };
import { Html } from './html';

/** Marks up code as a `<pre>`. `urlOf` makes a link of each word for which it gives a URL. */
export type Highlight = (
  code: string,
  language: string,
  urlOf?: (word: string) => string | undefined,
) => Html;

const LANGUAGES = ['python', 'ts', 'sh', 'json', 'yaml', 'diff'];

/** Tells the styles each line's indentation, and which words are comments. */
function describeLines(code: string): ShikiTransformer {
  const lines = code.split('\n');
  return {
    line(node, number): void {
      node.properties.style = `--indent:${/^ */.exec(lines[number - 1])![0].length}`;
    },
    span(node, _line, _column, _parent, { color }): void {
      if (color?.includes('comment')) this.addClassToHast(node, 'comment');
    },
  };
}

/** The colours are CSS variables, so one rendering serves light, dark and print. */
export async function loadHighlighter(): Promise<Highlight> {
  const { createCssVariablesTheme, createHighlighter } = await import('shiki');
  const theme = createCssVariablesTheme({ name: 'book', variablePrefix: '--code-' });
  const shiki = await createHighlighter({ themes: [theme], langs: LANGUAGES });

  return (code, language, urlOf) => {
    const decorations = [...code.matchAll(/\b[A-Z]\w+/g)].flatMap(({ 0: word, index }) => {
      const href = urlOf?.(word);
      if (href === undefined) return [];
      const range = { start: index, end: index + word.length };
      return [{ ...range, tagName: 'a', properties: { href }, alwaysWrap: true }];
    });
    const lang = shiki.getLoadedLanguages().includes(language) ? language : 'text';
    // Indentation is kept apart from a comment, which may be set in another typeface.
    const options = {
      decorations,
      mergeWhitespaces: 'never' as const,
      transformers: [describeLines(code)],
    };
    return new Html(shiki.codeToHtml(code, { lang, theme: 'book', ...options }));
  };
}
