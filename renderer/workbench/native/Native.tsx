import './native.css';
import { AppWindow } from 'lucide-react';
import { useCallback } from 'react';
import { framePath, WINDOW_FILE } from '../../../shared/artifacts/names.ts';
import type { EventOf } from '../../../shared/trace/events.ts';
import { runStatus } from '../../../shared/trace/run.ts';
import { EmptyState } from '../../ui/States.tsx';
import { StatusIcon } from '../../ui/Status.tsx';
import { CaptureSelect } from '../parts/CaptureSelect.tsx';
import { useNearestCapture } from '../parts/nearest-capture.ts';
import { MAX_PICTURE_BYTES, Picture } from '../parts/Picture.tsx';
import { Scrollable } from '../parts/Scrollable.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import type { RunSource } from '../source.ts';
import { useRun, useTriage } from '../state/context.ts';

function hostOf({ run }: RunSource): string {
  return run.start?.host?.name ?? run.header.variant?.split('/')[0] ?? 'no host';
}

function HostPicture({ source, capture }: { source: RunSource; capture: EventOf<'capture'> }) {
  const { run } = source;
  const path = framePath(capture, WINDOW_FILE);
  const {
    value: bytes,
    pending,
    error,
  } = useLoaded(useCallback(() => source.readFile(path, MAX_PICTURE_BYTES), [source, path]));
  return (
    <figure>
      <figcaption>
        <StatusIcon status={source.live ? 'RUNNING' : runStatus(run)} />
        <b>{hostOf(source)}</b>
        <span className="muted truncate">{run.start?.host?.version}</span>
      </figcaption>
      {bytes && <Picture bytes={bytes} type="png" label={`${capture.name} in ${hostOf(source)}`} />}
      {!bytes && !pending && (
        <p className="muted">{error ?? (run.verdict?.reason || 'It has no picture of this capture.')}</p>
      )}
    </figure>
  );
}

/** The real windows' pixels, one for each host, to hold against the emulated screen beside them. */
export function Native() {
  const { source } = useTriage();
  const { verdict } = useRun();
  const capture = useNearestCapture();
  const { value: siblings = [] } = useLoaded(
    useCallback(async () => (verdict ? source.siblings() : []), [source, verdict]),
  );
  if (!capture) return <EmptyState icon={AppWindow} title="No window has been captured" />;
  const hosts = [source, ...siblings].filter(
    (each, index, all) => all.findIndex((other) => hostOf(other) === hostOf(each)) === index,
  );
  return (
    <>
      <div className="toolbar">
        <CaptureSelect capture={capture} />
        <span className="figures truncate">Real pixels. The emulated screen is diagnostic only.</span>
      </div>
      <Scrollable label="Native windows" className="native">
        {hosts.map((host) => (
          <HostPicture key={host.id} source={host} capture={capture} />
        ))}
      </Scrollable>
    </>
  );
}
