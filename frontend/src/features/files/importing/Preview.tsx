// Shows how a spreadsheet would be imported, takes corrections, and has the button that imports it.
import { FileSpreadsheet, LoaderCircle } from 'lucide-react';
import { useId, useRef } from 'react';
import type { ImportOptions, ImportReport, TableKind } from '../../../api/importing';
import { Button } from '../../../ui/Button';
import { Loading } from '../../../ui/Loading';
import { Choice } from '../../../ui/listControls';
import { ErrorNotice, Notice } from '../../../ui/Notice';
import { counted } from '../../../ui/words';
import { Columns } from './Columns';
import { TABLE_KINDS } from './kinds';
import { Names } from './Names';
import { describeLeftOut } from './outcome';
import { Problems } from './Problems';
import { type ImportPreview, useImportPreview } from './useImportPreview';

export interface ImportRequest {
  file: File;
  options: ImportOptions;
}

export interface Importer {
  kind: TableKind;
  gardenId?: number;
  /** The mutation that imports for real, as opposed to the preview's dry runs. */
  commit: {
    mutate: (request: ImportRequest, callbacks: { onError: () => void }) => void;
    reset: () => void;
    isPending: boolean;
    error: unknown;
  };
  onClose: () => void;
}

export function Preview(props: Importer & { file: File; onChangeFile: () => void }) {
  const { kind, gardenId, file, commit } = props;
  const preview = useImportPreview(kind, file, gardenId);
  const { report, reading, error, unanswered } = preview;
  const ready = report && report.imported > 0 && unanswered === 0 && !error;
  const leftOut = report && describeLeftOut(report);
  // The second half of a double click can come before the button is disabled.
  const sent = useRef(false);

  function statusText() {
    if (unanswered > 0) return `Answer ${counted(unanswered, 'question')} first.`;
    if (leftOut && !error) return `${leftOut} will be left out.`;
    return '';
  }

  function importOnce() {
    if (sent.current) return;
    sent.current = true;
    const onError = () => {
      sent.current = false;
    };
    commit.mutate({ file, options: preview.options }, { onError });
  }

  return (
    <>
      <div className="row import-file">
        {reading && report ? <LoaderCircle className="spin" /> : <FileSpreadsheet />}
        <strong className="grow truncate">{file.name}</strong>
        <Button small disabled={commit.isPending} onClick={props.onChangeFile}>
          Change file
        </Button>
      </div>
      {reading && !report && <Loading label="Reading the file" />}
      {report && (
        <fieldset className="stack" disabled={commit.isPending}>
          {report.sheets.length > 1 && (
            <Choice label="Sheet" value={preview.sheet} onValue={preview.onSheet}>
              {report.sheets.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </Choice>
          )}
          {preview.sheet === (report.sheet ?? '') && (
            <SheetPreview {...preview} report={report} kind={kind} gardenId={gardenId} />
          )}
        </fieldset>
      )}
      <div className="stack tight import-footer">
        <ErrorNotice error={error ?? commit.error} />
        <div className="row wrap end">
          <p role="status" className="muted small import-standing">
            {statusText()}
          </p>
          <Button onClick={props.onClose}>Cancel</Button>
          <Button
            variant="primary"
            busy={commit.isPending}
            disabled={!ready || reading}
            onClick={importOnce}
          >
            Import {ready && counted(report.imported, TABLE_KINDS[kind].noun)}
          </Button>
        </div>
      </div>
    </>
  );
}

interface SheetPreviewProps extends ImportPreview {
  report: ImportReport;
  kind: TableKind;
  gardenId?: number;
}

/** How one sheet was read. */
function SheetPreview({ kind, gardenId, ...preview }: SheetPreviewProps) {
  const { report } = preview;
  return (
    <>
      <Questions {...preview} />
      {report.warnings.length > 0 && (
        <Notice tone="warning">
          <ul className="plain-list stack tight" aria-label="Warnings">
            {report.warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </Notice>
      )}
      <Columns
        key={report.sheet}
        report={report}
        mapping={preview.mapping}
        onMap={preview.onMap}
        kind={kind}
      />
      <Problems problems={report.problems} />
      <Names
        report={report}
        gardenId={gardenId}
        corrections={preview.corrections}
        onCorrect={preview.onCorrect}
      />
    </>
  );
}

function Questions({ questions, onAnswer }: ImportPreview) {
  const id = useId();
  return questions.map((question) => (
    <fieldset key={question.key} className="import-question">
      <legend>{question.message}</legend>
      {question.options.map(({ value, label }) => (
        <label key={value} className="row">
          <input
            className="checkbox"
            type="radio"
            name={id + question.key}
            checked={question.answer === value}
            onChange={() => onAnswer(question.key, value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  ));
}
