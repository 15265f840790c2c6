import { Fragment } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { Checkbox } from '../../ui/inputs.tsx';
import styles from './keys-dialog.module.css';
import { usePreferences } from './preferences.ts';

const KEYS: Record<string, [keys: string, does: string][]> = {
  Select: [
    ['← → ↑ ↓', 'Move by word or line'],
    ['Shift+← Shift+→', 'Extend, or move a tag’s end'],
    [', .', 'Move the start left or right'],
    ['Home End', 'First or last word'],
    ['Esc', 'Leave a box; clear the selection'],
  ],
  Tag: [
    ['Enter', 'Choose or create the group'],
    ['I', 'No group yet: to the inbox'],
    ['T Shift+T', 'Next or previous tag'],
    ['Delete', 'Delete the tag'],
    ['O', 'Find other occurrences'],
    ['Ctrl+Z Ctrl+Y', 'Undo or redo'],
  ],
  Suggestions: [
    ['A X', 'Accept or reject'],
    ['S Shift+S', 'Next or previous suggestion'],
    ['Shift+A', 'Accept all in this case'],
  ],
  Label: [
    ['1–9', 'Label, and go to the next label set'],
    ['0', 'Remove the label'],
    ['L', 'Next label set'],
    ['G', 'Show the model’s guess'],
    ['H', 'Hide or show labels'],
  ],
  Cases: [
    ['N P', 'Next or previous case'],
    ['D', 'Done, and on to the next'],
    ['U', 'Unsure'],
    ['M', 'Write a note'],
    ['E', 'Correct the text or phrase'],
    ['W', 'Write another phrase'],
    ['C', 'New case'],
    ['F', 'Find a case'],
  ],
};

const { Suggestions, Cases, ...others } = KEYS;
const KEYS_WITH_CODES: typeof KEYS = {
  ...others,
  Suggestions,
  Codes: [
    ['K', 'Switch between codes and tags'],
    ['A X S', 'Accept, reject or skip the code'],
    ['Delete', 'Take back the decision'],
    ['/', 'Find any code'],
    ['Shift+D', 'Finish coding, and go on'],
  ],
  Cases,
};

export function KeysDialog({ hasCodes, onClose }: { hasCodes: boolean; onClose: () => void }) {
  const letterKeys = usePreferences((preferences) => preferences.letterKeys);
  return (
    <Dialog title="Keys" wide onClose={onClose}>
      <div className={styles.columns}>
        {Object.entries(hasCodes ? KEYS_WITH_CODES : KEYS).map(([title, rows]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {rows.map(([keys, does]) => (
                <Fragment key={keys}>
                  <dt>
                    {keys.split(' ').map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{does}</dd>
                </Fragment>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <Checkbox
        label="Use letters and digits as keys"
        help="Turn this off if you dictate."
        value={letterKeys}
        onChange={(value) => usePreferences.setState({ letterKeys: value })}
      />
    </Dialog>
  );
}
