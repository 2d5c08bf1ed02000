import { useCallback, useState } from 'react';
import { ErrorState } from '../../ui/States.tsx';
import { useLoaded } from './use-loaded.ts';

/** Larger than a screenshot of any display. */
export const MAX_PICTURE_BYTES = 32 * 1024 * 1024;

function dataUrl(bytes: Uint8Array, type: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes.slice()], { type }));
  });
}

/** As an image, even an SVG runs no script and loads nothing. */
export function Picture({ bytes, type, label }: { bytes: Uint8Array; type: 'png' | 'svg+xml'; label: string }) {
  const { value: url } = useLoaded(useCallback(() => dataUrl(bytes, `image/${type}`), [bytes, type]));
  const [broken, setBroken] = useState<string>();
  if (url && url === broken) return <ErrorState title="This picture is damaged" />;
  return url && <img className="picture" src={url} alt={label} onError={() => setBroken(url)} />;
}
