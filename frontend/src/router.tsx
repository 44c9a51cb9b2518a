import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
} from '@tanstack/react-router';
import { basePath } from './api/base';
import { LoginPage } from './features/auth/LoginPage';
import { RegisterPage } from './features/auth/RegisterPage';
import { SignedIn } from './features/auth/SignedIn';
import { readPlanSearch } from './features/frame/planLink';
import { GardensPage } from './features/gardens/GardensPage';
import {
  readHarvestSearch,
  readJournalSearch,
  readPlantsSearch,
  readShoppingSearch,
} from './features/records/search';
import { CrashPage, NotFoundPage } from './features/shell/ProblemPages';
import { Loading } from './ui/Loading';

const root = createRootRoute();

const signedIn = createRoute({ getParentRoute: () => root, id: 'signedIn', component: SignedIn });
const getParentRoute = () => signedIn;

const garden = createRoute({
  getParentRoute,
  path: '/gardens/$id',
  component: lazyRouteComponent(() => import('./features/frame/GardenFrame'), 'GardenFrame'),
});

const routeTree = root.addChildren([
  createRoute({ getParentRoute: () => root, path: '/login', component: LoginPage }),
  createRoute({ getParentRoute: () => root, path: '/register', component: RegisterPage }),
  createRoute({
    getParentRoute: () => root,
    path: '/shared/$token',
    component: lazyRouteComponent(() => import('./features/publicPlan/PublicPage'), 'PublicPage'),
  }),
  signedIn.addChildren([
    createRoute({ getParentRoute, path: '/', component: GardensPage }),
    createRoute({
      getParentRoute,
      path: '/admin',
      component: lazyRouteComponent(() => import('./features/admin/AdminPage'), 'AdminPage'),
    }),
    createRoute({
      getParentRoute,
      path: '/settings',
      component: lazyRouteComponent(
        () => import('./features/settings/SettingsPage'),
        'SettingsPage',
      ),
    }),
    createRoute({
      getParentRoute,
      path: '/plants',
      validateSearch: readPlantsSearch,
      component: lazyRouteComponent(() => import('./features/plants/PlantsPage'), 'PlantsPage'),
    }),
    createRoute({
      getParentRoute,
      path: '/seeds',
      component: lazyRouteComponent(() => import('./features/seeds/SeedsPage'), 'SeedsPage'),
    }),
    createRoute({
      getParentRoute,
      path: '/seeds/shopping-list',
      validateSearch: readShoppingSearch,
      component: lazyRouteComponent(() => import('./features/seeds/ShoppingPage'), 'ShoppingPage'),
    }),
    garden.addChildren([
      createRoute({
        getParentRoute: () => garden,
        path: '/',
        validateSearch: readPlanSearch,
        component: lazyRouteComponent(() => import('./features/planner/GardenPage'), 'GardenPage'),
      }),
      createRoute({
        getParentRoute: () => garden,
        path: '/week',
        validateSearch: (search): { date?: string } => ({ date: readPlanSearch(search).date }),
        component: lazyRouteComponent(() => import('./features/week/WeekPage'), 'WeekPage'),
      }),
      createRoute({
        getParentRoute: () => garden,
        path: '/calendar',
        component: lazyRouteComponent(
          () => import('./features/season/CalendarPage'),
          'CalendarPage',
        ),
      }),
      createRoute({
        getParentRoute: () => garden,
        path: '/journal',
        validateSearch: readJournalSearch,
        component: lazyRouteComponent(
          () => import('./features/journal/JournalPage'),
          'JournalPage',
        ),
      }),
      createRoute({
        getParentRoute: () => garden,
        path: '/harvests',
        validateSearch: readHarvestSearch,
        component: lazyRouteComponent(
          () => import('./features/harvests/HarvestsPage'),
          'HarvestsPage',
        ),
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
