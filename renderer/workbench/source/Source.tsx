import './source.css';
import type { EditorView } from '@codemirror/view';
import { Play, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { plainLines } from '../../../shared/text.ts';
import { failures } from '../../../shared/trace/run.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { useCommands } from '../../ui/commands.ts';
import { Notice } from '../../ui/States.tsx';
import { Badge } from '../../ui/Status.tsx';
import { withShortcut } from '../../ui/shortcut.ts';
import { messageOf } from '../../ui/toasts.tsx';
import { sentence } from '../parts/format.ts';
import { useActions, useRun, useTriageState } from '../state/context.ts';
import { draftKey, useDrafts } from './drafts.ts';
import { createEditor, markLine } from './editor.ts';

/** The scenario's file as it is now, if it can be read. `reread` reads it again. */
function useScenarioFile() {
  const actions = useRef(useActions());
  const [file, setFile] = useState<{ text: string }>();
  const [error, setError] = useState<string>();
  const reread = useRef(() => {
    setError(undefined);
    actions.current.readScenario?.().then(
      (text) => setFile({ text }),
      (failure) => setError(messageOf(failure)),
    );
  }).current;
  useEffect(reread, [reread]);
  return { file, error, setError, reread };
}

/** The scenario at the line of the moment's step. With the project at hand, it can be edited and rerun. */
export function Source() {
  const run = useRun();
  const { saveAndRerun } = useActions();
  const { step } = useTriageState('moment');
  const { file, error, setError, reread } = useScenarioFile();
  const editable = file !== undefined && saveAndRerun !== undefined;
  const base = file?.text ?? run.header.source;
  const key = draftKey(run.header.file, base);
  const draft = useDrafts((drafts) => (editable ? drafts[key] : undefined));
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();

  useEffect(() => {
    const onChange = (text: string): void => useDrafts.setState({ [key]: text === base ? undefined : text });
    const editor = createEditor(
      host.current as HTMLElement,
      (editable ? useDrafts.getState()[key] : undefined) ?? base,
      editable ? onChange : undefined,
    );
    setView(editor);
    return () => editor.destroy();
  }, [file, base, key, editable]);

  const line = run.steps[step ?? -1]?.line;
  const failed = failures(run).some((problem) => problem.step === step);
  useEffect(() => view && markLine(view, line, failed), [view, line, failed]);

  const forget = (): void => useDrafts.setState({ [key]: undefined });
  const save = (): void => {
    saveAndRerun?.(draft ?? base, base).then(forget, (failure) => setError(messageOf(failure)));
  };
  const discard = (): void => {
    forget();
    reread();
  };
  const edited = draft !== undefined;
  const title = edited ? 'Save and rerun' : 'Rerun';
  useCommands(
    editable
      ? [
          {
            id: 'save-rerun',
            title: 'Save the scenario and rerun',
            group: 'Workbench',
            shortcut: 'Mod+S',
            inFields: true,
            run: save,
          },
        ]
      : [],
  );
  const changedSince =
    file && plainLines(file.text) !== plainLines(run.header.source) && run.header.secrets.length === 0;

  return (
    <section className="pane" aria-label="Source">
      <div className="pane-heading">
        <h3 className="section-title">Source</h3>
        <span className="figures truncate spacer">
          {run.header.file}
          {line && `:${line}`}
        </span>
        {changedSince && (
          <Badge tone="warn" title="The marked line may have moved">
            Changed since this run
          </Badge>
        )}
        {edited && <IconButton icon={Undo2} label="Discard the edits" onClick={discard} />}
        {editable && (
          <Button
            icon={Play}
            variant={edited ? 'primary' : 'default'}
            title={withShortcut(title, 'Mod+S')}
            onClick={save}
          >
            {title}
          </Button>
        )}
      </div>
      {error && (
        <div role="alert">
          <Notice tone="fail">{sentence(error)}</Notice>
        </div>
      )}
      <div ref={host} className="source-editor" />
    </section>
  );
}
