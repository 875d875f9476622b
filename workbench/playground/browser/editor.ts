import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import {
  HighlightStyle,
  indentService,
  indentUnit,
  LRLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { parser } from '@lezer/python';

/** As in the book's listings. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.operator], color: 'var(--code-token-keyword)' },
  { tag: tags.string, color: 'var(--code-token-string)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--code-token-constant)' },
  { tag: [tags.function(tags.variableName), tags.className], color: 'var(--code-token-function)' },
  { tag: tags.comment, color: 'var(--code-token-comment)' },
]);

const LOOK = EditorView.theme({
  '&': { height: '100%', fontSize: '13px' },
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
  '.cm-content': { padding: '8px 0', caretColor: 'var(--ink)' },
  '.cm-gutters': {
    border: 'none',
    background: 'var(--card)',
    color: 'var(--soft)',
    minWidth: '34px',
    justifyContent: 'end',
  },
  '.cm-line': { paddingLeft: '9px' },
  '.at-line': { background: 'var(--blue-fill)', boxShadow: 'inset 3px 0 var(--blue-stroke)' },
  '.at-collection': {
    background: 'var(--amber-fill)',
    boxShadow: 'inset 3px 0 var(--amber-stroke)',
  },
  '.at-problem': { background: 'var(--red-fill)', boxShadow: 'inset 3px 0 var(--red-stroke)' },
});

/** A new line is as deep as the one above, or deeper after a colon. */
const INDENTATION = indentService.of((context, position) => {
  const { text, from } = context.lineAt(position, -1);
  return context.lineIndent(from, -1) + (/:\s*$/.test(text) ? context.unit : 0);
});

const setMark = StateEffect.define<DecorationSet>();
const MARK = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (mark, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMark))?.value ?? (docChanged ? Decoration.none : mark),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, on: { edit(): void; run(): void }) {
    const run = (): boolean => (on.run(), true);
    this.view = new EditorView({
      parent,
      extensions: [
        lineNumbers(),
        history(),
        keymap.of([{ key: 'Mod-Enter', run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        LRLanguage.define({ parser, languageData: { commentTokens: { line: '#' } } }),
        indentUnit.of('    '),
        syntaxHighlighting(COLOURS),
        EditorView.contentAttributes.of({
          'aria-label': 'Python program',
          'aria-describedby': 'keys',
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && on.edit()),
        INDENTATION,
        LOOK,
        MARK,
      ],
    });
  }

  get source(): string {
    return this.view.state.doc.toString();
  }

  set source(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** Marks the line that a step is at, and brings it into the editor's view. Line 0 is none. */
  mark(line: number, kind = ''): void {
    const { view } = this;
    const { doc } = view.state;
    if (line < 1 || line > doc.lines)
      return view.dispatch({ effects: setMark.of(Decoration.none) });
    const { from } = doc.line(line);
    const mark = Decoration.line({ class: `at-${kind}` }).range(from);
    view.dispatch({ effects: setMark.of(Decoration.set(mark)) });
    // The editor's own scrolling would move the page too, away from the pictures.
    const { top, bottom } = view.lineBlockAt(from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight - 16) {
      view.scrollDOM.scrollTop = top - clientHeight / 2;
    }
  }
}
