import { Plus } from 'lucide-react';
import { useId, useLayoutEffect, useRef, useState, type KeyboardEvent } from 'react';
import { quoted } from '../wording.ts';
import {
  NO_GROUP,
  pickerOptions,
  type PickableGroup,
  type PickerOption,
} from './group-picker-options.ts';
import styles from './group-picker.module.css';
import { TextInput } from './inputs.tsx';
import { colourOf } from './tagged-text/marks.ts';

interface GroupPickerProps {
  label?: string;
  groups: readonly PickableGroup[];
  /** Group ids, likeliest first. */
  likeliest?: readonly string[];
  /** Offers "No group yet", which picks null. */
  ungrouped?: boolean;
  autoFocus?: boolean;
  onPick: (group: string | null) => void;
  /** Offers to create a group of the typed name. */
  onCreate?: (name: string) => void;
  /** Escape was pressed. */
  onCancel?: () => void;
}

/** A group's colour, beside its name. */
export function GroupDot({ colour }: { colour: number | undefined }) {
  return <span className={styles.dot} style={{ background: colourOf(colour) }} />;
}

function keyOf(option: PickerOption): string {
  return option.kind === 'group' ? option.group.id : option.kind;
}

function meaningOf(option: PickerOption | undefined): string {
  if (!option) return 'No group has those letters in its name.';
  if (option.kind === 'group')
    return option.group.definition || 'This group has no definition yet.';
  return option.kind === 'none'
    ? 'The phrase waits in the Codebook’s inbox.'
    : 'You can give it a definition in the Codebook.';
}

function OptionText({ option }: { option: PickerOption }) {
  if (option.kind === 'create')
    return (
      <>
        <Plus aria-hidden />
        <span>Create the group {quoted(option.name)}</span>
      </>
    );
  const group = option.kind === 'group' ? option.group : undefined;
  return (
    <>
      <GroupDot colour={group?.position} />
      <span>{group?.name ?? NO_GROUP}</span>
      {option.kind === 'group' && option.isLikely && <small aria-hidden>likely</small>}
    </>
  );
}

/** Chooses a group by type-ahead, with the highlighted group's definition in view. It shows in place. */
export function GroupPicker({
  label = 'Group',
  groups,
  likeliest = [],
  ungrouped = false,
  autoFocus,
  onPick,
  onCreate,
  onCancel,
}: GroupPickerProps) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');
  // Held by key, so that a ranking that arrives late does not move the user's choice.
  const [chosen, setChosen] = useState<string>();
  const options = pickerOptions(groups, likeliest, typed, {
    create: onCreate !== undefined,
    leaveUngrouped: ungrouped,
  });
  const index = Math.max(
    0,
    options.findIndex((option) => keyOf(option) === chosen),
  );

  useLayoutEffect(() => {
    if (index > 0) list.current!.children[index].scrollIntoView({ block: 'nearest' });
    else list.current!.scrollTop = 0;
  }, [index, typed]);

  function pick(option: PickerOption) {
    setTyped('');
    setChosen(undefined);
    if (option.kind === 'create') onCreate?.(option.name);
    else onPick(option.kind === 'group' ? option.group.id : null);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && options.length > 0) setChosen(keyOf(options.at((index + step) % options.length)!));
    else if (event.key === 'Enter') options.slice(index, index + 1).forEach(pick);
    else if (event.key === 'Escape' && onCancel) onCancel();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className={styles.picker} translate="no">
      <TextInput
        label={label}
        hideLabel
        placeholder={onCreate ? 'Type to find or create a group' : 'Type to find a group'}
        role="combobox"
        aria-expanded
        aria-autocomplete="list"
        aria-controls={id}
        aria-activedescendant={options.length > 0 ? `${id}-${index}` : undefined}
        aria-describedby={`${id}-meaning`}
        autoFocus={autoFocus}
        value={typed}
        onChange={(value) => (setTyped(value), setChosen(undefined))}
        onKeyDown={onKeyDown}
      />
      <div
        ref={list}
        id={id}
        role="listbox"
        aria-label="Groups"
        tabIndex={-1}
        className={styles.list}
      >
        {options.map((option, position) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events -- the text box takes the keys
          <div
            key={keyOf(option)}
            id={`${id}-${position}`}
            role="option"
            tabIndex={-1}
            aria-selected={position === index}
            onMouseDown={(event) => event.preventDefault()}
            onMouseMove={({ movementX, movementY }) =>
              (movementX || movementY) && setChosen(keyOf(option))
            }
            onClick={() => pick(option)}
          >
            <OptionText option={option} />
          </div>
        ))}
      </div>
      <p id={`${id}-meaning`} className={styles.meaning}>
        {meaningOf(options[index])}
      </p>
    </div>
  );
}
