// The photos of the journal entry that is being written: their thumbnails, any file that can't be
// used, and the buttons that add more.
import { Camera, ImagePlus, X } from 'lucide-react';
import { PHOTO_TYPES } from '../../../api/photos';
import { lastingKey } from '../../../model/edits/ids';
import { Button, IconButton } from '../../../ui/Button';
import { FileButton } from '../../../ui/FileButton';
import { useMediaQuery } from '../../../ui/hooks';
import { Notice } from '../../../ui/Notice';
import { Thumbnail } from './Thumbnail';
import type { DraftPhotos } from './useDraftPhotos';

interface Props {
  /** The photos that the entry has already, and is to keep. */
  keptIds: number[];
  onRemoveKept: (id: number) => void;
  added: DraftPhotos;
}

export function Attachments({ keptIds, onRemoveKept, added }: Props) {
  const { photos, problems, coming } = added;
  return (
    <>
      {keptIds.length + photos.length + coming > 0 && (
        <ul className="plain-list attachments" aria-label="Photos to keep">
          {keptIds.map((id, index) => (
            <Attachment
              key={lastingKey('photo', id)}
              id={id}
              name={`photo ${index + 1}`}
              onRemove={() => onRemoveKept(id)}
            />
          ))}
          {photos.map((photo) => (
            <Attachment key={photo.id} {...photo} onRemove={() => added.remove(photo.id)} />
          ))}
          {coming > 0 && (
            <li>
              <progress aria-label="Reading photos" />
            </li>
          )}
        </ul>
      )}
      {added.hasUnkept && (
        <Notice tone="warning">
          This device couldn’t store these photos, so they are lost if you leave this page before
          the entry is saved.
        </Notice>
      )}
      {problems.map(({ key, name, why, areSeveral, leaveOut }) => (
        <div key={key} role="alert">
          <Notice tone="error">
            <p>
              <strong>{name}</strong>: {why}
            </p>
            <div className="row end">
              <Button small onClick={leaveOut}>
                {areSeveral ? 'Leave them out' : 'Leave it out'}
              </Button>
            </div>
          </Notice>
        </div>
      ))}
    </>
  );
}

interface AttachmentProps {
  id: number;
  name: string;
  file?: Blob;
  onRemove: () => void;
}

function Attachment({ id, name, file, onRemove }: AttachmentProps) {
  return (
    <li>
      <Thumbnail id={id} file={file} alt={name} />
      <IconButton label={`Remove ${name}`} icon={X} onClick={onRemove} />
    </li>
  );
}

export function PhotoButtons({ onFiles }: { onFiles: (files: File[]) => void }) {
  const handheld = useMediaQuery('(pointer: coarse)');
  return (
    <>
      {handheld && (
        <FileButton
          className="icon"
          icon={Camera}
          aria-label="Take a photo"
          input={{ accept: PHOTO_TYPES, capture: 'environment' }}
          onFiles={onFiles}
        />
      )}
      <FileButton
        icon={ImagePlus}
        input={{ accept: PHOTO_TYPES, multiple: true }}
        onFiles={onFiles}
      >
        Add photos
      </FileButton>
    </>
  );
}
