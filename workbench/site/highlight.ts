import { Html } from './html';

/** Marks up code as a `<pre>`. `urlOf` makes a link of each word for which it gives a URL. */
export type Highlight = (
  code: string,
  language: string,
  urlOf?: (word: string) => string | undefined,
) => Html;

const LANGUAGES = ['python', 'ts', 'sh', 'json', 'yaml', 'diff'];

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
    return new Html(shiki.codeToHtml(code, { lang, theme: 'book', decorations }));
  };
}
