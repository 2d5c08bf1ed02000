import { toast, toastError } from '../../ui/toasts.tsx';

export function copyText(text: string, what: string): void {
  navigator.clipboard.writeText(text).then(() => toast(`Copied ${what}`), toastError);
}
