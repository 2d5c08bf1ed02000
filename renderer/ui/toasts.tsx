import { X } from 'lucide-react';
import { create } from 'zustand';
import { Button, IconButton } from './Button.tsx';
import { Notice } from './States.tsx';
import type { Tone } from './Status.tsx';

interface Toast {
  message: string;
  tone?: Tone;
  action?: { label: string; run(): unknown };
}

/** Long enough to read a sentence and reach its button. An error stays until it is dismissed. */
const TOAST_MS = 6000;
const MAX_TOASTS = 3;

const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

function dismiss(gone: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown !== gone) }));
}

export function toast(message: string, options: Omit<Toast, 'message'> = {}): void {
  const added = { message, ...options };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((shown) => shown.message !== message), added].slice(-MAX_TOASTS),
  }));
  if (added.tone !== 'fail') setTimeout(() => dismiss(added), TOAST_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toastError(error: unknown): void {
  toast(messageOf(error), { tone: 'fail' });
}

export function Toasts() {
  const toasts = useToasts((state) => state.toasts);
  return (
    <div className="toasts" role="log" aria-label="Notifications">
      {toasts.map((shown) => {
        const act = (): void => {
          dismiss(shown);
          shown.action?.run();
        };
        const actions = (
          <>
            {shown.action && <Button onClick={act}>{shown.action.label}</Button>}
            <IconButton icon={X} label="Dismiss" onClick={() => dismiss(shown)} />
          </>
        );
        return (
          <Notice key={shown.message} tone={shown.tone} actions={actions}>
            {shown.message}
          </Notice>
        );
      })}
    </div>
  );
}
