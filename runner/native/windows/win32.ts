import koffi from 'koffi';

export type Handle = number | bigint;

/** Binds at first use, so that other systems never do. Handles are pointer-sized integers, and 0 is none. */
function bind<Call extends (...args: never[]) => unknown>(library: string, prototype: string): Call {
  let bound: ((...args: unknown[]) => unknown) | undefined;
  return ((...args: unknown[]) => {
    bound ??= koffi.load(library).func(prototype);
    return bound(...args);
  }) as unknown as Call;
}

const USER = 'user32.dll';
const GDI = 'gdi32.dll';

export const findWindow = bind<(className: string, title: string) => Handle>(
  USER,
  'intptr_t __stdcall FindWindowW(str16, str16)',
);
export const isIconic = bind<(window: Handle) => number>(USER, 'int __stdcall IsIconic(intptr_t)');
export const postMessage = bind<(window: Handle, message: number, w: number, l: number) => number>(
  USER,
  'int __stdcall PostMessageW(intptr_t, uint32_t, uintptr_t, intptr_t)',
);
export const setThreadDpiAwareness = bind<(context: Handle) => Handle>(
  USER,
  'intptr_t __stdcall SetThreadDpiAwarenessContext(intptr_t)',
);
export const getClientRect = bind<(window: Handle, rect: Int32Array) => number>(
  USER,
  'int __stdcall GetClientRect(intptr_t, void *)',
);
export const getDC = bind<(window: Handle) => Handle>(USER, 'intptr_t __stdcall GetDC(intptr_t)');
export const releaseDC = bind<(window: Handle, dc: Handle) => number>(
  USER,
  'int __stdcall ReleaseDC(intptr_t, intptr_t)',
);
export const printWindow = bind<(window: Handle, dc: Handle, flags: number) => number>(
  USER,
  'int __stdcall PrintWindow(intptr_t, intptr_t, uint32_t)',
);
export const createCompatibleDC = bind<(dc: Handle) => Handle>(GDI, 'intptr_t __stdcall CreateCompatibleDC(intptr_t)');
export const createCompatibleBitmap = bind<(dc: Handle, width: number, height: number) => Handle>(
  GDI,
  'intptr_t __stdcall CreateCompatibleBitmap(intptr_t, int, int)',
);
export const selectObject = bind<(dc: Handle, object: Handle) => Handle>(
  GDI,
  'intptr_t __stdcall SelectObject(intptr_t, intptr_t)',
);
export const getDIBits = bind<
  (dc: Handle, bitmap: Handle, first: number, lines: number, bits: Uint8Array, info: Uint8Array, use: number) => number
>(GDI, 'int __stdcall GetDIBits(intptr_t, intptr_t, uint32_t, uint32_t, void *, void *, uint32_t)');
export const deleteObject = bind<(object: Handle) => number>(GDI, 'int __stdcall DeleteObject(intptr_t)');
export const deleteDC = bind<(dc: Handle) => number>(GDI, 'int __stdcall DeleteDC(intptr_t)');
