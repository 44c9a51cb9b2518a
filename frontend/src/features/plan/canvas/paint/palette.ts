// The colours and the font that the plan is painted in.

export type Palette = ReturnType<typeof readPalette>;

/** A canvas can't use CSS variables, so the design tokens are read out for it. */
export function readPalette(element = document.documentElement) {
  const style = getComputedStyle(element);
  const token = (name: string) => style.getPropertyValue(`--${name}`).trim();
  return {
    font: token('font-text'),
    surface: token('surface'),
    ink: token('ink'),
    muted: token('muted'),
    lawn: token('plan-lawn'),
    fence: token('plan-fence'),
    grid: token('plan-grid'),
    soil: token('plan-soil'),
    earth: token('plan-earth'),
    timber: token('plan-timber'),
    clay: token('plan-clay'),
    gravel: token('plan-gravel'),
    roof: token('plan-roof'),
    glass: token('plan-glass'),
    fleece: token('plan-fleece'),
    coverFrame: token('plan-cover-frame'),
    canopy: token('plan-canopy'),
    selection: token('plan-selection'),
    highlight: token('plan-highlight'),
    frost: token('frost'),
    amber: token('amber'),
    danger: token('danger'),
  };
}
