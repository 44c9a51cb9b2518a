// The media queries that both the code and the style sheets use.

/** A phone, upright or on its side. */
export const PHONE = '(max-width: 719px), (max-height: 500px)';

/** The panel is a sheet under the plan. A phone on its side has it beside the plan. */
export const SHEET = '(max-width: 639px), (max-width: 719px) and (min-height: 501px)';
