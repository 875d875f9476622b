import { FONTS, INK, TONES } from '../../drawing/theme';
import { printable } from './text';

/** Markup that is safe to put in a page. */
export class Html {
  constructor(readonly markup: string) {}
}

type Part = Html | string | number | false | readonly Part[];

/** A template in which every value is shown as text, unless it is `Html` already. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: strings }, ...parts.map(render)));
}

function render(part: Part): string {
  if (part instanceof Html) return part.markup;
  if (Array.isArray(part)) return part.map(render).join('');
  if (part === false) return '';
  return printable(`${part}`).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const STYLE = new Html(`
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; color: ${INK.text};
  background: ${INK.panel}; font: 16px/1.5 ${FONTS.sans}; }
h1, li, td, th { overflow-wrap: break-word; }
h2 { margin-top: 2rem; font-size: 1.2rem; }
a { color: ${TONES.blue.text}; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.35rem 0.5rem; border-bottom: 1px solid ${INK.rule}; text-align: left;
  vertical-align: top; }
pre { margin: 0.4rem 0; padding: 0.6rem; background: ${INK.page}; font: 13px/1.4 ${FONTS.mono};
  white-space: pre-wrap; overflow-wrap: anywhere; }
.wide { overflow-x: auto; }
.number { width: 1%; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.passed { color: ${TONES.green.text}; }
.failed { color: ${TONES.red.text}; }
.soft { color: ${INK.soft}; }
.notes { padding: 0.6rem 2rem; background: ${TONES.amber.fill}; color: ${TONES.amber.text}; }
.chart { width: 40%; vertical-align: middle; }
.bar { height: 0.9rem; background: ${TONES.blue.stroke}; }
`);

/** A whole page. It can run no script and load nothing, whatever a student's text holds. */
export function page(title: string, body: Html): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
${body}
</html>
`.markup;
}
