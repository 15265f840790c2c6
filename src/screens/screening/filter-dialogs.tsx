import { Plus, X } from 'lucide-react';
import { Fragment, useState } from 'react';
import { filterText } from '../../analyses/screen/filters.ts';
import type { FieldOffer } from '../../analyses/screen/offer.ts';
import {
  conditionOn,
  FINDINGS,
  guessMapping,
  TEMPLATE_SIZE,
  templateFilters,
  type FindingName,
} from '../../analyses/screen/trauma-template.ts';
import type { AuditFilter, Condition } from '../../project/records/screening.ts';
import { dispatch, useQuery } from '../../state/project.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { Row } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import { blankCondition, ConditionFields } from './condition-fields.tsx';
import styles from './screening.module.css';

interface DialogProps {
  fields: FieldOffer[];
  onClose: () => void;
}

export function FilterDialog({
  fields,
  filter,
  onClose,
}: DialogProps & { filter?: AuditFilter & { id: string } }) {
  const [name, setName] = useState(filter?.name ?? '');
  const [drafts, setDrafts] = useState<(Condition | undefined)[]>(
    filter?.conditions ?? [undefined],
  );
  const conditions = drafts.filter((draft) => draft !== undefined);
  const isWhole = conditions.length > 0 && conditions.every(({ value }) => value !== '');
  const preview = useQuery('auditFilterPreview', { name: '', conditions });
  const save = () =>
    dispatch('saveAuditFilter', {
      id: filter?.id,
      name: name.trim() || filterText({ name, conditions }),
      conditions,
    });
  return (
    <FormDialog
      wide
      title={filter ? 'Change the filter' : 'Add a filter'}
      submit="Save the filter"
      disabled={!isWhole}
      onSubmit={save}
      onClose={onClose}
    >
      <div className={styles.conditions}>
        {drafts.map((draft, at) => (
          <Fragment key={at}>
            <span>{at === 0 ? 'Flag a case when' : 'and'}</span>
            <ConditionFields
              title={`Condition ${at + 1}`}
              unchosen="Choose a field…"
              fields={fields}
              condition={draft}
              onField={(field) => setDrafts(drafts.with(at, field && blankCondition(field)))}
              onChange={(condition) => setDrafts(drafts.with(at, condition))}
            />
            <IconButton
              icon={X}
              label={`Remove condition ${at + 1}`}
              disabled={drafts.length === 1}
              onClick={() => setDrafts(drafts.toSpliced(at, 1))}
            />
          </Fragment>
        ))}
      </div>
      <Row>
        <Button small icon={Plus} onClick={() => setDrafts([...drafts, undefined])}>
          Add a condition
        </Button>
        <span role="status">
          {isWhole &&
            preview &&
            `It flags ${counted(preview.flagged, 'case')} and finds ${counted(preview.found, 'event')}.`}
        </span>
      </Row>
      <TextInput
        label="Name"
        help="Left empty, the rule itself is its name."
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}

export function TemplateDialog({ fields, onClose }: DialogProps) {
  const [mapping, setMapping] = useState(() => guessMapping(fields));
  const filters = templateFilters(mapping);
  return (
    <FormDialog
      wide
      title="The trauma study’s filters"
      submit={`Add ${filters.length} of the ${TEMPLATE_SIZE} filters`}
      disabled={filters.length === 0}
      onSubmit={() => dispatch('addAuditFilters', { filters })}
      onClose={onClose}
    >
      <Hint>
        Say how your registry records each finding, and check those guessed from the fields’ names.
        GCS is paired with intubation, and ISS with intensive care and with the trauma team. A
        filter that lacks a finding is not added.
      </Hint>
      <div className={styles.findings}>
        {(Object.keys(FINDINGS) as FindingName[]).map((name) => (
          <Fragment key={name}>
            <span>{FINDINGS[name].title}</span>
            <ConditionFields
              title={FINDINGS[name].title}
              unchosen="Not recorded"
              fields={fields}
              condition={mapping[name]}
              onField={(field) =>
                setMapping({ ...mapping, [name]: field && conditionOn(name, field) })
              }
              onChange={(condition) => setMapping({ ...mapping, [name]: condition })}
            />
          </Fragment>
        ))}
      </div>
    </FormDialog>
  );
}
