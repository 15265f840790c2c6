import { Eye, EyeOff } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { CaseView } from '../../project/case-view.ts';
import type { Codebook } from '../../project/codebook.ts';
import { go } from '../../state/place.ts';
import { act } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { optionsOf, Select } from '../../ui/inputs.tsx';
import { Row, Spacer } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { percent } from '../../wording.ts';
import type { CaseEdits } from './case-edits.ts';
import { KeyButton } from './key-button.tsx';
import { focusText, leaveOnEscape, useKeys, type Bindings } from './keys.ts';
import { usePreferences } from './preferences.ts';
import styles from './side.module.css';
import type { Guide } from './use-guide.ts';

type LabelSet = Codebook['labelSets'][number];

/** A set with more classes than there are digits is a list to type in. */
const DIGITS = 9;

/** What the guiding model makes of the case. `result` is undefined while it works. */
export interface Guessing {
  set: string | undefined;
  result: Guide['guidance'] | undefined;
  isAsked: boolean;
  onAsk: (set: string) => void;
}

/** The guess shows only once the rater has answered or asked, and the project records that it was seen. */
function Guess({
  view,
  set,
  guessing,
  hasKey,
}: {
  view: CaseView;
  set: LabelSet;
  guessing: Guessing;
  hasKey: boolean;
}) {
  const isOwn = guessing.set === set.id;
  const isWanted = isOwn && (guessing.isAsked || view.labels[set.id] !== undefined);
  const guess = isWanted ? guessing.result?.guess : undefined;
  const isShown = Boolean(guess);
  useEffect(() => {
    if (isShown) act('notePredictionsSeen', { cases: [view.id], set: set.id });
  }, [isShown, view.id, set.id]);

  if (!isWanted)
    return (
      (hasKey || isOwn) && (
        <KeyButton
          look="link"
          shortcut={hasKey ? 'G' : undefined}
          onPress={() => guessing.onAsk(set.id)}
        >
          Show the model’s guess
        </KeyButton>
      )
    );
  const name = set.classes.find(({ id }) => id === guess?.class)?.name;
  const lacking =
    guessing.result === undefined
      ? 'The model is working…'
      : guessing.result
        ? 'The model gives no guess for this case.'
        : 'The model needs more labelled cases.';
  return (
    <p role="status" aria-label="The model’s guess" className={styles.guess}>
      {guess && name ? `Guess: ${name}, ${percent(guess.share)} of votes` : lacking}
    </p>
  );
}

interface SetProps {
  set: LabelSet;
  chosen: string | undefined;
  hasKeys: boolean;
  onLabel: (chosen: string | null) => void;
  children: ReactNode;
}

function SetOfLabels({ set, chosen, hasKeys, onLabel, children }: SetProps) {
  return (
    <fieldset className={styles.set} translate="no">
      <legend>{set.name}</legend>
      {set.classes.length > DIGITS ? (
        <Select
          label={set.name}
          hideLabel
          options={[{ value: '', label: 'No label' }, ...optionsOf(set.classes)]}
          value={chosen ?? ''}
          onChange={(value) => onLabel(value || null)}
          onKeyDown={leaveOnEscape}
        />
      ) : (
        <div className={styles.classes}>
          {set.classes.map(({ id, name, definition }, index) => (
            <button
              key={id}
              type="button"
              title={definition || undefined}
              aria-pressed={id === chosen}
              onClick={({ detail }) => {
                if (detail > 0) focusText();
                onLabel(id === chosen ? null : id);
              }}
            >
              <kbd aria-hidden data-off={!hasKeys}>
                {index + 1}
              </kbd>
              {name}
            </button>
          ))}
        </div>
      )}
      {children}
    </fieldset>
  );
}

interface LabelsPanelProps {
  view: CaseView;
  edits: CaseEdits;
  sets: LabelSet[];
  guessing: Guessing;
  takesKeys: boolean;
}

export function LabelsPanel({ view, edits, sets, guessing, takesKeys }: LabelsPanelProps) {
  const panel = useRef<HTMLElement>(null);
  const isShown = usePreferences((preferences) => preferences.labels);
  const [turn, setTurn] = useState(() =>
    Math.max(
      0,
      sets.findIndex(({ id }) => !view.labels[id]),
    ),
  );
  const active = sets.at(turn % sets.length);
  const toggle = () => usePreferences.setState({ labels: !isShown });

  function turnTo(next: number) {
    setTurn(next);
    const fieldset = panel.current!.querySelectorAll('fieldset')[next % sets.length];
    fieldset.scrollIntoView({ block: 'nearest' });
    return fieldset;
  }

  const keys: Bindings = { H: toggle };
  if (isShown && active) {
    keys.L = () =>
      turnTo(turn + 1)
        .querySelector('select')
        ?.focus();
    keys.G = () => guessing.onAsk(active.id);
    keys[0] = () => edits.label(active.id, null);
    if (active.classes.length <= DIGITS)
      active.classes.forEach(
        ({ id }, index) => (keys[index + 1] = () => (edits.label(active.id, id), turnTo(turn + 1))),
      );
  }
  useKeys(keys, takesKeys);

  return (
    <section ref={panel} aria-label="Labels" className={styles.labels}>
      <Row>
        <h3>Labels</h3>
        <Spacer />
        {sets.length > 0 && (
          <KeyButton look="quiet" icon={isShown ? EyeOff : Eye} shortcut="H" onPress={toggle}>
            {isShown ? 'Hide' : 'Show'}
          </KeyButton>
        )}
      </Row>
      {sets.length === 0 && (
        <Button look="link" onClick={() => go('codebook', { tab: 'labels' })}>
          Add a label set, such as the decision
        </Button>
      )}
      {!isShown && <Hint>Hidden, so that they do not steer what you tag.</Hint>}
      {isShown &&
        sets.map((set) => (
          <SetOfLabels
            key={set.id}
            set={set}
            chosen={view.labels[set.id]}
            hasKeys={set === active}
            onLabel={(chosen) => edits.label(set.id, chosen)}
          >
            <div className={styles.under}>
              <Guess view={view} set={set} guessing={guessing} hasKey={set === active} />
            </div>
          </SetOfLabels>
        ))}
    </section>
  );
}
