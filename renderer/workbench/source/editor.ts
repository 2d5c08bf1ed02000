import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, ViewPlugin } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const COLORS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--pass)' },
  { tag: [tags.comment, tags.punctuation], color: 'var(--text-muted)' },
]);

const setMark = StateEffect.define<DecorationSet>();
const mark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) => effects.find((effect) => effect.is(setMark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** The marked line stays in view when the pane is resized, unless someone is editing. */
const keepMarkInView = ViewPlugin.define((view) => {
  const observer = new ResizeObserver(() => {
    const { value, from } = view.state.field(mark).iter();
    if (value && !view.hasFocus) view.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  });
  observer.observe(view.dom);
  return { destroy: () => observer.disconnect() };
});

/** Without `onChange` the text can only be read. */
export function createEditor(parent: HTMLElement, text: string, onChange?: (text: string) => void): EditorView {
  return new EditorView({
    parent,
    doc: text,
    extensions: [
      // Saving must not rewrite every line end of the file.
      text.includes('\r\n') ? EditorState.lineSeparator.of('\r\n') : [],
      EditorState.readOnly.of(!onChange),
      EditorView.editable.of(Boolean(onChange)),
      EditorView.contentAttributes.of({ 'aria-label': 'Scenario source', tabindex: '0' }),
      EditorView.lineWrapping,
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange?.(state.sliceDoc())),
      keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
      [lineNumbers(), history(), yaml(), syntaxHighlighting(COLORS), mark, keepMarkInView],
    ],
  });
}

/** Highlights a line, from 1, and brings it into view. */
export function markLine(view: EditorView, line: number | undefined, failed: boolean): void {
  const { doc } = view.state;
  if (!line || line > doc.lines) {
    view.dispatch({ effects: setMark.of(Decoration.none) });
    return;
  }
  const { from } = doc.line(line);
  const highlight = Decoration.line({ class: 'step-line', attributes: { 'data-tone': failed ? 'fail' : 'accent' } });
  view.dispatch({
    effects: [setMark.of(Decoration.set(highlight.range(from))), EditorView.scrollIntoView(from, { y: 'center' })],
  });
}
