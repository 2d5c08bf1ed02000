import { X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { IconButton } from './Button.tsx';

interface ModalProps {
  title: string;
  className?: string;
  onClose(): void;
  children: ReactNode;
}

/** Open while it is mounted. The browser traps the focus, which starts at a `data-autofocus` element, and gives it back. */
export function Modal({ title, className = '', onClose, children }: ModalProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={`dialog ${className}`}
      aria-label={title}
      onCancel={onClose}
      onPointerDown={({ target }) => target === ref.current && onClose()}
    >
      {children}
    </dialog>
  );
}

interface DialogProps extends Omit<ModalProps, 'className'> {
  wide?: boolean;
  /** The buttons. */
  footer?: ReactNode;
}

export function Dialog({ title, wide, onClose, footer, children }: DialogProps) {
  return (
    <Modal title={title} className={wide ? 'wide' : ''} onClose={onClose}>
      <div className="dialog-header">
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" shortcut="Escape" onClick={onClose} />
      </div>
      <div className="dialog-body">{children}</div>
      {footer && <div className="dialog-footer">{footer}</div>}
    </Modal>
  );
}
