import '../workbench/source/source.css';
import type { EditorView } from '@codemirror/view';
import { Play, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import { call } from '../app/bridge.ts';
import { useRequest } from '../app/use-request.ts';
import { Button } from '../ui/Button.tsx';
import { useCommands } from '../ui/commands.ts';
import { ErrorState } from '../ui/States.tsx';
import { toastError } from '../ui/toasts.tsx';
import { createEditor, markLine } from '../workbench/source/editor.ts';
import { saveAndRun, useProject } from './store.ts';

/** Unsaved edits, by file, so that looking at another scenario does not lose them. */
const useDrafts = create<Record<string, { text: string; base: string } | undefined>>(() => ({}));

interface ScenarioEditorProps {
  id: string;
  revision: number;
  /** The line that is wrong. */
  line?: number;
}

export function ScenarioEditor({ id, revision, line }: ScenarioEditorProps) {
  const file = useProject(({ project }) => `${project?.folder}/${id}`);
  const [discards, setDiscards] = useState(0);
  const { value: saved, error } = useRequest(`${revision} ${discards}`, async () => ({
    text: await call('scenario:read', { id }),
  }));
  const draft = useDrafts((drafts) => drafts[file]);
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  useEffect(() => {
    if (!saved || !host.current) return;
    const { text, base } = useDrafts.getState()[file] ?? { ...saved, base: saved.text };
    const editor = createEditor(host.current, text, (edited) =>
      useDrafts.setState({ [file]: edited === base ? undefined : { text: edited, base } }),
    );
    setView(editor);
    return () => editor.destroy();
  }, [saved, file]);
  useEffect(() => view && markLine(view, line, true), [view, line]);

  const discard = (): void => {
    useDrafts.setState({ [file]: undefined });
    setDiscards(discards + 1);
  };
  const save = () => draft && saveAndRun(id, draft.text, draft.base).then(discard, toastError);
  const title = 'Save and run';
  useCommands([
    { id: 'save-run', title, group: 'File', shortcut: 'Mod+S', inFields: true, disabled: !draft, run: save },
  ]);
  if (error) return <ErrorState title="The file cannot be shown">{error}</ErrorState>;
  return (
    <>
      <div className="toolbar">
        <code className="muted truncate spacer">{id}</code>
        {draft && (
          <>
            <Button variant="ghost" icon={Undo2} onClick={discard}>
              Discard
            </Button>
            <Button variant="primary" icon={Play} onClick={save}>
              {title}
            </Button>
          </>
        )}
      </div>
      <div ref={host} className="source-editor" />
    </>
  );
}
