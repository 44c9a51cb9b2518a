/**
 * Makes a double click one press, on every button of the app.
 *
 * Disabling a busy button isn't enough. A quick server has answered before the second click, which
 * then saves again, or lands on whatever has taken the button's place, such as the next row's Delete.
 */

const PRESSABLE = 'button, [role=menuitem]';
/** A button that is meant to be pressed many times, such as Zoom in, says so with `data-repeats`. */
const MAY_REPEAT = '[data-repeats], [aria-pressed], [aria-expanded], [role=tab]';

/**
 * Runs once buttons show that a write has started. React Query tells components so in a
 * `setTimeout`, and a second one waits for the render that follows.
 */
export function onceBusyShows(run: () => void) {
  setTimeout(() => setTimeout(run));
}

const justPressed = new Set<Element>();

function dropSecondClick(event: MouseEvent) {
  const button = event.target instanceof Element ? event.target.closest(PRESSABLE) : null;
  if (!button || button.matches(MAY_REPEAT)) return;
  // Enter in a field clicks its form's button. `Form` tells whether that is a repeat.
  const submitsByKey = event.detail === 0 && button.matches('[type=submit]');
  if (submitsByKey) return;
  if (event.detail > 1 || justPressed.has(button)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  justPressed.add(button);
  onceBusyShows(() => justPressed.delete(button));
}

// Unit tests load this with no page.
globalThis.document?.addEventListener('click', dropSecondClick, { capture: true });
