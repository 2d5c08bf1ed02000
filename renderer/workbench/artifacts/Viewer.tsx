import { Binary, Copy, FileQuestion, FolderOpen } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { RAW_FILE } from '../../../shared/artifacts/names.ts';
import { formatSize } from '../../../shared/text.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { EmptyState, ErrorState, Loading, Notice } from '../../ui/States.tsx';
import { Controls } from '../parts/Controls.tsx';
import { copyText } from '../parts/copy.ts';
import { MAX_PICTURE_BYTES, Picture } from '../parts/Picture.tsx';
import { Scrollable } from '../parts/Scrollable.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useActions, useTriage } from '../state/context.ts';
import { purposeOf } from './catalogue.ts';
import { Page } from './Page.tsx';
import { Table } from './Table.tsx';

/** How much of each kind of file is read: what its viewer can lay out without a pause. */
const LIMITS = { table: 4 << 20, page: 8 << 20, svg: 8 << 20, png: MAX_PICTURE_BYTES, text: 128 << 10, binary: 0 };
type Kind = keyof typeof LIMITS;
const KINDS = new Map<string, Kind>(
  Object.entries({ tsv: 'table', html: 'page', svg: 'svg', png: 'png', bin: 'binary', mp4: 'binary' } as const),
);
const MANIFEST_COLUMNS = ['key', 'value'];

function Binaries({ path }: { path: string }) {
  const triage = useTriage();
  if (path !== RAW_FILE) return <EmptyState icon={FileQuestion} title="Open this file from the run's folder" />;
  const open = <Button onClick={() => triage.set({ tab: 'bytes' })}>Open in the byte inspector</Button>;
  return <EmptyState icon={Binary} title="The target's exact output" actions={open} />;
}

function Content({ path, kind, bytes, text }: { path: string; kind: Kind; bytes: Uint8Array; text: string }) {
  if (kind === 'table')
    return <Table text={text} label={path} columns={path === 'manifest.tsv' ? MANIFEST_COLUMNS : undefined} />;
  if (kind === 'page') return <Page html={text} label={path} />;
  if (bytes.length === 0) return <EmptyState title="This file is empty" />;
  return (
    <Scrollable label={path} className="artifact-content">
      {kind === 'text' ? (
        <pre data-wrap={!path.endsWith('transcript.txt')}>
          <Controls>{text}</Controls>
        </pre>
      ) : (
        <Picture bytes={bytes} type={kind === 'png' ? 'png' : 'svg+xml'} label={path} />
      )}
    </Scrollable>
  );
}

export function Viewer({ path, size }: { path: string; size: number }) {
  const { source } = useTriage();
  const { reveal } = useActions();
  const kind = KINDS.get(path.slice(path.lastIndexOf('.') + 1)) ?? 'text';
  const {
    value: bytes,
    error,
    pending,
  } = useLoaded(
    useCallback(
      async () => (kind === 'binary' ? undefined : source.readFile(path, LIMITS[kind])),
      [source, path, kind],
    ),
  );
  const text = useMemo(() => (bytes && kind !== 'png' ? new TextDecoder().decode(bytes) : ''), [bytes, kind]);
  const isPart = bytes !== undefined && bytes.length < size;
  const body = () => {
    if (kind === 'binary') return <Binaries path={path} />;
    if (pending) return <Loading label="Reading the file" />;
    if (!bytes) return <ErrorState title="This file cannot be read">{error ?? 'It is not here.'}</ErrorState>;
    return <Content {...{ path, kind, bytes, text }} />;
  };
  return (
    <div className="pane artifact-viewer">
      <div className="pane-heading">
        <h3 className="truncate">{path}</h3>
        <span className="muted truncate spacer">{purposeOf(path)}</span>
        {text && (
          <IconButton
            icon={Copy}
            label="Copy the text"
            onClick={() => copyText(text, isPart ? `the start of ${path}` : path)}
          />
        )}
        {reveal && <IconButton icon={FolderOpen} label="Reveal in its folder" onClick={() => reveal(path)} />}
      </div>
      {isPart && (
        <Notice>
          This is the first {formatSize(bytes.length)} of {formatSize(size)}.
          {path.startsWith('visible-controls') && ' The Bytes tab has all of the output.'}
        </Notice>
      )}
      {body()}
    </div>
  );
}
