// The dialogs that import a spreadsheet of seed lots, plantings or harvests. Each asks for a file,
// and then shows a preview of how it was read.
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { queryKeys, refresh } from '../../../api/cache';
import { importTable, type TableKind } from '../../../api/importing';
import { useGarden } from '../../../model/garden/useGarden';
import { useEdit } from '../../../model/writes/useEdit';
import { Dialog } from '../../../ui/Dialog';
import { showToast } from '../../../ui/toast';
import { undoFromToast } from '../../records/seeds/undoImport';
import { DropZone } from './DropZone';
import { TABLE_KINDS } from './kinds';
import { describeOutcome } from './outcome';
import { type Importer, type ImportRequest, Preview } from './Preview';

type Closable = Pick<Importer, 'onClose'>;

function ImportDialog(importer: Importer) {
  const [file, setFile] = useState<File | null>(null);
  const { plural, columnsHint } = TABLE_KINDS[importer.kind];
  return (
    <Dialog
      title={`Import ${plural}`}
      description={
        file
          ? 'Check how it was read. Nothing is saved until you import it.'
          : `Bring in a spreadsheet as you keep it. ${columnsHint}`
      }
      className={file ? 'import-preview' : ''}
      onClose={importer.onClose}
    >
      {file ? (
        <Preview
          {...importer}
          file={file}
          onChangeFile={() => {
            importer.commit.reset();
            setFile(null);
          }}
        />
      ) : (
        <DropZone
          accept=".csv,.tsv,.txt,.xlsx,text/csv"
          hint="Or drop it here. CSV, TSV or Excel (.xlsx), up to 20 MB."
          onFile={setFile}
        />
      )}
    </Dialog>
  );
}

export function ImportSeedLots({ onClose }: Closable) {
  const commit = useMutation({
    mutationFn: ({ file, options }: ImportRequest) => importTable('seed-lots', file, options),
    onSuccess: async ({ data }) => {
      await Promise.all([refresh(queryKeys.seeds), refresh(queryKeys.plants)]);
      const id = data.seedImportId;
      const action = id === null ? undefined : { label: 'Undo', run: () => undoFromToast(id) };
      showToast({ text: describeOutcome('seed-lots', data), action });
      onClose();
    },
  });
  return <ImportDialog kind="seed-lots" commit={commit} onClose={onClose} />;
}

function ImportIntoGarden({ kind, onClose }: Closable & { kind: TableKind }) {
  const { garden } = useGarden();
  const commit = useEdit(
    async ({ file, options }: ImportRequest) => {
      const imported = await importTable(kind, file, options);
      void refresh(queryKeys.plants);
      onClose();
      return imported;
    },
    { announce: (report) => describeOutcome(kind, report), ownErrors: true },
  );
  return <ImportDialog kind={kind} gardenId={garden.id} commit={commit} onClose={onClose} />;
}

export const ImportPlantings = (props: Closable) => (
  <ImportIntoGarden kind="plantings" {...props} />
);
export const ImportHarvests = (props: Closable) => <ImportIntoGarden kind="harvests" {...props} />;
