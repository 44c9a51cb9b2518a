// Sets the theme before the first paint. It is a file because the content policy refuses inline
// scripts, and no module because those run too late. src/ui/theme.ts is the app's side of it.
(() => {
  const KEY = 'pansy.theme';
  const SURFACES = { light: '#fffcf5', dark: '#23261f' };
  const system = matchMedia('(prefers-color-scheme: dark)');
  const { dataset } = document.documentElement;

  function apply(choice) {
    const chosen = choice === 'light' || choice === 'dark';
    dataset.themeChoice = chosen ? choice : 'system';
    dataset.theme = chosen ? choice : system.matches ? 'dark' : 'light';
    document.querySelector('meta[name=theme-color]').content = SURFACES[dataset.theme];
  }

  system.addEventListener('change', () => apply(dataset.themeChoice));
  addEventListener('storage', ({ key, newValue }) => key === KEY && apply(newValue));
  addEventListener('choosetheme', ({ detail }) => {
    apply(detail);
    try {
      localStorage.setItem(KEY, detail);
    } catch {
      // With storage blocked, the choice lasts as long as the page.
    }
  });

  try {
    apply(localStorage.getItem(KEY));
  } catch {
    apply('system');
  }
})();
