// An area on which a file can be dropped, with a button to choose one instead.
import '../../../ui/lists.css';
import './importing.css';
import { FileUp } from 'lucide-react';
import { FileButton } from '../../../ui/FileButton';
import { useFileDrop } from '../../../ui/useFileDrop';

interface Props {
  accept?: string;
  hint: string;
  onFile: (file: File) => void;
}

export function DropZone({ accept, hint, onFile }: Props) {
  function takeFirst([file]: File[]) {
    if (file) onFile(file);
  }

  return (
    <div className="empty drop-zone" {...useFileDrop(takeFirst)}>
      <span className="empty-icon">
        <FileUp />
      </span>
      <FileButton variant="primary" input={{ accept }} onFiles={takeFirst}>
        Choose a file
      </FileButton>
      <p className="muted small">{hint}</p>
    </div>
  );
}
