import { pngFromBgrx } from '../png.ts';
import * as win32 from './win32.ts';

const PW_CLIENTONLY = 1;
/** Without it, a window that draws with DirectX comes out black. */
const PW_RENDERFULLCONTENT = 2;
const DPI_AWARENESS_PER_MONITOR_V2 = -4;
const DIB_RGB_COLORS = 0;
const BITMAPINFOHEADER_BYTES = 40;
const RGBQUAD_BYTES = 4;

/** A BITMAPINFO for uncompressed 32-bit pixels. A negative height asks for the top row first. */
function bitmapInfo(width: number, height: number): Buffer {
  const info = Buffer.alloc(BITMAPINFOHEADER_BYTES + RGBQUAD_BYTES);
  info.writeUInt32LE(BITMAPINFOHEADER_BYTES, 0);
  info.writeInt32LE(width, 4);
  info.writeInt32LE(-height, 8);
  info.writeUInt16LE(1, 12);
  info.writeUInt16LE(32, 14);
  return info;
}

function print(window: win32.Handle, width: number, height: number): Buffer {
  const screen = win32.getDC(0);
  const dc = win32.createCompatibleDC(screen);
  const bitmap = win32.createCompatibleBitmap(screen, width, height);
  const previous = win32.selectObject(dc, bitmap);
  const printed = win32.printWindow(window, dc, PW_CLIENTONLY | PW_RENDERFULLCONTENT);
  // GetDIBits refuses a bitmap that is selected into a context.
  win32.selectObject(dc, previous);
  const pixels = Buffer.alloc(width * height * 4);
  const lines = printed && win32.getDIBits(dc, bitmap, 0, height, pixels, bitmapInfo(width, height), DIB_RGB_COLORS);
  win32.deleteObject(bitmap);
  win32.deleteDC(dc);
  win32.releaseDC(0, screen);
  if (lines !== height) throw new Error('Windows did not draw the window. The desktop must be signed in and unlocked.');
  return pixels;
}

/** A PNG of one window's client area, whatever covers it. */
export function captureWindow(window: win32.Handle): Uint8Array {
  if (win32.isIconic(window)) throw new Error('The window cannot be captured while it is minimized.');
  // Otherwise a scaled display reports a smaller window than it draws, and the picture is cropped.
  const awareness = win32.setThreadDpiAwareness(DPI_AWARENESS_PER_MONITOR_V2);
  try {
    const rect = new Int32Array(4);
    win32.getClientRect(window, rect);
    const [, , width, height] = rect;
    if (!width || !height) throw new Error('The window is gone.');
    return pngFromBgrx(print(window, width, height), width, height);
  } finally {
    win32.setThreadDpiAwareness(awareness);
  }
}
