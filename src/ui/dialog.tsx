import { Dialog as Base } from '@base-ui/react/dialog';
import { X } from 'lucide-react';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { Button, IconButton } from './button.tsx';
import { classes } from './classes.ts';
import styles from './dialog.module.css';
import { Row, Spacer, Stack } from './layout.tsx';
import { Callout } from './text.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/**
 * Open for as long as it is rendered. A stray click outside does not throw away what was typed.
 * The keyboard begins at a control marked `data-first`; unlike `autoFocus`, that lets it return afterwards.
 */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const popup = useRef<HTMLDivElement>(null);
  const first = () => popup.current?.querySelector<HTMLElement>('[data-first]') ?? true;
  return (
    <Base.Root open disablePointerDismissal onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop className={styles.backdrop} />
        <Base.Popup
          ref={popup}
          initialFocus={first}
          className={classes(styles.popup, wide && styles.wide)}
        >
          <Base.Title className={styles.title}>{title}</Base.Title>
          {children}
          <IconButton label="Close" icon={X} className={styles.close} onClick={onClose} />
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}

interface FormDialogProps extends DialogProps {
  /** The main button's words. */
  submit: string;
  danger?: boolean;
  disabled?: boolean;
  /** For a step that another follows: success does not close the dialog. */
  staysOpen?: boolean;
  /** It holds typing that would be lost, so Escape and Close ask first. */
  isEdited?: boolean;
  /** The dialog closes when this resolves. If it rejects, the message shows and the form stays. */
  onSubmit: () => Promise<unknown>;
}

export function FormDialog({
  submit,
  danger,
  disabled,
  staysOpen,
  isEdited,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps) {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [isAsking, setAsking] = useState(false);

  async function send(event: SubmitEvent) {
    event.preventDefault();
    event.stopPropagation();
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      await onSubmit();
      if (!staysOpen) dialog.onClose();
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
    } finally {
      setBusy(false);
    }
  }

  return (
    <Dialog {...dialog} onClose={isEdited ? () => setAsking(true) : dialog.onClose}>
      <form onSubmit={send} aria-busy={isBusy} onInput={() => setAsking(false)}>
        <Stack gap={4}>
          {children}
          {problem && <Callout tone="danger">{problem}</Callout>}
          <Row>
            {isAsking && <strong role="alert">Keep what you typed?</strong>}
            <Spacer />
            <Button onClick={dialog.onClose}>{isAsking ? 'Discard' : 'Cancel'}</Button>
            <Button type="submit" look={danger ? 'danger' : 'primary'} disabled={disabled}>
              {isBusy ? 'Working…' : submit}
            </Button>
          </Row>
        </Stack>
      </form>
    </Dialog>
  );
}
