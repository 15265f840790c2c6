import { Check, ChevronLeft, ChevronRight, Ellipsis } from 'lucide-react';
import { useState } from 'react';
import type { CaseView } from '../../project/case-view.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Row, Spacer } from '../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../ui/menu.tsx';
import { Badge } from '../../ui/text.tsx';
import type { CaseEdits } from './case-edits.ts';
import { KeyButton } from './key-button.tsx';
import { useKeys } from './keys.ts';
import { stepQueue } from './queue-state.ts';
import styles from './screen.module.css';

const FIELDS_SHOWN = 6;

function Fields({ fields }: Pick<CaseView, 'fields'>) {
  const [isOpen, setOpen] = useState(false);
  if (fields.length === 0) return null;
  return (
    <div className={styles.fields} data-open={isOpen}>
      <dl translate="no">
        {(isOpen ? fields : fields.slice(0, FIELDS_SHOWN)).map(({ name, value }, index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {(fields.length > FIELDS_SHOWN || fields.some(({ value }) => String(value).length > 24)) && (
        <Button look="link" small aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? 'Fewer fields' : 'All fields'}
        </Button>
      )}
    </div>
  );
}

interface CaseHeaderProps {
  view: CaseView;
  edits: CaseEdits;
  takesKeys: boolean;
  more: (MenuItem | false)[];
}

export function CaseHeader({ view, edits, takesKeys, more }: CaseHeaderProps) {
  const { status } = view;
  const toggleUnsure = () => edits.mark(status === 'unsure' ? null : 'unsure');
  const finish = () => (edits.mark('done'), stepQueue(1));
  useKeys({ U: toggleUnsure, D: finish }, takesKeys);
  return (
    <div className={styles.header}>
      <Row gap={1}>
        <h2 translate="no" title={view.name}>
          {view.name}
        </h2>
        {view.phrasesOnly && <Badge>Phrases only</Badge>}
        <Spacer />
        <KeyButton
          shortcut="U"
          aria-pressed={status === 'unsure'}
          className={styles.unsure}
          onPress={toggleUnsure}
        >
          Unsure
        </KeyButton>
        <KeyButton
          shortcut="D"
          icon={Check}
          aria-pressed={status === 'done'}
          className={styles.done}
          onPress={status === 'done' ? () => edits.mark(null) : finish}
        >
          Done
        </KeyButton>
        <KeyButton
          look="quiet"
          icon={ChevronLeft}
          aria-label="Previous case"
          title="Previous case (P)"
          onPress={() => stepQueue(-1)}
        />
        <KeyButton
          look="quiet"
          icon={ChevronRight}
          aria-label="Next case"
          title="Next case (N)"
          onPress={() => stepQueue(1)}
        />
        <Menu button={<IconButton small label="More" icon={Ellipsis} />} items={more} />
      </Row>
      <Fields fields={view.fields} />
    </div>
  );
}
