import './importing.css';
import { Download, FileUp } from 'lucide-react';
import { type ComponentType, useState } from 'react';
import { exportTable, type TableKind } from '../../../api/importing';
import type { Garden } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { useCommands } from '../../commandPalette/registry';
import { KINDS } from './kinds';
import { useDownload } from './useDownload';

interface Props {
  kind: TableKind;
  garden?: Garden;
  /** Left out for someone who may not import. */
  importer?: ComponentType<{ onClose: () => void }>;
  empty: boolean;
}

/** Import and Export, for the page of a table. */
export function TableButtons({ kind, garden, importer: Importer, empty }: Props) {
  const { plural } = KINDS[kind];
  const [importing, setImporting] = useState(false);
  const name = `${garden?.name ?? 'Pansy'} ${plural}.csv`;
  const save = useDownload(name, () => exportTable(kind, garden?.id));
  const keywords = ['csv', 'spreadsheet'];
  const imports = {
    name: `Import ${plural}`,
    icon: FileUp,
    keywords,
    run: () => setImporting(true),
  };
  const exports = { name: `Export ${plural}`, icon: Download, keywords, run: () => save.mutate() };
  useCommands([...(Importer ? [imports] : []), ...(empty ? [] : [exports])]);

  return (
    <div className="row table-buttons">
      {Importer && (
        <Button icon={FileUp} onClick={imports.run}>
          Import
        </Button>
      )}
      {!empty && (
        <Button icon={Download} busy={save.isPending} onClick={exports.run}>
          Export
        </Button>
      )}
      {importing && Importer && <Importer onClose={() => setImporting(false)} />}
    </div>
  );
}
