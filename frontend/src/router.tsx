// The app's addresses, and the page that each one shows. A page is loaded only when it is opened.
import { createRootRoute, createRoute, createRouter } from '@tanstack/react-router';
import { basePath } from './api/base';
import { resumeLastUser } from './api/lastUser';
import { CrashPage, NotFoundPage } from './features/shell/ProblemPages';
import { readPlanSearch } from './model/addresses/planLink';
import {
  readCalendarSearch,
  readHarvestSearch,
  readJournalSearch,
  readPlantsSearch,
  readPlanYearSearch,
  readShoppingSearch,
  readYearSearch,
} from './model/addresses/search';
import { SignedIn } from './pages/accounts/SignedIn';
import { Loading } from './ui/Loading';
import { lazyPage } from './ui/lazyParts';

const root = createRootRoute();

const signedIn = createRoute({
  getParentRoute: () => root,
  id: 'signedIn',
  beforeLoad: resumeLastUser,
  component: SignedIn,
});
const getParentRoute = () => signedIn;

const garden = createRoute({
  getParentRoute,
  path: '/gardens/$id',
  component: lazyPage(async () => (await import('./pages/gardenFrame/GardenFrame')).GardenFrame),
});

const routeTree = root.addChildren([
  createRoute({
    getParentRoute: () => root,
    path: '/login',
    component: lazyPage(async () => (await import('./pages/accounts/LoginPage')).LoginPage),
  }),
  createRoute({
    getParentRoute: () => root,
    path: '/register',
    component: lazyPage(async () => (await import('./pages/accounts/RegisterPage')).RegisterPage),
  }),
  createRoute({
    getParentRoute: () => root,
    path: '/shared/$token',
    component: lazyPage(async () => (await import('./pages/publicPlan/PublicPage')).PublicPage),
  }),
  createRoute({
    getParentRoute: () => root,
    path: '/reset-password',
    component: lazyPage(
      async () => (await import('./pages/accounts/ResetPasswordPage')).ResetPasswordPage,
    ),
  }),
  createRoute({
    getParentRoute: () => root,
    path: '/unsubscribe',
    component: lazyPage(
      async () => (await import('./pages/accounts/UnsubscribePage')).UnsubscribePage,
    ),
  }),
  signedIn.addChildren([
    createRoute({
      getParentRoute,
      path: '/confirm-email',
      component: lazyPage(
        async () => (await import('./pages/accounts/ConfirmEmailPage')).ConfirmEmailPage,
      ),
    }),
    createRoute({
      getParentRoute,
      path: '/',
      component: lazyPage(async () => (await import('./pages/gardenList/GardensPage')).GardensPage),
    }),
    createRoute({
      getParentRoute,
      path: '/admin',
      component: lazyPage(async () => (await import('./pages/accounts/AdminPage')).AdminPage),
    }),
    createRoute({
      getParentRoute,
      path: '/settings',
      component: lazyPage(async () => (await import('./pages/accounts/SettingsPage')).SettingsPage),
    }),
    createRoute({
      getParentRoute,
      path: '/plants',
      validateSearch: readPlantsSearch,
      component: lazyPage(async () => (await import('./pages/plants/PlantsPage')).PlantsPage),
    }),
    createRoute({
      getParentRoute,
      path: '/seeds',
      component: lazyPage(async () => (await import('./pages/records/SeedsPage')).SeedsPage),
    }),
    createRoute({
      getParentRoute,
      path: '/seeds/shopping-list',
      validateSearch: readShoppingSearch,
      component: lazyPage(async () => (await import('./pages/records/ShoppingPage')).ShoppingPage),
    }),
    garden.addChildren([
      createRoute({
        getParentRoute: () => garden,
        path: '/',
        validateSearch: readPlanSearch,
        component: lazyPage(async () => (await import('./pages/plan/PlanPage')).PlanPage),
      }),
      createRoute({
        getParentRoute: () => garden,
        path: '/week',
        validateSearch: (search): { date?: string } => ({ date: readPlanSearch(search).date }),
        component: lazyPage(async () => (await import('./pages/season/WeekPage')).WeekPage),
      }),
      createRoute({
        getParentRoute: () => garden,
        path: '/calendar',
        validateSearch: readCalendarSearch,
        component: lazyPage(async () => (await import('./pages/season/CalendarPage')).CalendarPage),
      }),
      createRoute({
        getParentRoute: () => garden,
        path: '/year',
        validateSearch: readYearSearch,
        component: lazyPage(async () => (await import('./pages/season/YearPage')).YearPage),
      }),
      createRoute({
        getParentRoute: () => garden,
        path: '/plan-year',
        validateSearch: readPlanYearSearch,
        component: lazyPage(async () => (await import('./pages/season/PlanYearPage')).PlanYearPage),
      }),
      createRoute({
        getParentRoute: () => garden,
        path: '/journal',
        validateSearch: readJournalSearch,
        component: lazyPage(async () => (await import('./pages/records/JournalPage')).JournalPage),
      }),
      createRoute({
        getParentRoute: () => garden,
        path: '/harvests',
        validateSearch: readHarvestSearch,
        component: lazyPage(
          async () => (await import('./pages/records/HarvestsPage')).HarvestsPage,
        ),
      }),
      createRoute({
        getParentRoute: () => garden,
        path: '/crops/$plantId',
        component: lazyPage(async () => (await import('./pages/plants/CropPage')).CropPage),
      }),
    ]),
  ]),
]);

export const router = createRouter({
  routeTree,
  basepath: basePath,
  // The default reads values as JSON, which would turn a token such as "12e3" into a number.
  parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
  stringifySearch: (search) => {
    const given = Object.entries(search).filter(([, value]) => value !== undefined);
    const query = new URLSearchParams(given).toString();
    return query && `?${query}`;
  },
  defaultPreload: 'intent',
  defaultPendingComponent: () => <Loading label="Loading" fill />,
  defaultNotFoundComponent: NotFoundPage,
  defaultErrorComponent: CrashPage,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
