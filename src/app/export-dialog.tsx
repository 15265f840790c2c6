import { useState } from 'react';
import { endExport, useExport, type ExportRequest } from '../state/export.ts';
import { useStatus } from '../state/project.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { download } from '../ui/files.ts';
import { Select } from '../ui/inputs.tsx';
import { Callout, Hint } from '../ui/text.tsx';

export function ExportDialog() {
  const request = useExport((state) => state.request);
  return request && <ExportForm key={request.title} request={request} />;
}

function ExportForm({ request }: { request: ExportRequest }) {
  const { title, holds, formats } = request;
  const [label, setLabel] = useState(formats[0].label);
  const isSynthetic = useStatus((status) => status.project?.synthetic);
  const { fileName, limits, make } = formats.find((format) => format.label === label)!;

  async function save() {
    const content = await make();
    // The user may have cancelled, or locked the project, while the file was being made.
    if (useExport.getState().request !== request) return;
    download(isSynthetic ? `synthetic-model-labelled-${fileName}` : fileName, content);
  }

  const close = () => useExport.getState().request === request && endExport();
  return (
    <FormDialog title={title} submit="Export" onSubmit={save} onClose={close}>
      {formats.length > 1 && (
        <Select
          label="Format"
          value={label}
          onChange={setLabel}
          options={formats.map((format) => ({ value: format.label, label: format.label }))}
        />
      )}
      {limits && <Hint>{limits}</Hint>}
      <Callout tone="caution">
        <strong>This file is not encrypted.</strong> It holds {holds}. Anyone who gets the file can
        read it.
      </Callout>
    </FormDialog>
  );
}
