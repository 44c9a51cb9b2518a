// A photo's thumbnail. A page may still name a photo that has since been removed and is no longer
// served, and then an icon takes its place.
import { ImageOff } from 'lucide-react';
import { useState } from 'react';
import { thumbnailUrl } from '../../../api/photos';

export function Thumbnail({ id, alt = '' }: { id: number; alt?: string }) {
  const [failedId, setFailedId] = useState<number | null>(null);
  if (failedId === id) {
    return (
      <span className="missing-photo" role="img" aria-label="Photo not available">
        <ImageOff />
      </span>
    );
  }
  return <img src={thumbnailUrl(id)} alt={alt} loading="lazy" onError={() => setFailedId(id)} />;
}
