// The dialog that saves the plan of one day as a PNG or an SVG picture.
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useCallback, useState } from 'react';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { download } from '../../../ui/download';
import { Checkbox, TextField } from '../../../ui/Field';
import { ErrorNotice } from '../../../ui/Notice';
import { pngFile, svgFile } from './files';
import { Preview } from './Preview';
import { drawImage } from './pages';
import { useSubject } from './useSubject';

const FORMATS = { svg: svgFile, png: pngFile };

export function ExportDialog({ onClose }: { onClose: () => void }) {
  const { subject, dayField, valid } = useSubject();
  const [withKey, setWithKey] = useState(true);
  const draw = useCallback(() => drawImage(subject, withKey), [subject, withKey]);
  const save = useMutation({
    mutationFn: async (format: keyof typeof FORMATS) => {
      const file = await FORMATS[format](draw());
      // The browser replaces any characters that a file's name may not have.
      download(file, `${subject.plan.garden.name} ${subject.date}.${format}`);
    },
  });

  return (
    <Dialog
      title="Export as a picture"
      description="PNG opens anywhere. SVG stays sharp at any size, and can be edited."
      focusItself
      onClose={onClose}
    >
      <Preview page={draw} label="Preview of the picture" />
      <TextField {...dayField} />
      <Checkbox label="With a legend and a plant list" value={withKey} onValue={setWithKey} />
      <ErrorNotice error={save.error} />
      <div className="row end wrap">
        {(['svg', 'png'] as const).map((format) => (
          <Button
            key={format}
            variant={format === 'png' ? 'primary' : 'plain'}
            icon={Download}
            disabled={!valid}
            busy={save.isPending && save.variables === format}
            onClick={() => save.mutate(format)}
          >
            Save {format.toUpperCase()}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
