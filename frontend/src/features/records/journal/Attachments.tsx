// The photos of the journal entry that is being written: their thumbnails, their uploads and any
// that failed, and the buttons that add more.
import { Camera, ImagePlus, X } from 'lucide-react';
import { PHOTO_TYPES } from '../../../api/photos';
import { Button, IconButton } from '../../../ui/Button';
import { FileButton } from '../../../ui/FileButton';
import { useMediaQuery } from '../../../ui/hooks';
import { Notice } from '../../../ui/Notice';
import { Thumbnail } from './Thumbnail';
import type { Photos } from './usePhotos';

export function Attachments({ photos, remove, retry }: Photos) {
  const kept = photos.filter(({ problem }) => !problem);
  const failed = photos.filter(({ problem }) => problem);
  return (
    <>
      {kept.length > 0 && (
        <ul className="plain-list attachments" aria-label="Photos to keep">
          {kept.map((photo) => (
            <li key={photo.key}>
              {photo.id ? (
                <Thumbnail id={photo.id} alt={photo.name} />
              ) : (
                // Once it is all sent, the server works on it for an unknown time, so the bar has
                // no value.
                <progress
                  aria-label={`Uploading ${photo.name}`}
                  value={photo.shareSent === 1 ? undefined : photo.shareSent}
                />
              )}
              <IconButton label={`Remove ${photo.name}`} icon={X} onClick={() => remove(photo)} />
            </li>
          ))}
        </ul>
      )}
      {failed.map((photo) => (
        <div key={photo.key} role="alert">
          <Notice tone="error">
            <p>
              <strong>{photo.name}</strong>: {photo.problem}
            </p>
            <div className="row end">
              <Button small onClick={() => retry(photo)}>
                Try again
              </Button>
              <Button small onClick={() => remove(photo)}>
                Leave it out
              </Button>
            </div>
          </Notice>
        </div>
      ))}
    </>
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
