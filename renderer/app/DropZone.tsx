import { FolderInput } from 'lucide-react';
import { useEffect, useState } from 'react';
import { EmptyState } from '../ui/States.tsx';
import { openDropped } from './bridge.ts';

/** Opens what is dropped anywhere on the window. */
export function DropZone() {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const stopper = new AbortController();
    const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        handle(event);
      };
      window.addEventListener(type, listener, { signal: stopper.signal, capture: true });
    };
    on('dragenter', () => setOver(true));
    on('dragover', () => setOver(true));
    on('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    on('drop', ({ dataTransfer }) => {
      setOver(false);
      const file = dataTransfer?.files[0];
      if (file) openDropped(file);
    });
    return () => stopper.abort();
  }, []);
  if (!over) return null;
  return (
    <div className="drop-zone">
      <EmptyState icon={FolderInput} tone="accent" title="Drop to open">
        A project, an artifact folder or an asciicast
      </EmptyState>
    </div>
  );
}
