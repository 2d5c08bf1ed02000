import './artifacts.css';
import { Files } from 'lucide-react';
import { useCallback, useState } from 'react';
import { formatSize } from '../../../shared/text.ts';
import { EmptyState, ErrorState, Loading } from '../../ui/States.tsx';
import { ListBox } from '../parts/ListBox.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useRun, useTriage } from '../state/context.ts';
import { inTriageOrder, splitPath } from './catalogue.ts';
import { Viewer } from './Viewer.tsx';

function Browser() {
  const { source } = useTriage();
  const { value: files, error } = useLoaded(useCallback(async () => inTriageOrder(await source.listFiles()), [source]));
  const [selected, setSelected] = useState(0);
  if (error) return <ErrorState title="The run's folder cannot be read">{error}</ErrorState>;
  if (!files) return <Loading label="Listing the artifacts" />;
  const file = files[selected];
  if (!file) return <EmptyState icon={Files} title="This run has no artifacts" />;
  const row = (index: number) => {
    const { path, size } = files[index] as typeof file;
    const [folder, name] = splitPath(path);
    return (
      <>
        <span className="truncate spacer" title={path}>
          <span className="muted">{folder}</span>
          {name}
        </span>
        <span className="figures">{formatSize(size)}</span>
      </>
    );
  };
  return (
    <div className="artifacts">
      <ListBox
        label="Artifacts"
        count={files.length}
        rowHeight={22}
        selected={selected}
        onSelect={setSelected}
        row={row}
      />
      <Viewer key={file.path} {...file} />
    </div>
  );
}

export function Artifacts() {
  useRun();
  if (useTriage().source.live) return <EmptyState icon={Files} title="The artifacts are written when the run ends" />;
  return <Browser />;
}
