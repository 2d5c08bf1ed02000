import { PNG } from 'pngjs';

const RGB = 2;
/** Trying every filter on every row takes several times as long, and gains little on flat colours. */
const FILTER_UP = 2;

/** Encodes pixels of four bytes each, blue first and the last unused, as both X11 and Windows give them. */
export function pngFromBgrx(bgrx: Uint8Array, width: number, height: number): Uint8Array {
  const data = Buffer.allocUnsafe(width * height * 3);
  for (let from = 0, to = 0; to < data.length; from += 4, to += 3) {
    data[to] = bgrx[from + 2] as number;
    data[to + 1] = bgrx[from + 1] as number;
    data[to + 2] = bgrx[from] as number;
  }
  const options = { colorType: RGB, inputColorType: RGB, inputHasAlpha: false, filterType: FILTER_UP } as const;
  return PNG.sync.write({ width, height, data } as PNG, options);
}
