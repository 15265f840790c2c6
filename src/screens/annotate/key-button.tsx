import { Button, type ButtonProps } from '../../ui/button.tsx';
import { focusText } from './keys.ts';

/** A button that shows its key. After a click the keys go back to the text, so that Enter tags. */
export function KeyButton({
  shortcut,
  onPress,
  children,
  ...rest
}: ButtonProps & { shortcut?: string; onPress: () => unknown }) {
  return (
    <Button
      small
      aria-keyshortcuts={shortcut}
      {...rest}
      onClick={({ detail }) => {
        if (detail > 0) focusText();
        onPress();
      }}
    >
      {children}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </Button>
  );
}
