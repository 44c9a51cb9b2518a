import { useMutation } from '@tanstack/react-query';
import { download } from '../../../ui/download';
import { showError } from '../../../ui/toast';

/** Fetched rather than linked, so that a wait shows and a refusal isn't saved as the file. */
export const useDownload = (name: string, fetchFile: () => Promise<Blob>) =>
  useMutation({
    mutationFn: async () => download(await fetchFile(), name),
    onError: showError,
  });
