// The pages, views and dialogs that are loaded only when they are opened, and what happens if they can't be.
import { lazyRouteComponent } from '@tanstack/react-router';
import { type FunctionComponent, useEffect, useState } from 'react';
import { askForAppPage } from '../api/appPage';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Notice } from './Notice';
import { reloadOrSayWhyNot } from './reload';

/** A page's code is not on this device, and the server is out of reach. */
export class PageMissing extends Error {}

export const PART_MISSING =
  'This part of Pansy isn’t on this device yet, and couldn’t be fetched from the server.';

const loaders = new Set<() => Promise<unknown>>();

/** Loads every part, one at a time, so that they open later with no network. */
export async function loadAllParts() {
  // A part can bring parts of its own. They join the set, and so this loop.
  for (const load of loaders) {
    // A browser may remember that a script failed to load, so the next call goes on after it.
    loaders.delete(load);
    await load();
  }
}

export function lazyPage(load: () => Promise<FunctionComponent>) {
  loaders.add(load);
  return lazyRouteComponent(async () => {
    try {
      return { default: await load() };
    } catch (error) {
      // The router answers the browser's own error with a reload. That is right after an upgrade of
      // the server, but with no server it would bring the browser's error page.
      if ((await askForAppPage()) === 'unreachable') throw new PageMissing();
      throw error;
    }
  });
}

interface DialogProps {
  onClose: () => void;
}

function MissingDialog({ onClose }: DialogProps) {
  return (
    <Dialog title="This didn’t load" description={PART_MISSING} onClose={onClose}>
      <div className="row end">
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" onClick={reloadOrSayWhyNot}>
          Reload
        </Button>
      </div>
    </Dialog>
  );
}

function MissingView() {
  return (
    <div role="alert">
      <Notice tone="warning">
        {PART_MISSING}{' '}
        <button type="button" className="text-button" onClick={reloadOrSayWhyNot}>
          Reload
        </button>
      </Notice>
    </div>
  );
}

type Loader<Props> = () => Promise<FunctionComponent<Props>>;

/** Unlike React's `lazy`, a failure leaves the page standing, and the next opening tries again. */
function lazyPart<Props extends object>(load: Loader<Props>, Missing: FunctionComponent<Props>) {
  loaders.add(load);
  return function LazyPart(props: Props) {
    const [loaded, setLoaded] = useState<{ Shown: FunctionComponent<Props> }>();
    useEffect(() => {
      load().then(
        (Shown) => setLoaded({ Shown }),
        () => setLoaded({ Shown: Missing }),
      );
    }, []);
    return loaded ? <loaded.Shown {...props} /> : null;
  };
}

export function lazyDialog<Props extends DialogProps>(load: Loader<Props>) {
  return lazyPart<Props>(load, MissingDialog);
}

export function lazyView<Props extends object>(load: Loader<Props>) {
  return lazyPart<Props>(load, MissingView);
}

/** For an addition to a page that has no room for a message in its place, such as marks on a canvas. */
export function lazyExtra<Props extends object>(load: Loader<Props>) {
  return lazyPart<Props>(load, () => null);
}
