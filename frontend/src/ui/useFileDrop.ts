import { type DragEvent, useState } from 'react';

/** Props that let an element take dropped files. It has `data-dropping` while some are over it. */
export function useFileDrop(onFiles: (files: File[]) => void) {
  const [over, setOver] = useState(false);
  const onlyFiles = (then: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    then(event);
  };
  return {
    'data-dropping': over || undefined,
    onDragOver: onlyFiles(() => setOver(true)),
    onDragLeave: () => setOver(false),
    onDrop: onlyFiles(({ dataTransfer }) => {
      setOver(false);
      onFiles([...dataTransfer.files]);
    }),
  };
}
